/** For one zip, with the zips in it. A larger file is no hand-in, and is skipped. */
export const ZIP_LIMITS = { files: 5000, unpackedBytes: 100e6, fileBytes: 1e6 };
