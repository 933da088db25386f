/** "CLEW" on a telephone's keys. Browsers keep saved mazes by address, so this never changes. */
export const DEFAULT_PORT = 2539;

export const DEFAULT_SITE = `http://127.0.0.1:${DEFAULT_PORT}/`;
