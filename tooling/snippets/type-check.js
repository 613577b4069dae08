import ts from 'typescript';
import { fromRoot, root } from '../lib/paths.js';
import { findSnippets } from './find.js';

/** A snippet that imports nothing from the kit is an excerpt, and may use whatever these export. */
const IMPLIED_MODULES = ['undula', 'undula/export', 'react'];
/** "JSX expressions must have one parent element": an excerpt may list siblings, which are still checked. */
const SIBLING_ELEMENTS = 2657;

const { options } = ts.parseJsonConfigFileContent(
  { ...ts.readConfigFile(fromRoot('tsconfig.json'), ts.sys.readFile).config, include: [], files: [] },
  ts.sys,
  root,
);
const compilerOptions = {
  ...options,
  incremental: false,
  verbatimModuleSyntax: false,
  moduleDetection: ts.ModuleDetectionKind.Force,
};

/** @type {Map<string, ts.SourceFile | undefined>} */
const parsed = new Map();

/** @param {Map<string, string>} files text by path, of files that are not on the disk */
function compile(files) {
  const host = ts.createCompilerHost(compilerOptions);
  const fromDisk = host.getSourceFile;
  host.getSourceFile = (path, version) => {
    const text = files.get(path);
    if (text !== undefined) return ts.createSourceFile(path, text, version);
    if (!parsed.has(path)) parsed.set(path, fromDisk(path, version));
    return parsed.get(path);
  };
  return ts.createProgram([...files.keys()], compilerOptions, host);
}

/**
 * For each file, the imports of implied names that it mentions and does not declare.
 * @param {Map<string, string>} files
 */
function impliedImports(files) {
  const listPath = fromRoot('docs/implied-modules.ts');
  const list = IMPLIED_MODULES.map((name, index) => `import * as module${index} from '${name}';`).join('\n');
  const program = compile(new Map([...files, [listPath, list]]));
  const checker = program.getTypeChecker();
  const { statements } = /** @type {ts.SourceFile} */ (program.getSourceFile(listPath));
  const modules = statements.filter(ts.isImportDeclaration).map((line) => {
    const symbol = /** @type {ts.Symbol} */ (checker.getSymbolAtLocation(line.moduleSpecifier));
    return { from: line.moduleSpecifier.getText(), names: checker.getExportsOfModule(symbol).map(({ name }) => name) };
  });
  return (/** @type {string} */ path) => {
    const file = /** @type {ts.SourceFile} */ (program.getSourceFile(path));
    const { Value, Type, Alias } = ts.SymbolFlags;
    const taken = checker
      .getSymbolsInScope(file, Value | Type | Alias)
      .filter(({ declarations }) => declarations?.some((declaration) => declaration.getSourceFile() === file));
    const wanted = new Set(file.text.match(/\w+/g));
    for (const { name } of taken) wanted.delete(name);
    wanted.delete('default');
    return modules
      .map(({ from, names }) => `import { ${names.filter((name) => wanted.delete(name)).join()} } from ${from};`)
      .join('\n');
  };
}

/**
 * Type-checks the snippets of some pages against the kit's source, each as a module beside its page.
 * @param {Map<string, string>} pages text by path from the root
 * @returns {{ count: number, problems: string[] }}
 */
export function checkSnippets(pages) {
  const snippets = [...pages].flatMap(([page, text]) =>
    findSnippets(text).map((snippet) => ({
      ...snippet,
      page,
      path: fromRoot(`${page}.${snippet.line}.${snippet.extension}`),
      // What is added comes first, and a semicolon keeps it apart from a snippet that begins with a tag.
      head: `${snippet.given};\n`,
    })),
  );
  const files = () => new Map(snippets.map(({ path, head, code }) => [path, head + code]));
  const importsOf = impliedImports(files());
  for (const snippet of snippets) {
    if (!/^\s*import\b.*from 'undula/m.test(snippet.code)) snippet.head = importsOf(snippet.path) + snippet.head;
  }
  const program = compile(files());
  const problems = snippets.flatMap(({ page, path, line, head, code }) => {
    const file = program.getSourceFile(path);
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]
      .filter((diagnostic) => diagnostic.code !== SIBLING_ELEMENTS)
      .map(({ start = 0, messageText }) => {
        const offset = start < head.length ? -1 : code.slice(0, start - head.length).split('\n').length - 1;
        return `${page}:${line + offset}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
      });
  });
  return { count: snippets.length, problems };
}
