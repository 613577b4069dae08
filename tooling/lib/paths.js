import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string[]} parts */
export const fromRoot = (...parts) => resolve(root, ...parts);

/** Public sample files. They are no part of the repository, and may be absent. */
export const dataDir = fromRoot('../shared/data');

/** Points the package's public names at its source, so that tests and stories need no build. */
export const sourceAlias = [
  { find: /^undula$/, replacement: fromRoot('packages/react/src/index.ts') },
  { find: /^undula\/export$/, replacement: fromRoot('packages/react/src/export.ts') },
];
