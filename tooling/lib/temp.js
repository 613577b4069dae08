import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Makes a folder outside the checkout that lasts as long as this process.
 * @param {string} purpose
 */
export function tempDir(purpose) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), `undula-${purpose}-`)));
  process.once('exit', () => rmSync(dir, { recursive: true, force: true }));
  return dir;
}
