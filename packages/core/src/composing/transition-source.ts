/** A uniform that a transition declares. */
export interface TransitionParameter {
  readonly name: string;
  /** How many numbers it holds. */
  readonly count: number;
  /** The GLSL type of the uniform that carries them, which `givenName` names. */
  readonly carrier: string;
  /** The value in its comment, or zeros. */
  readonly initial: readonly number[];
}

/** A shader in the format of gl-transitions, which is GLSL ES 1.00, made fit to run as GLSL ES 3.00. */
export interface TransitionProgram {
  /** Its lines keep their numbers. */
  readonly glsl: string;
  /** Statements that set its globals, to run before `transition`. */
  readonly setup: string;
  readonly parameters: readonly TransitionParameter[];
  /** The names of its `sampler2D` uniforms. */
  readonly maps: readonly string[];
  readonly onPixels: boolean;
}

/** Starts a shader that reads both pictures only at its own point, so that neither need be filtered. */
export const ON_PIXELS = '/* on pixels */';

const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const DIRECTIVE = /#(?:\\\r?\n|.)*/g;
/** These would reach into the other steps of a shared shader. */
const SETTINGS = /#[ \t]*(?:version|extension).*|\bprecision\s+\w+\s+\w+\s*;/g;
/** Ordinary names in GLSL ES 1.00 that 3.00 reserves. */
const NEWLY_RESERVED = /\b(?:sample|filter|smooth|flat|common|active|patch|resource|partition|centroid|layout)\b/g;
const DECLARATION = /^(\s*)(uniform\s+)?(?:(?:high|medium|low)p\s+)?(\w+)\s+(?=\w+\s*[=,;])/;
const VALUE_TYPE = /^(?:float|int|bool|[ib]?vec([2-4])|mat([2-4]))$/;
const LITERAL = /true|false|[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/gi;

const blank = (text: string) => text.replace(/./g, ' ');
const lineBreaksOf = (text: string) => text.replace(/./g, '');

/** The spans between the `separator`s that stand outside all brackets. A closing brace ends a function's span. */
function splitOutsideBrackets(code: string, separator: string): [start: number, end: number][] {
  const spans: [number, number][] = [];
  let [start, depth] = [0, 0];
  for (let at = 0; at < code.length; at++) {
    const letter = code[at] as string;
    if ('([{'.includes(letter)) depth++;
    else if (')]}'.includes(letter)) depth--;
    if (!depth && (letter === separator || letter === '}')) spans.push([start, (start = at + 1)]);
  }
  return [...spans, [start, code.length]];
}

/** The numbers of the first comment like `// = vec2(0.5, 1.0)` in `text`. */
function numbersInComment(text: string): number[] | undefined {
  const [, list, single] = /\/[/*]\s*=\s*(?:\w+\s*\(([^)]*)\)|([-+\w.]+))/.exec(text) ?? [];
  return (list ?? single)?.match(LITERAL)?.map((word) => +(/true/i.test(word) || +word || 0));
}

function parameterOf(name: string, type: string, numbers: number[] = [0]): TransitionParameter {
  const [, length = 1, side] = VALUE_TYPE.exec(type) as string[];
  const count = side ? Number(side) ** 2 : +length;
  // As in GLSL, one number fills a vector, or the diagonal of a matrix.
  const fill = (index: number) => (numbers.length === 1 && !(side && index % (+side + 1)) ? numbers[0] : 0);
  const initial = Array.from({ length: count }, (_, index) => numbers[index] ?? fill(index) ?? 0);
  return { name, count, initial, carrier: side ? type : count > 1 ? `vec${count}` : 'float' };
}

export const givenName = (name: string): string => `undulaGiven${name.replace(/^_/, 'x_')}`;

/**
 * GLSL ES 3.00 wants constants to start its globals with, and many transitions start theirs from `progress`.
 * So each such global, and each uniform, becomes a plain variable that `setup` assigns.
 */
export function compileTransition(source: string): TransitionProgram {
  const text = source.replace(/^\uFEFF/, '');
  const code = text.replace(COMMENT, blank).replace(SETTINGS, blank);
  const statements = code.replace(DIRECTIVE, blank);
  const parameters: TransitionParameter[] = [];
  const maps: string[] = [];
  let [glsl, setup, copied] = ['', '', 0];

  for (const [start, end] of splitOutsideBrackets(statements, ';')) {
    const [head, space = '', isUniform, type = ''] = DECLARATION.exec(statements.slice(start, end)) ?? [];
    if (!head || statements[end - 1] !== ';') continue;
    if (isUniform && type !== 'sampler2D' && !VALUE_TYPE.test(type)) continue;
    const listAt = start + head.length;
    const restOfLine = /.*/y;
    restOfLine.lastIndex = end;
    const forAll = isUniform ? numbersInComment(restOfLine.exec(text)?.[0] ?? '') : undefined;

    glsl += code.slice(copied, start + space.length) + lineBreaksOf(head.slice(space.length));
    copied = end;
    for (const [from, to] of splitOutsideBrackets(statements.slice(listAt, end - 1), ',')) {
      const declarator = code.slice(listAt + from, listAt + to).replace(/,$/, '');
      const name = /\w+/.exec(declarator)?.[0] ?? '';
      if (!isUniform) {
        const starts = declarator.includes('=');
        glsl += starts
          ? `${type} ${name};void undulaStart${from + listAt}(){${declarator};}`
          : `${type} ${declarator};`;
        if (starts) setup += `undulaStart${from + listAt}();`;
        continue;
      }
      glsl += lineBreaksOf(declarator);
      if (type === 'sampler2D') maps.push(name);
      else if (name !== 'progress' && name !== 'ratio') {
        parameters.push(parameterOf(name, type, numbersInComment(text.slice(listAt + from, listAt + to)) ?? forAll));
        glsl += `${type} ${name};`;
        setup += `${name}=${type}(${givenName(name)});`;
      }
    }
  }

  const rename = (part: string) => part.replace(NEWLY_RESERVED, '$&_');
  const onPixels = source.startsWith(ON_PIXELS);
  return {
    glsl: rename(glsl + code.slice(copied)),
    setup: rename(setup),
    parameters,
    maps: maps.map(rename),
    onPixels,
  };
}
