// Usage: node tooling/check-consumers.js [--shots DIR] [APP...]
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { APPS } from './consumers/apps.js';
import { drawsEveryCanvas, keepsItsLayout, prepareNetwork } from './consumers/page-checks.js';
import { assertNone, check } from './lib/checks.js';
import { collectProblems, launchChromium } from './lib/chromium.js';
import { fromRoot, root } from './lib/paths.js';
import { run, startServer } from './lib/run.js';
import { folder, serve } from './lib/serve.js';
import { tempDir } from './lib/temp.js';

const PUBLISHED = /^(package\.json|LICENSE|README\.md|dist\/vendor\/LICENSES\.md|dist\/(?!.*\.test\.).*\.(js|d\.ts))$/;
const LEFT_BY_A_RUN = ['node_modules', 'dist', '.next', 'package-lock.json'];

const { values: options, positionals: names } = parseArgs({
  allowPositionals: true,
  options: { shots: { type: 'string' } },
});
const workDir = tempDir('consumers');

// An app must not find the checkout's own tools, which npm puts on PATH.
const PATH = process.env.PATH?.split(delimiter)
  .filter((dir) => !dir.startsWith(root))
  .join(delimiter);
const env = { ...process.env, PATH, NEXT_TELEMETRY_DISABLED: '1' };

/**
 * @param {string} cwd
 * @param {string[]} args
 */
const npm = (cwd, ...args) => run('npm', args, { cwd, env, stdio: 'pipe' });

/** @param {string[]} paths */
function holdsOnlyTheLibrary(paths) {
  assertNone(paths.filter((path) => !PUBLISHED.test(path)).map((path) => `${path} is no part of the library.`));
  const needsNode = (/** @type {string} */ path) => /["']node:/.test(readFileSync(fromRoot(path), 'utf8'));
  assertNone(paths.filter(needsNode).map((path) => `${path} names a module of Node.`));
}

/**
 * @param {import('./consumers/apps.js').App} app
 * @param {string} dir
 * @param {string} undula where npm gets it
 */
function install(app, dir, undula) {
  const filter = (/** @type {string} */ path) => !LEFT_BY_A_RUN.includes(basename(path));
  cpSync(fromRoot(app.dir), dir, { recursive: true, dereference: true, filter });
  for (const overlay of [app.overlay ?? []].flat()) cpSync(fromRoot(overlay), dir, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'));
  Object.assign(manifest.dependencies, app.dependencies, { undula });
  writeFileSync(join(dir, 'package.json'), JSON.stringify(manifest));
  npm(dir, 'install', '--no-audit', '--no-fund');
}

/**
 * @param {import('./consumers/apps.js').Site} site
 * @param {string} dir
 */
async function visit(site, dir) {
  if (site.build) npm(dir, 'run', site.build);
  const server = site.server
    ? await startServer(process.execPath, site.server, { cwd: dir, env })
    : await serve(folder('/', join(dir, site.files ?? '')));
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1100, height: 800 } });
    page.setDefaultTimeout(90_000);
    const problems = collectProblems(page);
    try {
      await prepareNetwork(page);
      await page.goto(server.origin);
      await drawsEveryCanvas(page);
      await keepsItsLayout(page);
      await site.verify?.(page);
    } catch (error) {
      problems.push(String(error));
    }
    if (options.shots) {
      await page.screenshot({ path: join(options.shots, `${basename(dir)} ${site.name}.png`), fullPage: true });
    }
    assertNone(problems);
  } finally {
    await browser.close();
    await server.close();
  }
}

const apps = APPS.filter(({ name }) => names.length === 0 || names.includes(name));
assert(apps.length >= names.length, `The apps are ${APPS.map(({ name }) => name).join(', ')}.`);

/** @type {[{ filename: string, files: { path: string }[] }]} */
const [packed] = JSON.parse(npm(root, 'pack', '--json', '--pack-destination', workDir));
const tarball = join(workDir, packed.filename);
const sources = { tarball: `file:${tarball}`, git: `git+${pathToFileURL(fromRoot('.'))}` };

await check('the tarball holds only the library', () => holdsOnlyTheLibrary(packed.files.map(({ path }) => path)));
await check('publint', () => npm(root, 'exec', '--no', '--', 'publint', 'run', tarball, '--strict'));
await check('are-the-types-wrong', () => npm(root, 'exec', '--no', '--', 'attw', tarball, '--profile', 'esm-only'));

for (const app of apps) {
  const dir = join(workDir, app.name);
  if (!(await check(`${app.name}: install from ${app.from}`, () => install(app, dir, sources[app.from])))) continue;
  for (const script of app.scripts ?? []) await check(`${app.name}: ${script}`, () => npm(dir, 'run', script));
  for (const site of app.sites) await check(`${app.name}: ${site.name}, in Chromium`, () => visit(site, dir));
}
