import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** @typedef {import('node:http').IncomingMessage} Request */
/** @typedef {import('node:http').ServerResponse} Response */
/** @typedef {(request: Request, response: Response, next: () => void) => void} Middleware */

/**
 * Serves a folder under a URL prefix such as `/data/`, with Range requests.
 * @param {string} prefix
 * @param {string} dir
 * @returns {Middleware}
 */
export function folder(prefix, dir) {
  const files = sirv(dir, { dev: true });
  return (request, response, next) => {
    const url = request.url ?? '/';
    if (!url.startsWith(prefix)) return next();
    request.url = url.slice(prefix.length - 1);
    files(request, response);
  };
}

/**
 * Listens on a free loopback port, and tries the middlewares in turn.
 * @param {Middleware[]} middlewares
 */
export async function serve(...middlewares) {
  const server = createServer((request, response) => {
    /** @param {number} index */
    const attempt = (index) => {
      const middleware = middlewares[index];
      if (middleware) middleware(request, response, () => attempt(index + 1));
      else response.writeHead(404).end();
    };
    // Browsers ask for an icon by themselves, and log an error if there is none.
    if (request.url === '/favicon.ico') response.writeHead(204).end();
    else attempt(0);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    origin: `http://127.0.0.1:${port}`,
    port,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
