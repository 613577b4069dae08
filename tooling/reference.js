// Usage: node tooling/reference.js [--check]
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { fromRoot } from './lib/paths.js';
import { extractReference } from './reference/extract.js';
import { referenceMarkdown } from './reference/markdown.js';

const { values: options } = parseArgs({ options: { check: { type: 'boolean' } } });
const file = fromRoot('docs/reference.md');
const entries = await extractReference();
const markdown = referenceMarkdown(entries);

for (const { name, description, sections } of entries) {
  if (!description) console.warn(`${name} has no JSDoc comment.`);
  for (const field of sections.flatMap(({ fields }) => fields)) {
    if (!field.description) console.warn(`${name}.${field.name} has no JSDoc comment.`);
  }
}

if (!options.check) writeFileSync(file, markdown);
else if (readFileSync(file, 'utf8').replaceAll('\r\n', '\n') !== markdown) {
  console.error('docs/reference.md is out of date. Run `npm run docs`.');
  process.exitCode = 1;
}
