import { dirname } from 'node:path';
import ts from 'typescript';
import { commentOn, commentOnSpec } from '../lib/comments.js';

/** @param {ts.SourceFile} file */
const variablesOf = (file) =>
  file.statements.filter(ts.isVariableStatement).flatMap(({ declarationList }) => declarationList.declarations);

/** @param {ts.TypeNode | undefined} type */
const isSpec = (type) =>
  !!type && ts.isTypeLiteralNode(type) && type.members.some(({ name }) => name?.getText() === 'type');

/**
 * The props of every schema that is written out under `node`.
 * @param {ts.Node} node
 * @returns {ts.PropertySignature[]}
 */
const specsUnder = (node) =>
  ts.isPropertySignature(node) && node.name.getText() !== 'props' && isSpec(node.type)
    ? [node]
    : node.getChildren().flatMap(specsUnder);

/**
 * TypeScript writes out an inferred schema with only the comments of its own file. This puts back the others, which are
 * the hover text of the props.
 * @param {ts.TypeChecker} checker
 * @param {ts.SourceFile} source
 * @param {string} text the declarations of `source`
 */
function withPropComments(checker, source, text) {
  const emitted = ts.createSourceFile('emitted.d.ts', text, ts.ScriptTarget.Latest, true);
  const insertions = variablesOf(emitted).flatMap((variable) => {
    const original = variablesOf(source).find(({ name }) => name.getText() === variable.name.getText());
    const owner = original && checker.getSymbolAtLocation(original.name);
    if (!owner) return [];
    return specsUnder(variable)
      .filter((spec) => !commentOn([spec]))
      .map((spec) => ({ at: spec.getStart(), comment: commentOnSpec(checker, owner, spec.name.getText()) }))
      .filter(({ comment }) => comment);
  });
  return insertions.reduceRight((result, { at, comment }) => {
    const indent = result.slice(result.lastIndexOf('\n', at) + 1, at);
    return `${result.slice(0, at)}/** ${comment} */\n${indent}${result.slice(at)}`;
  }, text);
}

/**
 * Writes the declaration files of a TypeScript project.
 * @param {string} configFile
 */
export function buildDeclarations(configFile) {
  const { config } = ts.readConfigFile(configFile, ts.sys.readFile);
  const { fileNames, options, errors } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(configFile));
  const host = ts.createCompilerHost(options);
  const program = ts.createProgram(fileNames, options, host);
  const checker = program.getTypeChecker();
  const { diagnostics } = program.emit(undefined, (path, text, hasMark, onError, [source] = []) =>
    host.writeFile(path, source ? withPropComments(checker, source, text) : text, hasMark, onError),
  );
  const problems = [...errors, ...program.getSyntacticDiagnostics(), ...diagnostics];
  if (problems.length) throw new Error(ts.formatDiagnostics(problems, host));
}
