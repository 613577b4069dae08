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

const problems = entries
  .flatMap((entry) => [
    entry,
    ...entry.sections.flatMap(({ fields }) =>
      fields.map((field) => ({ ...field, name: `${entry.name}.${field.name}` })),
    ),
  ])
  .filter(({ description }) => !description)
  .map(({ name }) => `${name} has no JSDoc comment.`);

if (!options.check) writeFileSync(file, markdown);
else if (readFileSync(file, 'utf8').replaceAll('\r\n', '\n') !== markdown) {
  problems.push('docs/reference.md is out of date. Run `npm run docs`.');
}
for (const problem of problems) console.error(problem);
process.exitCode = options.check && problems.length > 0 ? 1 : 0;
