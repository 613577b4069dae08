// Usage: node tooling/test-engine.js firefox|webkit [VITEST ARGUMENTS]
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from './lib/paths.js';
import { run } from './lib/run.js';
import { tempDir } from './lib/temp.js';

const [engine, ...filters] = process.argv.slice(2);
const list = join(tempDir('engine'), 'unpassed.json');

/** @param {string[]} args */
function runTests(args) {
  const reporters = ['default', fromRoot('tooling/lib/unpassed-reporter.js')].map((name) => `--reporter=${name}`);
  // Where WebKitGTK paints 2D canvases through Mesa, sooner or later every WebGL draw of the page comes out empty.
  const env = { ...process.env, UNDULA_ENGINE: engine, UNDULA_UNPASSED: list, WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };
  run('xvfb-run', ['-a', '-s', '-screen 0 1600x1000x24', 'npx', 'vitest', 'run', ...reporters, ...args], { env });
}

// A media pipeline that has stalled can stay so for the life of its page, and WebKitGTK now and then crashes in one.
// No retry inside that page cures either, so what is left runs in a new browser, until two runs have gained nothing.
for (let files = filters, setbacks = 0; ;) {
  try {
    runTests(files);
    break;
  } catch (failure) {
    /** @type {string[]} */
    const unpassed = existsSync(list) ? JSON.parse(readFileSync(list, 'utf8')) : [];
    if (unpassed.length === files.length) setbacks++;
    if (!unpassed.length || setbacks > 1) throw failure;
    console.log(`Running the ${unpassed.length} test files that have not passed in a new browser.`);
    files = unpassed;
  }
}
