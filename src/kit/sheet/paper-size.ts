import type { ReactiveControllerHost } from 'lit';
import type { Setup } from './setup.js';

/** A shadow root cannot set the paper's size, so a sheet is lent to the document while the host is in it. */
export function setsPaperSize(host: ReactiveControllerHost, paper: () => Setup['paper']): void {
  const sheet = new CSSStyleSheet();
  host.addController({
    hostConnected: () => (document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet]),
    hostUpdated: () => sheet.replaceSync(`@page { size: ${paper()} portrait; margin: 0; }`),
    hostDisconnected: () =>
      (document.adoptedStyleSheets = document.adoptedStyleSheets.filter((own) => own !== sheet)),
  });
}
