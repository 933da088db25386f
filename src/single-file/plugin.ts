/** Folds the page, its script and its styles into `clew.html`, which needs no server and no service worker. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { launcherScript } from '../sandbox/plugin.js';

const hashOf = (inline: string) => `'sha256-${createHash('sha256').update(inline).digest('base64')}'`;

/** The HTML parser would act on these inside a script. They occur only in its strings and patterns. */
const escapeScript = (code: string) => code.replace(/<(?=\/script|!--)/gi, '\\x3C');

/** The sandbox's frames inherit the policy, so it must allow their script too. */
const policyFor = (scripts: string[], style: string) =>
  [
    "default-src 'none'",
    `script-src ${scripts.map(hashOf).join(' ')}`,
    `style-src ${hashOf(style)}`,
    'worker-src blob:',
    'img-src data:',
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

export const singleFile = (...fileNames: string[]): Plugin => ({
  name: 'clew-single-file',
  transformIndexHtml: { order: 'pre', handler: (html) => html.replace(/\s*<link [^>]*>/g, '') },
  generateBundle: {
    order: 'post',
    async handler(_options, bundle) {
      const take = (extension: string) => {
        const name = Object.keys(bundle).find((own) => own.endsWith(extension)) ?? '';
        const file = bundle[name];
        Reflect.deleteProperty(bundle, name);
        return file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
      };
      const [page, script, style] = [take('.html'), escapeScript(take('.js')), take('.css')];
      const left = Object.keys(bundle);
      if (left.length > 0) throw new Error(`The single file would lack ${left.join(', ')}.`);

      const icon = readFileSync(new URL('../public/icon.svg', import.meta.url), 'base64');
      const head = [
        `<meta http-equiv="Content-Security-Policy" content="${policyFor([script, await launcherScript()], style)}" />`,
        `<link rel="icon" href="data:image/svg+xml;base64,${icon}" />`,
        `<style>${style}</style>`,
        `<script type="module" id="clew-single-file">${script}</script>`,
      ];
      const source = page
        .replace(/\s*<(script [^>]*><\/script|link [^>]*)>/g, '')
        .replace('</head>', () => `${head.join('\n')}\n</head>`);
      for (const fileName of fileNames) this.emitFile({ type: 'asset', fileName, source });
    },
  },
});
