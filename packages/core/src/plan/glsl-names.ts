const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const TOKEN = /\d[\w.]*|\w+|\S/g;
const QUALIFIER = /^(const|uniform|in|out|highp|mediump|lowp)$/;

const withoutComments = (glsl: string) => glsl.replace(COMMENT, (comment) => comment.replace(/./g, ' '));
const tokensOf = (glsl: string): string[] => glsl.match(TOKEN) ?? [];
const isName = (token = '') => /^[a-z_]/i.test(token);

/** Whether `name` stands in the code, outside comments. */
export const mentions = (glsl: string, name: string): boolean => tokensOf(withoutComments(glsl)).includes(name);

/** The functions, variables, structs and macros that the code declares at its top level. */
export function declaredNames(glsl: string): string[] {
  const names: string[] = [];
  const code = withoutComments(glsl).replace(/#\s*(\w+)[ \t]*(\w*)(\\\r?\n|.)*/g, (_, directive, name) => {
    if (directive === 'define') names.push(name);
    return '';
  });
  let depth = 0;
  tokensOf(code).forEach((token, i, tokens) => {
    const [before = '', next = ' '] = [tokens[i - 1], tokens[i + 1]];
    if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token)) depth--;
    const followsType = (isName(before) && !QUALIFIER.test(before)) || /[\],]/.test(before);
    const followsStruct = before === '}' && ';,='.includes(next);
    if (!depth && (followsType || followsStruct) && isName(token) && '(=;,[{'.includes(next)) names.push(token);
  });
  return names;
}

/**
 * Gives one step's names a suffix, so that steps which use the same names can share a shader. Fields and swizzles keep
 * their names, and so do calls to a built-in function that a variable shadows, such as `step`.
 * Lines keep their numbers.
 */
export function addSuffix(
  glsl: string,
  suffix: string,
  names: readonly string[],
  variables: readonly string[],
): string {
  const code = withoutComments(glsl);
  const tokens = tokensOf(code);
  let index = -1;
  let inStruct = false;
  return code.replace(TOKEN, (token) => {
    const next = tokens[++index + 1] ?? ' ';
    if (token === '}' || (token === '{' && tokens[index - 2] === 'struct')) inStruct = token === '{';
    const isField = tokens[index - 1] === '.' || (inStruct && ';,['.includes(next));
    return !isField && (names.includes(token) || (variables.includes(token) && next !== '(')) ? token + suffix : token;
  });
}
