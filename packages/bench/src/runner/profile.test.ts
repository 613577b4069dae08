import { expect, test } from 'vitest';
import { costsOf } from './profile.js';

const FILES = {
  'http://site/engine': '../app/node_modules/.cache/bench-library-x1/core/src/page/stage.js',
  'http://site/react': '../app/node_modules/react-dom/client.js',
};

const call = (id, functionName, url, ...children): any => ({ id, callFrame: { functionName, url }, children });

test("a built-in counts as its caller's, and only the library's modules count as Undula's", async () => {
  const tick = (id) => call(id, 'tick', 'http://site/engine', call(id + 1, 'map', ''));
  const head = call(1, '(root)', '', tick(2), call(4, 'commit', 'http://site/react', tick(5), call(7, 'map', '')));
  const samples = [
    { nodeId: 2, amount: 12, boxed: true },
    { nodeId: 5, amount: 20 },
    { nodeId: 3, amount: 100 },
    { nodeId: 6, amount: 100 },
    { nodeId: 7, amount: 50 },
  ];
  expect(await costsOf(head, samples, async ({ url }) => FILES[url])).toEqual([
    { place: 'core/src/page/stage.js tick > map', inUndula: true, amount: 200, boxed: 0 },
    { place: 'react-dom/client.js commit > map', inUndula: false, amount: 50, boxed: 0 },
    { place: 'core/src/page/stage.js tick', inUndula: true, amount: 32, boxed: 12 },
  ]);
});
