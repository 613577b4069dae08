import { toUndulaError } from '../error-of.js';
import { LutFile } from './lut-file.js';

/**
 * Reads a .cube file that a person has chosen, and rejects with the error that `<LutFilter>` would give for it.
 * So a bad table need not take the place of a good one.
 */
export async function checkLut(file: Blob): Promise<void> {
  const table = LutFile.join(file, 'anonymous');
  try {
    await table.lut;
  } catch (thrown) {
    throw toUndulaError('LutFilter', thrown);
  } finally {
    table.leave();
  }
}
