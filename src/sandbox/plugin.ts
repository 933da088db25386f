/** Builds what the sandbox needs: `runner.html`, its workers as strings, and Python. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, type Plugin, type Rolldown } from 'vite';

const PYTHON_FILES = 'virtual:python-files';

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const sha256 = (content: string | Buffer) => createHash('sha256').update(content);
const fromPyodide = (name: string) => readFileSync(pathOf(`../../node_modules/pyodide/${name}`));

async function scriptOf(entry: string, banner?: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    define: { 'import.meta.url': 'location.href' },
    build: {
      write: false,
      lib: { entry, formats: ['iife'], name: 'pyodideRuntime' },
      rolldownOptions: { external: [/^node:/, 'ws'], output: { postBanner: banner } },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/** The inner frame and its workers inherit the policy. It is `srcdoc`, since no service worker serves a sandboxed frame. */
async function runnerPage(): Promise<string> {
  const script = (await scriptOf(pathOf('launcher.ts'))).trim();
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${sha256(script).digest('base64')}' 'wasm-unsafe-eval'`,
    'worker-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const inner = `<script>${script}</script>`.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${policy}" />
    <title>Clew’s sandbox</title>
  </head>
  <body>
    <iframe sandbox="allow-scripts" srcdoc="${inner}"></iframe>
  </body>
</html>
`;
}

/** Gzipped here, as not every host compresses. They are not named `.gz`, which some hosts would unpack on the way. */
async function packPython() {
  const pack = (name: string, content: string | Buffer) => ({
    path: `python/${name}-${sha256(content).digest('hex').slice(0, 12)}.bin`,
    content: gzipSync(content),
  });
  // Pyodide refuses a worker that has `importScripts`, where it could not import its parts. Here they are bundled.
  const script = await scriptOf(pathOf('python/pyodide.ts'), 'self.importScripts = undefined;');
  return {
    script: pack('script', script),
    wasm: pack('wasm', fromPyodide('pyodide.asm.wasm')),
    library: pack('library', fromPyodide('python_stdlib.zip')),
  };
}

export function sandbox(): Plugin {
  let packing: ReturnType<typeof packPython> | undefined;
  const python = () => (packing ??= packPython());
  const siteFiles = async () => [
    { path: 'runner.html', content: await runnerPage() },
    { path: 'python/NOTICE.txt', content: readFileSync(pathOf('python/NOTICE.txt')) },
    ...Object.values(await python()),
  ];

  return {
    name: 'clew-sandbox',
    enforce: 'pre',
    resolveId: (id) => (id === PYTHON_FILES ? `\0${id}` : undefined),
    async load(id) {
      if (id.endsWith('?script'))
        return `export default ${JSON.stringify(await scriptOf(id.replace('?script', '')))}`;
      if (id !== `\0${PYTHON_FILES}`) return undefined;
      const files = Object.entries(await python()).map(([name, { path, content }]) => [
        name,
        { path, bytes: content.length },
      ]);
      return `export default ${JSON.stringify(Object.fromEntries(files))}`;
    },
    async generateBundle() {
      for (const { path, content } of await siteFiles())
        this.emitFile({ type: 'asset', fileName: path, source: content });
    },
    configureServer({ middlewares }) {
      middlewares.use(async ({ url = '' }, response, next) => {
        const file =
          /^\/(runner\.html|python\/)/.test(url) &&
          (await siteFiles()).find(({ path }) => url === `/${path}`);
        if (!file) return next();
        if (url.endsWith('.html')) response.setHeader('Content-Type', 'text/html');
        response.end(file.content);
      });
    },
  };
}
