/** What the `clew-maze test` command uses. It is no part of the public library. */
export { TEXTBOOK_IDS } from '../solvers/textbooks.js';
export * from './protocol.js';
export { testProgram } from './test-program.js';
