// Usage: node tooling/test-engine.js firefox|webkit [VITEST ARGUMENTS]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './lib/run.js';
import { tempDir } from './lib/temp.js';

const [engine, ...filters] = process.argv.slice(2);
const report = join(tempDir('engine'), 'report.json');

/** @param {string[]} args */
function runTests(args) {
  const vitest = ['npx', 'vitest', 'run', '--reporter=default', '--reporter=json', `--outputFile=${report}`, ...args];
  // Where WebKitGTK paints 2D canvases through Mesa, sooner or later every WebGL draw of the page comes out empty.
  const env = { ...process.env, UNDULA_ENGINE: engine, WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };
  run('xvfb-run', ['-a', '-s', '-screen 0 1600x1000x24', ...vitest], { env });
}

try {
  runTests(filters);
} catch (failure) {
  /** @type {{ testResults: { name: string, status: string }[] }} */
  const { testResults } = JSON.parse(readFileSync(report, 'utf8'));
  const failed = testResults.filter(({ status }) => status === 'failed').map(({ name }) => name);
  if (!failed.length) throw failure;
  // A media pipeline that has stalled can stay so for the life of its page, which no retry inside that page cures.
  console.log(`Running ${failed.length} failed test files once more, in a new browser.`);
  runTests(failed);
}
