/** Builds what the sandbox needs: `runner.html`, its workers as strings, and Python. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { build, type Plugin, type Rolldown } from 'vite';

const PYTHON_FILES = 'virtual:python-files';
const RUNNER_SOURCE = 'virtual:runner-source';

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const sha256 = (content: string | Buffer) => createHash('sha256').update(content);
const fromPyodide = (name: string) => readFileSync(pathOf(`../../node_modules/pyodide/${name}`));

/** A classic script has no `import.meta`, and Vite would inline the files that are named from it. */
const ownAddress: Plugin = {
  name: 'clew-own-address',
  enforce: 'pre',
  transform: (code) => code.replaceAll('import.meta.url', 'location.href'),
};

async function scriptOf(entry: string, banner?: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [ownAddress],
    build: {
      write: false,
      lib: { entry, formats: ['iife'], name: 'pyodideRuntime' },
      rolldownOptions: { external: [/^node:/, 'ws'], output: { postBanner: banner } },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

export const launcherScript = async (): Promise<string> => (await scriptOf(pathOf('launcher.ts'))).trim();

/** The inner frame and its workers inherit the policy. It is `srcdoc`, since no service worker serves a sandboxed frame. */
async function runnerPage(): Promise<string> {
  const script = await launcherScript();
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
  const pack = async (name: string, content: string | Buffer) => ({
    path: `python/${name}-${sha256(content).digest('hex').slice(0, 12)}.bin`,
    content: await promisify(gzip)(content),
  });
  // Pyodide refuses a worker that has `importScripts`, where it could not import its parts. Here they are bundled.
  const bundling = scriptOf(pathOf('python/pyodide.ts'), 'self.importScripts = undefined;');
  const [script, wasm, library] = await Promise.all([
    bundling.then((code) => pack('script', code)),
    pack('wasm', fromPyodide('pyodide.asm.wasm')),
    pack('library', fromPyodide('python_stdlib.zip')),
  ]);
  return { script, wasm, library };
}

/** @param isInline For the single file, which holds the runner's page itself and has no Python. */
export function sandbox({ isInline = false } = {}): Plugin {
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
    resolveId: (id) => (id === PYTHON_FILES || id === RUNNER_SOURCE ? `\0${id}` : undefined),
    async load(id) {
      if (id.endsWith('?script'))
        return `export default ${JSON.stringify(await scriptOf(id.replace('?script', '')))}`;
      if (id === `\0${RUNNER_SOURCE}`)
        return `export default ${JSON.stringify(isInline ? { srcdoc: await runnerPage() } : { src: './runner.html' })}`;
      if (id !== `\0${PYTHON_FILES}`) return undefined;
      const files = Object.entries(isInline ? {} : await python()).map(([name, { path, content }]) => [
        name,
        { path, bytes: content.length },
      ]);
      return `export default ${JSON.stringify(Object.fromEntries(files))}`;
    },
    async generateBundle() {
      if (isInline) return;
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
