/** Whether this is `clew.html`, the whole app in one file. The build drops the code that the other edition needs. */
export const IS_SINGLE_FILE = import.meta.env.MODE === 'single-file';
