import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { buildDeclarations } from './declarations.js';

const FILES = {
  'tsconfig.json': JSON.stringify({
    compilerOptions: { declaration: true, emitDeclarationOnly: true, noCheck: true, lib: ['es5'], types: [] },
  }),
  'shared.ts': `export const SHARED = {
    /** How it fits. */
    fit: { type: 'enum' },
    /** Its facets. */
    segments: { type: 'number' },
  } as const;`,
  'definition.ts': `import { SHARED } from './shared.js';
    export const definition = { props: { ...SHARED, facets: SHARED.segments } };`,
  'component.ts': `import { definition } from './definition.js';
    export const Component = { definition };`,
};

test('props from another file keep their comments in the declarations', () => {
  const folder = mkdtempSync(join(tmpdir(), 'undula-declarations-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  buildDeclarations(join(folder, 'tsconfig.json'));

  for (const name of ['definition', 'component']) {
    const text = readFileSync(join(folder, `${name}.d.ts`), 'utf8');
    const comments = [...text.matchAll(/\/\*\* (.*) \*\/\s+(?:readonly )?(\w+)/g)];
    expect(comments.map(([, comment, prop]) => `${prop}: ${comment}`).sort()).toEqual([
      'facets: Its facets.',
      'fit: How it fits.',
      'segments: Its facets.',
    ]);
  }
});
