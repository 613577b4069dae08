// Bare Node: every entry of the package loads, and the server's HTML holds the stand-in.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { App } from './compiled/app.js';

const { exports } = createRequire(import.meta.url)('undula/package.json');
for (const entry of Object.keys(exports).filter((path) => !path.endsWith('.json'))) {
  await import(entry.replace('.', 'undula'));
}

console.error = console.warn = (...message) => assert.fail(message.join(' '));
const html = renderToString(createElement(App));
assert.match(html, /<video[^>]+flower\.mp4/);
assert.match(html, /A flower opening/);
