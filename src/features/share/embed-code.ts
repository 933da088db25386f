const ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };
const escaped = (text: string) => text.replace(/[&"<>]/g, (sign) => ENTITIES[sign]);

/** HTML that shows a link's maze in another page, and narrows with that page. */
export const embedCode = (url: string, title: string): string =>
  `<iframe src="${escaped(`${url}&embed=1`)}" title="${escaped(title)}" width="640" height="480" style="max-width: 100%; border: 0" loading="lazy"></iframe>`;
