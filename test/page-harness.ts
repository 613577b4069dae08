import { fileURLToPath } from 'node:url';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContextOptions } from 'playwright';
import { onTestFinished } from 'vitest';
import { bundlePage } from '../tooling/lib/bundle-page.js';
import { collectProblems, launchChromium, type ChromiumOptions } from '../tooling/lib/chromium.js';
import { folder, serve, type Middleware } from '../tooling/lib/serve.js';
import { testFiles } from './server.js';

export interface PageOptions extends ChromiumOptions {
  /** Sent with every response. */
  headers?: Record<string, string>;
  context?: BrowserContextOptions;
  mode?: 'development' | 'production';
  /** Follows the origin in the page's URL, as in `?cards=200`. */
  search?: string;
  /** Runs in the page before its own scripts. */
  initScript?: string | (() => void);
}

/** Bundles `entry`, serves it and opens it in a Chromium of its own. All of it ends with the test. */
export async function openPage(entry: URL, options: PageOptions = {}) {
  const { headers = {}, context, mode, search = '', initScript, ...chromiumOptions } = options;
  const dir = await mkdtemp(join(tmpdir(), 'undula-page-'));
  onTestFinished(() => rm(dir, { recursive: true }));
  await bundlePage(fileURLToPath(entry), dir, { mode });

  const addHeaders: Middleware = (_request, response, next) => {
    response.setHeaders(new Headers(headers));
    next();
  };
  const server = await serve(addHeaders, ...testFiles(), folder('/', dir));
  onTestFinished(server.close);
  const browser = await launchChromium(chromiumOptions);
  onTestFinished(() => browser.close());

  const page = await (await browser.newContext(context)).newPage();
  const problems = collectProblems(page);
  if (initScript) await page.addInitScript(initScript);
  await page.goto(`${server.origin}/${search}`);
  return { page, problems, browser, origin: server.origin };
}
