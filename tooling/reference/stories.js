import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../lib/paths.js';
import { byGroup, extractReference } from './extract.js';

/** Writes the data that stories/kit/reference.ts reads, and a story for each entry. Returns their folder. */
export async function writeReferenceStories() {
  const entries = await extractReference();
  const folder = fromRoot('.cache/reference');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'entries.json'), JSON.stringify(entries));
  for (const { group, members } of byGroup(entries)) {
    const lines = [
      `import { referenceStory } from '../../stories/kit/reference-page.js';`,
      `export default { title: 'Reference/${group}' };`,
      ...members.map(({ name }) => `export const ${name} = { ...referenceStory('${name}'), name: '${name}' };`),
    ];
    writeFileSync(join(folder, `${group.toLowerCase()}.stories.js`), lines.join('\n'));
  }
  return folder;
}
