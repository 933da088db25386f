/** Made by `plugin.ts`. */

declare module '*?script' {
  /** The module and all that it imports, as one classic script. */
  const script: string;
  export default script;
}

declare module 'virtual:runner-source' {
  /** What makes a frame show `runner.html`. */
  const attributes: { src: string } | { srcdoc: string };
  export default attributes;
}

declare module 'virtual:python-files' {
  const files: Record<'script' | 'wasm' | 'library', { path: string; bytes: number }>;
  export default files;
}

declare module 'pyodide/pyodide.asm.mjs' {
  type Options = NonNullable<Parameters<typeof import('pyodide').loadPyodide>[0]>;
  const createPyodideModule: NonNullable<Options['createPyodideModule']>;
  export default createPyodideModule;
}
