import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fromRoot, root } from '../../../../tooling/lib/paths.js';
import { tempDir } from '../../../../tooling/lib/temp.js';

/** Where a built library starts. */
export const LIBRARY_ENTRY = 'react/src/index.js';
const BUILDER = 'tooling/build/library.js';

/** A commit's files, with this checkout's dependencies. @param {string} ref */
function unpack(ref) {
  const dir = tempDir('bench-commit');
  const archive = join(dir, 'commit.tar');
  try {
    execFileSync('git', ['archive', '--output', archive, '--end-of-options', ref], { cwd: root, stdio: 'pipe' });
  } catch (cause) {
    throw new Error(`"${ref}" is neither a folder nor a commit of this repository.`, { cause });
  }
  execFileSync('tar', ['-xf', archive], { cwd: dir });
  symlinkSync(fromRoot('node_modules'), join(dir, 'node_modules'));
  return dir;
}

/**
 * Puts Undula in `outDir` as it is published. Sources are built by the build script that they came with.
 * @param {string} source a built `dist` folder, a checkout, or a commit
 * @param {string} outDir
 */
export async function buildLibrary(source, outDir) {
  if (existsSync(join(source, LIBRARY_ENTRY))) return cpSync(source, outDir, { recursive: true });
  const builder = join(existsSync(source) ? source : unpack(source), BUILDER);
  if (!existsSync(builder)) throw new Error(`"${source}" holds neither a build of Undula nor its sources.`);
  /** @type {import('../../../../tooling/build/library.js')} */
  const { buildModules } = await import(pathToFileURL(builder).href);
  await buildModules(outDir);
}
