import { basename, dirname } from 'node:path';
import ts from 'typescript';
import { runnerImport } from 'vite';
import { commentOn, commentOnSpec } from '../lib/comments.js';
import { fromRoot, root } from '../lib/paths.js';

/** @typedef {import('../../stories/kit/reference.js').ReferenceEntry} Entry */
/** @typedef {import('../../stories/kit/reference.js').ReferenceField} Field */
/** @typedef {import('undula').PropSpec} PropSpec */

const TYPE_FORMAT = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;
/** Past this, a function's signature says less than its description and its fields do. */
const MAX_SIGNATURE_LENGTH = 160;
/** A longer default, such as a whole shader, does not fit in a table. */
const MAX_DEFAULT_LENGTH = 120;

/** @param {ts.Declaration} declaration */
const isOurs = (declaration) => !declaration.getSourceFile().fileName.includes('/node_modules/');

/** @param {string} text */
const singleQuoted = (text) => text.replaceAll('"', "'");

/** @param {unknown} value */
function literal(value) {
  const rounded = JSON.stringify(value, (_, part) => (typeof part === 'number' ? +part.toPrecision(5) : part));
  return singleQuoted(rounded).replace(/,(?! )/g, ', ');
}

/** @param {PropSpec} spec */
function boundsOf(spec) {
  const { min, max } = /** @type {{ min?: number, max?: number }} */ (spec);
  if (min === undefined) return max === undefined ? undefined : `at most ${max}`;
  return max === undefined ? `at least ${min}` : `${min} to ${max}`;
}

/**
 * The name of the interface or the constant that a member is written in.
 * @param {ts.Node} member
 */
function ownerOf(member) {
  const owner = ts.findAncestor(
    member,
    (node) => ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node) || ts.isVariableDeclaration(node),
  );
  return owner && ts.getNameOfDeclaration(owner)?.getText();
}

class Reader {
  /** @param {ts.TypeChecker} checker */
  constructor(checker) {
    this.checker = checker;
  }

  /** @param {ts.Type} type */
  typeText(type) {
    const text = singleQuoted(this.checker.typeToString(type, undefined, TYPE_FORMAT));
    return text.replace(/ \| undefined$/, '').replace(/(\?: \w+) \| undefined/g, '$1');
  }

