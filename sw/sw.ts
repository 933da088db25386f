/** Keeps the whole site in a cache. A new version waits until a tab asks for it, and takes over only if all of it arrived. */
import { addPlugins, precacheAndRoute } from 'workbox-precaching';
import { holdsBrokenPage, reloadTabs } from './rescue.js';

declare const self: ServiceWorkerGlobalScope;
declare const BUILD_MARK: string;

let isRescuing = false;

addPlugins([
  {
    // Refusing a response fails the update. All files but the pages are checked by their hashes.
    async cacheWillUpdate({ request, response }) {
      const isPage = new URL(request.url).pathname.endsWith('.html');
      return response.ok && (!isPage || (await response.clone().text()).includes(BUILD_MARK))
        ? response
        : null;
    },
  },
]);
// Workbox's `cleanupOutdatedCaches` is not used: it also deletes the caches of copies in sub-folders.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] });

// A blank page cannot ask for an update.
self.addEventListener('install', (event) =>
  event.waitUntil(
    holdsBrokenPage(self.registration.scope, BUILD_MARK).then((isBroken) => {
      isRescuing = isBroken;
      if (isBroken) void self.skipWaiting();
    }),
  ),
);
self.addEventListener('activate', (event) =>
  event.waitUntil(self.clients.claim().then(() => void (isRescuing && reloadTabs(self.clients)))),
);
self.addEventListener('message', ({ data }) => {
  if ((data as { type?: unknown } | null)?.type === 'SKIP_WAITING') void self.skipWaiting();
});
