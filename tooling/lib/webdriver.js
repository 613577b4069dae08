import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { fromRoot } from './paths.js';
import { startServer } from './run.js';

/** @typedef {import('@vitest/browser-webdriverio').WebdriverProviderOptions} Session */

export const GECKODRIVER_HOME = fromRoot('.cache/geckodriver');

const FIREFOX_MEDIA = {
  'media.navigator.streams.fake': true,
  'media.navigator.permission.disabled': true,
  'media.autoplay.default': 0,
};

/** The tests need no server but their own. */
const FIREFOX_OFFLINE = {
  'app.update.auto': false,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.safebrowsing.update.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
};

export function findGeckodriver() {
  const names = [process.env.GECKODRIVER_PATH || 'geckodriver', join(GECKODRIVER_HOME, 'bin/geckodriver')];
  const found = names.flatMap((name) => which.sync(name, { all: true, nothrow: true }) ?? []);
  // WebdriverIO brings a command of the same name, which is only a downloader.
  return found.find((path) => !path.includes('node_modules'));
}

/**
 * Starts a WebDriver server. It needs a display even for a headless browser, or there is no WebGL2.
 * @param {string} program
 */
async function startDriver(program) {
  const { port } = await startServer(program, (free) => ['--host=127.0.0.1', `--port=${free}`]);
  return { hostname: '127.0.0.1', port };
}

/** @returns {Promise<Session>} */
export async function firefoxSession() {
  const options = { binary: which.sync('firefox-esr'), prefs: { ...FIREFOX_MEDIA, ...FIREFOX_OFFLINE } };
  const geckodriver = findGeckodriver();
  if (!geckodriver) throw new Error('There is no geckodriver. Run: node tooling/setup.js firefox');
  const driver = await startDriver(geckodriver);
  return { ...driver, capabilities: { 'moz:firefoxOptions': options, 'wdio:enforceWebDriverClassic': true } };
}

function findMiniBrowser() {
  const paths = readdirSync('/usr/lib').map((architecture) => `/usr/lib/${architecture}/webkit2gtk-4.1/MiniBrowser`);
  return paths.find(existsSync);
}

/**
 * Vitest knows WebKit only as Safari, a name that WebKitGTK's driver refuses.
 * @param {RequestInit} request
 */
function askForMiniBrowser(request) {
  if (typeof request.body !== 'string' || !request.body.includes('"browserName":"safari"')) return request;
  const headers = new Headers(request.headers);
  headers.delete('content-length');
  const body = request.body.replaceAll('"browserName":"safari"', '"browserName":"MiniBrowser"');
  return { ...request, headers, body };
}

/** @returns {Promise<Session>} */
export async function webkitSession() {
  const capabilities = {
    'wdio:enforceWebDriverClassic': true,
    'webkitgtk:browserOptions': {
      binary: findMiniBrowser(),
      args: [
        '--automation',
        '--autoplay-policy=allow',
        '--enable-media-stream=true',
        '--enable-mock-capture-devices=true',
      ],
    },
  };
  return { ...(await startDriver('WebKitWebDriver')), transformRequest: askForMiniBrowser, capabilities };
}
