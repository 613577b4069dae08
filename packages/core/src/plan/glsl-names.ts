const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const TOKEN = /\d[\w.]*|\w+|\S/g;

export const withoutComments = (glsl: string) => glsl.replace(COMMENT, (comment) => comment.replace(/./g, ' '));
export const tokensOf = (glsl: string): string[] => glsl.match(TOKEN) ?? [];

/** Whether `name` stands in the code, outside comments. */
export const mentions = (glsl: string, name: string): boolean => tokensOf(withoutComments(glsl)).includes(name);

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
