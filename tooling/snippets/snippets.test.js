import { expect, test } from 'vitest';
import { findSnippets } from './find.js';
import { checkSnippets } from './type-check.js';

const block = (code, language = 'tsx') => `\`\`\`${language}\n${code}\n\`\`\`\n`;

test('blocks are found with CRLF, in lists and in any letter case, but not inside another block', () => {
  const page = [
    '# Title',
    block('a', 'TS'),
    '- item\n\n  ```tsx title\n  b\n  ```',
    `~~~md\n${block('c')}~~~`,
    block('d', 'sh'),
  ];
  expect(findSnippets(page.join('\n').replaceAll('\n', '\r\n'))).toMatchObject([
    { code: 'a\n', extension: 'ts', line: 3 },
    { code: '  b\n', extension: 'tsx', line: 9 },
  ]);
});

test('each mistake is reported at its line, and sound snippets pass', () => {
  const pages = {
    'excerpt.md': block('<ImageTexture src="/a.jpg" />\n<BlurFilter radius={({ hover }) => (hover ? 0 : 8)} />'),
    'own-name.md': block('const Layer = 1;\nconst handle = useRef<CanvasHandle>(null);'),
    'given.mdx': `{/* given declare const src: string; */}\n\n${block('<ImageTexture src={src} />')}`,
    'given-once.md': `<!-- given declare const src: string; -->\n${block('src;')}${block('src;')}`,
    'second-sibling.md': block('<ImageTexture src="/a.jpg" />\n<BlurFilter radius="wide" />'),
    'missing-import.md': block("import { BlurFilter } from 'undula';\n\n<SepiaFilter />;"),
    'syntax.md': block('const radius = ;'),
  };
  const { count, problems } = checkSnippets(new Map(Object.entries(pages)));
  expect(count).toBe(8);
  expect(problems.map((problem) => problem.split(': ')[0])).toEqual([
    'given-once.md:6',
    'second-sibling.md:3',
    'missing-import.md:4',
    'syntax.md:2',
  ]);
}, 90_000);
