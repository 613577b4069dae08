import { dataDir, fromRoot } from '../tooling/lib/paths.js';
import { folder, serve, type Middleware } from '../tooling/lib/serve.js';
import type { LoggedRequest } from './server-client.js';

const FOLDERS = {
  '/data/': dataDir,
  '/fixtures/': fromRoot('test/fixtures'),
  '/media/': fromRoot('stories/media'),
};
const LOG_PREFIX = '/requests/';

/** Applies the query switches that server-client.ts describes, and logs requests by their `tag`. */
function switches(): Middleware {
  const log = new Map<string, LoggedRequest[]>();
  return (request, response, next) => {
    const { url = '/', headers } = request;
    const { pathname, searchParams: query } = new URL(url, 'http://localhost');
    if (pathname.startsWith(LOG_PREFIX)) {
      response.writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Cache-Control': 'no-store' });
      response.end(JSON.stringify(log.get(pathname.slice(LOG_PREFIX.length)) ?? []));
      return;
    }
    if (!Object.keys(FOLDERS).some((prefix) => pathname.startsWith(prefix))) return next();

    const tag = query.get('tag');
    if (tag) log.set(tag, [...(log.get(tag) ?? []), { url, origin: headers.origin, range: headers.range }]);
    const cors = query.get('cors');
    if (cors === 'true' || (cors === 'when-asked' && headers.origin)) {
      response.setHeader('Access-Control-Allow-Origin', '*');
    }
    response.setHeader('Cache-Control', query.get('cacheable') === 'true' ? 'max-age=3600' : 'no-store');
    const status = Number(query.get('status'));
    setTimeout(() => (status ? response.writeHead(status).end() : next()), Number(query.get('delay')));
  };
}

/** The test files, for any server to mount. */
export const testFiles = (): Middleware[] => [
  switches(),
  ...Object.entries(FOLDERS).map(([prefix, dir]) => folder(prefix, dir)),
];

export const serveTestFiles = () => serve(...testFiles());
