import { tokensOf, withoutComments } from './glsl-names.js';

const QUALIFIER = /^(const|uniform|in|out|highp|mediump|lowp)$/;

const isName = (token = '') => /^[a-z_]/i.test(token);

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

/** The part of a step that holds `helpers`, whose names no other step of its shader can see. */
export const privateHelpers = (helpers = ''): { helpers: string; names: string[] } => ({
  helpers,
  names: declaredNames(helpers),
});
