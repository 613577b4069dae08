import { rendersOnTheServer, ripplesQuadrants, ripplesWithItsFirstScript } from './page-checks.js';

/**
 * @typedef {object} Site One way to build and serve an app. Give either `files` or `server`.
 * @property {string} name
 * @property {string} [build] the npm script that builds it
 * @property {string} [files] the folder that the build fills
 * @property {(port: number) => string[]} [server] Node's arguments for the app's own server
 * @property {(page: import('playwright').Page) => Promise<void>} [verify] more than every site is checked for
 *
 * @typedef {object} App
 * @property {string} name
 * @property {string} dir copied to a folder outside the checkout
 * @property {string | string[]} [overlay] files that are copied over it
 * @property {'tarball' | 'git'} from `git` installs the last commit
 * @property {Record<string, string>} [dependencies] versions that replace the app's own
 * @property {string[]} [scripts] npm scripts that must pass
 * @property {Site[]} sites
 */

const FIRST_EXAMPLE = 'tooling/consumers/apps/first-example';

/** @param {string} name */
const bundledBy = (name) => ({ name, build: `build:${name}`, files: `dist/${name}`, verify: ripplesQuadrants });

/** @param {string} command */
const next = (command) => ({
  name: `next ${command}`,
  server: (/** @type {number} */ port) => ['node_modules/next/dist/bin/next', command, '-H', '127.0.0.1', `-p${port}`],
  verify: rendersOnTheServer,
});

/** @type {App[]} */
export const APPS = [
  {
    name: 'react-19',
    dir: FIRST_EXAMPLE,
    from: 'tarball',
    scripts: ['typecheck', 'typecheck:node', 'render', 'test'],
    sites: [
      ...['vite', 'webpack', 'esbuild'].map(bundledBy),
      { name: 'vite, with no code on demand', files: 'dist/vite', verify: ripplesWithItsFirstScript },
    ],
  },
  {
    name: 'react-18',
    dir: FIRST_EXAMPLE,
    from: 'tarball',
    dependencies: { react: '18.2.0', 'react-dom': '18.2.0', '@types/react': '18', '@types/react-dom': '18' },
    scripts: ['typecheck', 'render', 'test'],
    sites: [bundledBy('vite')],
  },
  { name: 'git-url', dir: FIRST_EXAMPLE, from: 'git', scripts: ['typecheck'], sites: [bundledBy('vite')] },
  {
    name: 'draco-model',
    dir: FIRST_EXAMPLE,
    overlay: 'tooling/consumers/apps/draco-model',
    from: 'tarball',
    dependencies: { next: '16.5.3', '@types/node': '20' },
    sites: [
      ...['vite', 'webpack', 'esbuild'].map((name) => ({ ...bundledBy(name), verify: undefined })),
      { ...next('start'), build: 'build:next', verify: undefined },
    ],
  },
  {
    name: 'export',
    dir: FIRST_EXAMPLE,
    // The first brings the files for Next.js.
    overlay: ['tooling/consumers/apps/draco-model', 'tooling/consumers/apps/export'],
    from: 'tarball',
    dependencies: { next: '16.5.3', '@types/node': '20' },
    scripts: ['typecheck'],
    sites: [
      ...['vite', 'webpack', 'esbuild'].map((name) => ({ ...bundledBy(name), verify: undefined })),
      { ...next('start'), build: 'build:next', verify: undefined },
    ],
  },
  {
    name: 'vite-playground',
    dir: 'examples/vite-playground',
    from: 'tarball',
    sites: [{ name: 'vite', build: 'build', files: 'dist' }],
  },
  {
    name: 'next-shop',
    dir: 'examples/next-shop',
    from: 'tarball',
    // Only React's development build warns of attributes that differ on hydration.
    sites: [{ ...next('start'), build: 'build' }, next('dev')],
  },
];
