/** Release 1 stored whatever index.html it was given. One that was stale or cut left the app blank. */

/** Whether another version's stored page names no script that is stored too. */
export async function holdsBrokenPage(scope: string, ownMark: string): Promise<boolean> {
  const name = (await caches.keys()).find((key) => key.endsWith(`-${scope}`));
  if (name === undefined) return false;
  const cache = await caches.open(name);
  for (const page of await cache.matchAll(`${scope}index.html`, { ignoreSearch: true })) {
    const html = await page.text();
    if (html.includes(ownMark)) continue;
    const script = /(assets\/[^"'\s>]+\.js)[^>]*>\s*<\/script>/.exec(html)?.[1];
    if (!script || !(await cache.match(scope + script, { ignoreSearch: true }))) return true;
  }
  return false;
}

export async function reloadTabs(clients: Clients): Promise<void> {
  for (const tab of await clients.matchAll({ type: 'window' })) {
    // Going to the very same address would only move to its hash.
    const address = new URL(tab.url);
    address.searchParams.set('updated', String(Date.now()));
    void tab.navigate(address.href).catch(() => undefined);
  }
}
