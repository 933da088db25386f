/** Made by `plugin.ts`. */

declare module '*?script' {
  /** The module and all that it imports, as one classic script. */
  const script: string;
  export default script;
}

declare module 'virtual:python-files' {
  const files: Record<'script' | 'wasm' | 'library', { path: string; bytes: number }>;
  export default files;
}

declare module 'pyodide/pyodide.asm.mjs' {
  const createPyodideModule: NonNullable<import('pyodide').PyodideConfig['createPyodideModule']>;
  export default createPyodideModule;
}
