/** Pyodide's two scripts and nothing of Clew's, so that an update of Clew leaves a downloaded Python good. */
export { loadPyodide } from 'pyodide';
export { default as createPyodideModule } from 'pyodide/pyodide.asm.mjs';
export { info } from 'pyodide/pyodide-lock.json';
