import { createServer } from 'node:http';
import sirv from 'sirv';

/**
 * Serves a folder's files, and no others, on the loopback address.
 * @param {string} folder
 * @param {number} port
 * @returns {Promise<import('node:http').Server>}
 */
export function serve(folder, port) {
  const files = sirv(folder, {
    // Looks each file up when it is asked for, so that a rebuild does not crash a running server.
    dev: true,
    etag: true,
    setHeaders(response) {
      response.setHeader('Cache-Control', 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  const server = createServer((request, response) => {
    // No file is large enough to need ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
  return new Promise((resolve, reject) =>
    server.once('error', reject).listen(port, '127.0.0.1', () => resolve(server)),
  );
}