  /**
   * @param {ts.Symbol} member
   * @param {PropSpec} [spec]
   * @returns {Field}
   */
  field(member, spec) {
    const declaration = /** @type {ts.Declaration} */ (member.declarations?.find(isOurs));
    const type = this.checker.getTypeOfSymbol(member);
    const written =
      !spec && ts.isPropertySignature(declaration) ? declaration.type?.getText().replace(/\s+/g, ' ') : undefined;
    const inferred = written ?? this.typeText(type).replace(/^\((\(.*)\)$/, '$1');
    const kind = spec?.type === 'enum' ? spec.options.map(literal).join(' | ') : spec?.type;
    const fallback = spec?.default === undefined ? undefined : literal(spec.default);
    return {
      name: member.name,
      type: kind && kind !== 'data' ? kind : inferred.replace(/^Live<(.*)>$/, '$1'),
      live: /^Live</.test(this.typeText(type)) || /\bWatchable</.test(this.typeText(type)),
      bounds: spec && boundsOf(spec),
      default: fallback && fallback.length > MAX_DEFAULT_LENGTH ? `${fallback.slice(0, 16)}…` : fallback,
      description: commentOn(member.declarations),
      owner: ownerOf(declaration) ?? '',
    };
  }

  /**
   * The members of a type that this project declares, which leaves out those of a `div`.
   * @param {ts.Type | undefined} type
   * @param {import('undula').Schema} [schema]
   */
  fields(type, schema = {}) {
    const defined = type && this.checker.getNonNullableType(type);
    const members = (defined?.isUnion() ? defined.types : [defined])
      .flatMap((part) => (part ? this.checker.getPropertiesOfType(part) : []))
      .filter((symbol) => !symbol.getJsDocTags().some(({ name }) => name === 'internal'))
      .filter(({ declarations }) => declarations?.some(isOurs));
    const unique = new Map(members.map((member) => [member.name, member]));
    return [...unique.values()].map((member) => this.field(member, schema[member.name]));
  }

  /**
   * What a component's `ref` is set to.
   * @param {ts.Type | undefined} props
   */
  handleOf(props) {
    const ref = props?.getProperty('ref');
    const forms = ref && this.checker.getTypeOfSymbol(ref);
    const current = forms?.isUnion() && forms.types.map((form) => form.getProperty('current')).find(Boolean);
    return current ? this.checker.getTypeOfSymbol(current) : undefined;
  }

  /**
   * @param {string} entryPoint
   * @param {ts.Symbol} exported
   * @param {{ definition?: { props: import('undula').Schema } }} value
   * @returns {Entry}
   */
  entry(entryPoint, exported, value) {
    const { checker } = this;
    const { name } = exported;
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const [call] = checker.getTypeOfSymbol(symbol).getCallSignatures();
    const parameters = call?.parameters.map((parameter) => checker.getTypeOfSymbol(parameter)) ?? [];
    const basics = { name, entryPoint, description: commentOn(symbol.declarations) };
    /** @type {(sections: Record<string, Field[]>) => Entry['sections']} */
    const filled = (sections) =>
      Object.entries(sections).flatMap(([title, fields]) => (fields.length ? [{ title, fields }] : []));

    if (call && /^[A-Z]/.test(name)) {
      const [props] = parameters;
      const file = symbol.valueDeclaration?.getSourceFile().fileName ?? '';
      const folder = /packages\/react\/src\/([^/]+)\//.exec(file)?.[1] ?? basename(dirname(file));
      const described = this.fields(props, value.definition?.props).map((field) => ({
        ...field,
        description: field.description || commentOnSpec(checker, symbol, field.name),
      }));
      const sections = { Props: described, Ref: this.fields(this.handleOf(props)) };
      return { ...basics, group: folder.replace(/^./, (first) => first.toUpperCase()), sections: filled(sections) };
    }
    if (call) {
      const signature = singleQuoted(name + checker.signatureToString(call, undefined, TYPE_FORMAT));
      const sections = { Options: this.fields(parameters.at(-1)), Result: this.fields(call.getReturnType()) };
      const makesComponent = sections.Result.some((field) => field.name === 'definition');
      return {
        ...basics,
        group: name.startsWith('use') ? 'Hooks' : 'Functions',
        signature: signature.length <= MAX_SIGNATURE_LENGTH && !makesComponent ? signature : undefined,
        sections: filled(makesComponent ? { Options: sections.Options } : sections),
      };
    }
    const members = symbol.flags & ts.SymbolFlags.Class ? this.fields(checker.getDeclaredTypeOfSymbol(symbol)) : [];
    const keys = members.length ? undefined : `keyof ${name}: ${Object.keys(value).map(literal).join(' | ')}`;
    const documented = members.filter(({ description }) => description);
    return { ...basics, group: 'Values', signature: keys, sections: filled({ Members: documented }) };
  }
}

/**
 * Describes every value that the package exports. Types and comments come from the compiler; defaults and bounds come
 * from the schemas themselves.
 * @returns {Promise<Entry[]>}
 */
export async function extractReference() {
  const { config } = ts.readConfigFile(fromRoot('tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent({ ...config, include: [] }, ts.sys, root);
  const entryPoints = Object.entries(options.paths ?? {})
    .map(([name, [path = '']]) => ({ name, file: fromRoot(path) }))
    .filter(({ file }) => ts.sys.fileExists(file));
  const program = ts.createProgram(
    entryPoints.map(({ file }) => file),
    { ...options, types: [], incremental: false },
  );
  const reader = new Reader(program.getTypeChecker());

  /** @type {Entry[]} */
  const entries = [];
  for (const { name, file } of entryPoints) {
    /** @type {{ module: Record<string, object> }} */
    const { module: values } = await runnerImport(file, { root, logLevel: 'error' });
    const module = reader.checker.getSymbolAtLocation(/** @type {ts.SourceFile} */ (program.getSourceFile(file)));
    for (const exported of reader.checker.getExportsOfModule(/** @type {ts.Symbol} */ (module))) {
      const value = values[exported.name];
      if (value) entries.push(reader.entry(name, exported, value));
    }
  }
  const rank = (/** @type {Entry} */ { group }) => ['Hooks', 'Functions', 'Values'].indexOf(group);
  return entries.sort(
    (a, b) => rank(a) - rank(b) || a.group.localeCompare(b.group, 'en') || a.name.localeCompare(b.name, 'en'),
  );
}

/**
 * The entries of each group, in order.
 * @param {Entry[]} entries
 */
export const byGroup = (entries) =>
  [...new Set(entries.map(({ group }) => group))].map((group) => ({
    group,
    members: entries.filter((entry) => entry.group === group),
  }));
