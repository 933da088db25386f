/**
 * Says what to do where Clew cannot start. The build puts this into index.html itself, for it must run when no
 * other file loads, and so it has its own words and imports nothing.
 */
(() => {
  const WORDS = {
    file: [
      'Clew cannot run from a file, except as clew.html, which is in this folder. Open that, put the folder on a web server, or run “npx clew-maze” where the package is installed.',
      '这个页面不能直接从文件运行。请打开同一文件夹中的 clew.html，或把这个文件夹放到网页服务器上，或在装有本软件包的位置运行“npx clew-maze”。',
      '這個頁面不能直接從檔案執行。請開啟同一資料夾中的 clew.html，或把這個資料夾放到網頁伺服器上，或在裝有本套件的位置執行「npx clew-maze」。',
    ],
    frame: [
      'Clew cannot run in this frame, whose sandbox needs “allow-same-origin”. Open this address in a tab of its own:',
      'Clew 不能在这个框架中运行：其沙盒需要“allow-same-origin”。请在单独的标签页中打开这个地址：',
      'Clew 不能在這個框架中執行：其沙盒需要「allow-same-origin」。請在單獨的分頁中開啟這個網址：',
    ],
    missing: [
      'Clew could not be loaded. Your library is safe. Check the connection, and reload or open this address:',
      'Clew 未能加载。你的迷宫库不受影响。请检查网络连接，然后刷新或打开这个地址：',
      'Clew 未能載入。你的迷宮庫不受影響。請檢查網路連線，然後重新整理或開啟這個網址：',
    ],
  };

  function say(cause: keyof typeof WORDS, address?: URL): void {
    const language = !/^zh\b/i.test(navigator.language)
      ? 0
      : /Hant|TW|HK|MO/i.test(navigator.language)
        ? 2
        : 1;
    const message = Object.assign(document.createElement('p'), {
      role: 'alert',
      textContent: `${WORDS[cause][language]} `,
    });
    if (address) {
      const target = cause === 'frame' ? '_blank' : '';
      message.append(
        Object.assign(document.createElement('a'), { href: address.href, textContent: address.href, target }),
      );
    }
    if (document.readyState === 'loading')
      addEventListener('DOMContentLoaded', () => document.body.append(message));
    else document.body.append(message);
  }

  function onScriptMissing(): void {
    const address = new URL(location.href);
    const lacksSlash = !/(\/|\.html?)$/.test(address.pathname);
    const [arrival] = performance.getEntriesByType('navigation') as Partial<PerformanceNavigationTiming>[];
    if (lacksSlash) address.pathname += '/';
    // A host that takes the slash off again would send this round for ever.
    if (lacksSlash && arrival.redirectCount === 0) return location.replace(address);
    if (lacksSlash) address.pathname += 'index.html';
    say('missing', address);
  }

  if (location.protocol === 'file:') say('file', new URL('clew.html', location.href));
  else if (origin === 'null') say('frame', new URL(location.href));
  else
    addEventListener('error', ({ target }) => target instanceof HTMLScriptElement && onScriptMissing(), true);
})();
