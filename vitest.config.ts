import { playwright } from '@vitest/browser-playwright';
import type { Plugin } from 'vite';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import type { BrowserConfigOptions } from 'vitest/node';
import { testFiles } from './test/server.js';
import { glConstantsPlugin } from './tooling/build/gl-constants.js';
import { minifyGlslPlugin } from './tooling/build/minify-glsl.js';
import { chromiumLaunchOptions } from './tooling/lib/chromium.js';
import { sourceAlias } from './tooling/lib/paths.js';
import { tempDir } from './tooling/lib/temp.js';
import { firefoxSession, webkitSession } from './tooling/lib/webdriver.js';

type Engine = 'node' | 'jsdom' | 'chromium' | 'firefox' | 'webkit';
type TestOptions = TestProjectInlineConfiguration['test'];

const VIEWPORT = { width: 1280, height: 720 };
/** Browsers' own media pipelines stall now and then on a machine with no GPU. */
const RETRIES = process.env.CI ? 2 : 0;
/** Many tests wait for media, so two at a time keep even two cores busy. The other engines take one page each. */
const WORKERS = process.env.UNDULA_ENGINE ? 1 : 2;
const DOM_SETUP = ['tooling/vitest-dom-setup.js'];

/** Browsers cannot load CommonJS, so these are bundled first. Discovering them during a run would reload its page. */
const PREBUNDLED = [
  'react',
  'react/jsx-runtime',
  'react/jsx-dev-runtime',
  'react-dom',
  'react-dom/client',
  'react-dom/server',
  '@testing-library/react',
  '@testing-library/dom',
  '@testing-library/user-event',
  'fast-check',
  'draco3d/draco_decoder_nodejs.js',
  'motion',
  'mediabunny',
];

/** As hundreds of modules, the kit takes each test file a second to load. Only watch mode needs them apart. */
const OWN_ENTRIES = process.argv.includes('run') ? ['undula', 'undula/export'] : [];

/** Probes tell the kit's calls from others' by the file that makes them. */
const chunkFileNames = ({ moduleIds }: { moduleIds: string[] }) =>
  `${moduleIds.some((id) => /packages\/(core|react)\/src/.test(id)) ? 'undula-' : ''}[name]-[hash].js`;

/** Browsers get the same shader text and constants that ship. */
const shippingPlugins = () => [minifyGlslPlugin(), glConstantsPlugin()];

// A cache for each run lets several runs share one checkout.
const cacheDir = tempDir('vitest');

const named = (pattern: string) => `{packages,test,tooling,stories}/**/*.${pattern}`;

const testFilesPlugin: Plugin = {
  name: 'undula:test-files',
  configureServer(server) {
    for (const middleware of testFiles()) server.middlewares.use(middleware);
  },
};

function project(name: string, engine: Engine, test: TestOptions): TestProjectInlineConfiguration {
  return {
    cacheDir,
    resolve: { alias: sourceAlias },
    test: {
      name,
      provide: { engine },
      testTimeout: 30_000,
      hookTimeout: 30_000,
      retry: RETRIES,
      maxWorkers: WORKERS,
      ...test,
    },
  };
}

function browserProject(engine: Engine, browser: BrowserConfigOptions): TestProjectInlineConfiguration {
  return {
    ...project(`${engine}-tests`, engine, {
      include: [named('browser.test.{ts,tsx}'), named(`${engine}.test.{ts,tsx}`)],
      setupFiles: [...DOM_SETUP, 'tooling/vitest-viewport-setup.js'],
      expect: { poll: { timeout: 10_000 } },
      browser: { enabled: true, headless: true, ui: false, screenshotFailures: false, viewport: VIEWPORT, ...browser },
    }),
    plugins: [testFilesPlugin, ...shippingPlugins()],
    optimizeDeps: {
      noDiscovery: true,
      include: [...PREBUNDLED, ...OWN_ENTRIES],
      rolldownOptions: { plugins: shippingPlugins(), output: { chunkFileNames } },
    },
  };
}

/** These need programs of their own, so each runs alone, when UNDULA_ENGINE names it. */
async function loneProject(engine: string) {
  if (engine === 'export')
    return project(engine, 'chromium', {
      include: [named('export.test.ts')],
      testTimeout: 300_000,
      fileParallelism: false,
    });
  const { webdriverio } = await import('@vitest/browser-webdriverio');
  if (engine === 'firefox') {
    return browserProject(engine, {
      provider: webdriverio(await firefoxSession()),
      instances: [{ browser: 'firefox', name: engine }],
    });
  }
  if (engine === 'webkit') {
    return browserProject(engine, {
      provider: webdriverio(await webkitSession()),
      instances: [{ browser: 'safari', name: engine }],
      headless: false,
    });
  }
  throw new Error(`UNDULA_ENGINE is "${engine}". It must be firefox, webkit, export or unset.`);
}

const defaultProjects = () => [
  project('node', 'node', {
    include: [named('test.{js,ts,tsx}')],
    exclude: ['**/node_modules/**', named('{jsdom,browser,chromium,firefox,webkit,page,export}.test.*')],
  }),
  project('jsdom', 'jsdom', { include: [named('jsdom.test.{ts,tsx}')], environment: 'jsdom', setupFiles: DOM_SETUP }),
  project('pages', 'chromium', { include: [named('page.test.ts')], testTimeout: 90_000 }),
  browserProject('chromium', {
    provider: playwright({ launchOptions: chromiumLaunchOptions(), contextOptions: { viewport: VIEWPORT } }),
    instances: [{ browser: 'chromium', name: 'chromium' }],
  }),
];

const { UNDULA_ENGINE } = process.env;

export default defineConfig({
  cacheDir,
  test: {
    globalSetup: 'test/server-setup.ts',
    projects: UNDULA_ENGINE ? [await loneProject(UNDULA_ENGINE)] : defaultProjects(),
  },
});
