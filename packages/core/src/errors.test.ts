import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');

test('docs/errors.md, which production errors point to, has a row for each code and for no other', () => {
  const [union] = /type ErrorCode =[^;]+/.exec(read('errors.ts'));
  const table = read('../../../docs/errors.md').split('\n## ')[1];
  const names = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name]) => name).sort();
  expect(names(table, /^\| `([a-z-]+)`/gm)).toEqual(names(union, /'([a-z-]+)'/g));
});
