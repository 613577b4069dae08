import { headOf, textOf, type Bytes } from './bytes.js';

/** Enough to get past the comments at the top of an OBJ file. */
export const SNIFFED_BYTES = 2 ** 18;

/** The format of a file that starts with `bytes`, if it is a model. */
export function formatOf(bytes: Bytes): 'glb' | 'gltf' | 'obj' | undefined {
  if (headOf(bytes, 4) === 'glTF') return 'glb';
  const start = textOf(bytes.subarray(0, SNIFFED_BYTES));
  if (/^\s*\{/.test(start)) return 'gltf';
  return !/^\s*</.test(start) && /^[ \t]*[vf][ \t]+[-+.\d]/im.test(start) ? 'obj' : undefined;
}

/** What people get, or drop, in place of a model. */
const MISTAKES: [signature: RegExp, description: string][] = [
  [/^$/, 'is empty'],
  [/^\s*<(!doctype h|html)/i, 'is a web page'],
  [/^version https:\/\/git-lfs/, 'is a Git LFS pointer'],
  [/^(```|\/[/*])/, 'starts with a code fence or a comment, which JSON does not allow'],
  [/^(PK|\x1f\x8b)/, 'is an archive'], // eslint-disable-line no-control-regex
  [/^(\xff\xfe|\xfe\xff)/, 'is UTF-16 text, where UTF-8 is needed'],
];

/** Why a file of no known format cannot be read. */
export function describeUnknown(bytes: Bytes): string {
  const head = headOf(bytes, 64);
  const [, mistake] = MISTAKES.find(([signature]) => signature.test(head)) ?? [];
  return `is not a glTF, GLB or OBJ model${mistake ? `: it ${mistake}` : ''}`;
}
