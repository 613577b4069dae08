import { describe, expect, inject, test } from 'vitest';
import { servedFile } from './server-client.js';

const FILE = '/fixtures/server-sample.txt';

test('the page is 1280 by 720, unscaled, with WebGL2', () => {
  expect([innerWidth, innerHeight]).toEqual([1280, 720]);
  expect(frameElement?.getBoundingClientRect().width).toBe(1280);
  expect(document.createElement('canvas').getContext('webgl2')).not.toBeNull();
});

describe('the test servers', () => {
  test('answer Range requests', async () => {
    const response = await fetch(FILE, { headers: { Range: 'bytes=2-4' } });
    expect([response.status, await response.text()]).toEqual([206, '234']);
  });

  test('serve the sample files exactly when they are listed', async () => {
    expect((await fetch('/data/SOURCES.md')).ok).toBe(inject('hasData'));
    expect(inject('dataFiles').includes('SOURCES.md')).toBe(inject('hasData'));
  });

  test('allow another origin only when told to', async () => {
    await expect(fetch(servedFile(FILE).url)).rejects.toThrow();
    expect((await fetch(servedFile(FILE, { cors: true }).url)).status).toBe(200);
    expect((await fetch(servedFile(FILE, { cors: 'when-asked', status: 503 }).url)).status).toBe(503);
  });

  test('count requests, and let the browser cache only when told to', async () => {
    const file = servedFile(FILE, { cors: true });
    await fetch(file.url);
    await fetch(file.url);
    expect(await file.requests()).toHaveLength(2);

    const cacheable = await fetch(servedFile(FILE, { cors: true, cacheable: true }).url);
    expect(cacheable.headers.get('Cache-Control')).toBe('max-age=3600');
  });
});
