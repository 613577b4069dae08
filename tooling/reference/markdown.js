import { byGroup } from './extract.js';

/** @typedef {import('./extract.js').Entry} Entry */
/** @typedef {import('./extract.js').Field} Field */

/** A prop that this many components have alike is described once. */
const SHARED_BY = 4;

const INTRODUCTION = `# Reference

\`npm run docs\` writes this page from the schemas, types and comments in the source.
[Concepts](concepts.md) explains the units, and what a live prop is.`;

/** @param {string} text */
const code = (text) => `\`${text}\``;

/** @param {string} heading */
const anchor = (heading) => `#${heading.toLowerCase().replaceAll(' ', '-')}`;

/**
 * `FIT_PROPS` and `FitProps` both give "Fit props".
 * @param {string} owner
 */
function headingOf(owner) {
  const words = owner.replace(/([a-z])([A-Z])|_/g, '$1 $2').toLowerCase();
  return words.replace(/^./, (first) => first.toUpperCase());
}

/**
 * @param {string} title
 * @param {Field[]} fields
 */
function table(title, fields) {
  const hasDefaults = fields.some((field) => field.default);
  /** @param {string[]} cells */
  const row = (...cells) => `| ${cells.filter((_, column) => column !== 2 || hasDefaults).join(' | ')} |`;
  const rows = fields.map(({ name, type, bounds, live, default: value, description }) => {
    const kind = [code(type), bounds, live && 'live'].filter(Boolean).join(', ');
    return row(...[code(name), kind, value ? code(value) : '', description].map((cell) => cell.replaceAll('|', '\\|')));
  });
  return [row(title, 'Type', 'Default', 'Meaning'), row('---', '---', '---', '---'), ...rows].join('\n');
}

/**
 * @param {Field[]} fields
 * @returns {[heading: string, fields: Field[]][]}
 */
const byOwner = (fields) =>
  [...new Set(fields.map(({ owner }) => owner))].map((owner) => [
    headingOf(owner),
    fields.filter((field) => field.owner === owner),
  ]);

/**
 * The whole of docs/reference.md.
 * @param {Entry[]} entries
 */
export function referenceMarkdown(entries) {
  /** @type {Map<string, Field[]>} */
  const uses = new Map();
  for (const field of entries.flatMap(({ sections }) => sections).flatMap(({ fields }) => fields)) {
    const key = JSON.stringify(field);
    uses.set(key, [...(uses.get(key) ?? []), field]);
  }
  const shared = [...uses.values()].filter(({ length }) => length >= SHARED_BY);
  const isShared = new Set(shared.flat());

  /** @param {Entry['sections'][number]} section */
  const sectionBlocks = ({ title, fields }) => {
    const own = fields.filter((field) => !isShared.has(field));
    const links = byOwner(fields.filter((field) => isShared.has(field))).map(
      ([heading, members]) => `[${members.map(({ name }) => code(name)).join(', ')}](${anchor(heading)})`,
    );
    return [
      own.length > 0 && table(title, own),
      links.length > 0 && `Shared ${title.toLowerCase()}: ${links.join('; ')}.`,
    ];
  };
  /** @param {Entry} entry */
  const entryBlocks = ({ name, entryPoint, description, signature, sections }) => [
    `### ${name}`,
    entryPoint === 'undula' ? description : `${description} From ${code(entryPoint)}.`,
    signature && code(signature),
    ...sections.flatMap(sectionBlocks),
  ];

  const groups = byGroup(entries);
  const contents = groups.map(
    ({ group, members }) => `- **${group}:** ${members.map(({ name }) => `[${name}](${anchor(name)})`).join(', ')}`,
  );
  const blocks = [
    INTRODUCTION,
    contents.join('\n'),
    ...groups.flatMap(({ group, members }) => [`## ${group}`, ...members.flatMap(entryBlocks)]),
    shared.length > 0 && '## Shared props',
    ...byOwner(shared.flatMap((alike) => alike.slice(0, 1))).flatMap(([heading, fields]) => [
      `### ${heading}`,
      table('Props', fields),
    ]),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
