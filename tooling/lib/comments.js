import ts from 'typescript';

/**
 * A member that several types declare has all their comments, of which the first is the most particular.
 * @param {(ts.Node | undefined)[]} declarations
 */
export function commentOn(declarations = []) {
  const [first] = declarations.flatMap((node) => (node ? ts.getJSDocCommentsAndTags(node) : [])).filter(ts.isJSDoc);
  return (ts.getTextOfJSDocComment(first?.comment) ?? '').replace(/\s+/g, ' ');
}

/**
 * The comment on a prop in the schema of `owner`, which is a component, a definition or the schema itself. A prop that
 * is borrowed from another schema has the comment that it has there.
 * @param {ts.TypeChecker} checker
 * @param {ts.Symbol} owner
 * @param {string} prop
 */
export function commentOnSpec(checker, owner, prop) {
  const schema = ['definition', 'props'].reduce((type, key) => {
    const member = type.getProperty(key);
    return member ? checker.getTypeOfSymbol(member) : type;
  }, checker.getTypeOfSymbol(owner));
  const spec = schema.getProperty(prop);
  if (!spec) return '';
  return commentOn([...(spec.declarations ?? []), checker.getTypeOfSymbol(spec).getSymbol()?.valueDeclaration?.parent]);
}
