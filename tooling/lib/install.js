// This runs before any dependency is installed, so it imports none until `installDependencies` has run.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fromRoot } from './paths.js';
import { run } from './run.js';

const PNPM = 'pnpm@10.34.11';

const isDebianRoot = () => process.getuid?.() === 0 && existsSync('/etc/debian_version');

/** @param {string} path */
const textOf = (path) => (existsSync(fromRoot(path)) ? readFileSync(fromRoot(path), 'utf8').replaceAll('\r', '') : '');

/** Installs the workspace from its lock file, unless exactly that is installed. */
export function installDependencies() {
  const isCurrent = textOf('node_modules/.pnpm/lock.yaml') === textOf('pnpm-lock.yaml');
  if (isCurrent && existsSync(fromRoot('node_modules/vitest'))) return;
  console.log('Installing the dependencies.');
  const unattended = '--config.confirm-modules-purge=false';
  run('npx', ['--yes', PNPM, 'install', '--frozen-lockfile', '--ignore-scripts', '--prod=false', unattended]);
}

/**
 * Installs those of the packages that are missing, or says how to where it may not.
 * @param {string[]} names
 */
export function installDebianPackages(names) {
  const missing = names.filter((name) => {
    const status = spawnSync('dpkg-query', ['-W', '-f=${Status}', name], { encoding: 'utf8' }).stdout;
    return !status?.includes('ok installed');
  });
  if (missing.length === 0) return;
  if (!isDebianRoot()) throw new Error(`This needs Debian packages. Run: sudo apt-get install ${missing.join(' ')}`);
  console.log(`Installing from Debian: ${missing.join(', ')}.`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...missing], { env });
}

export async function installChromium() {
  const { findChromium } = await import('./chromium.js');
  if (findChromium()) return;
  console.log('Found no Chromium or Chrome in CHROME_PATH or on PATH, so one will be installed.');
  // Ubuntu is of Debian's family, but its Chromium is a snap, which containers cannot run.
  if (isDebianRoot() && /^ID=debian$/m.test(textOf('/etc/os-release'))) {
    installDebianPackages(['chromium', 'fonts-dejavu-core']);
  } else {
    const libraries = isDebianRoot() ? ['--with-deps'] : [];
    run('npx', ['playwright', 'install', '--no-shell', ...libraries, 'chromium']);
  }
  if (!findChromium()) throw new Error('Chromium is installed but not on PATH. Name it in CHROME_PATH.');
}

export function installLlvmpipe() {
  installDebianPackages(['libegl1', 'libgles2', 'libegl-mesa0', 'libgl1', 'libgl1-mesa-dri']);
}

export async function installFfmpeg() {
  const { default: which } = await import('which');
  if (!which.sync('ffmpeg', { nothrow: true })) installDebianPackages(['ffmpeg']);
}

export async function installFirefox() {
  installLlvmpipe();
  installDebianPackages(['xvfb', 'xauth', 'firefox-esr', 'ffmpeg', 'libpci3']);
  const { findGeckodriver, GECKODRIVER_HOME } = await import('./webdriver.js');
  const { default: which } = await import('which');
  if (findGeckodriver()) return;
  if (!which.sync('micromamba', { nothrow: true })) {
    throw new Error('Debian has no geckodriver. Put it on PATH, name it in GECKODRIVER_PATH, or install micromamba.');
  }
  run('micromamba', ['create', '-y', '-q', '-p', GECKODRIVER_HOME, '-c', 'conda-forge', 'geckodriver']);
}

export function installWebkit() {
  installLlvmpipe();
  const codecs = ['libav', 'gl', 'plugins-good', 'plugins-bad'].map((name) => `gstreamer1.0-${name}`);
  installDebianPackages(['xvfb', 'xauth', 'webkit2gtk-driver', ...codecs]);
}
