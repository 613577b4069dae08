import { Problem } from '../errors.js';
import { declaredNames } from '../plan/declared-names.js';
import { mentions } from '../plan/glsl-names.js';

/** In characters. */
const MAX_LENGTH = 1_000_000;

/** Shadertoy's inputs, apart from its samplers. */
export const INPUT_TYPES = {
  iResolution: 'vec3',
  iTime: 'float',
  iTimeDelta: 'float',
  iFrame: 'int',
  iFrameRate: 'float',
  iMouse: 'vec4',
  iDate: 'vec4',
  iSampleRate: 'float',
  iChannelTime: 'float[4]',
  iChannelResolution: 'vec3[4]',
} as const;

const COMMENT = /\/\/(?:\\\n|.)*|\/\*[^]*?(?:\*\/|$)/g;
/** What Shadertoy writes itself, and people paste along with a shader. */
const PREAMBLE = /^[ \t]*#[ \t]*(?:version|extension)\b.*|\bprecision\s+\w+p\s+\w+\s*;/gm;
const INPUT_NAMES = Object.keys(INPUT_TYPES).join('|');
const DECLARED_INPUT = new RegExp(
  String.raw`\buniform[ \t]+(?:\w+p[ \t]+)?\w+[ \t]+(?:${INPUT_NAMES}|iChannel[\d.]+)(?:\[4\])?[ \t]*;`,
  'g',
);
/** Error messages lose this suffix. */
const RENAMED = '$&U999';
/** Names that the shader around it has already. */
const TAKEN = /\b(?:size|resolution|pixelRatio|PI|premultiply|unpremultiply|main)\b/g;
/** Built-in functions whose names people also give to variables. */
const BUILT_IN = /^(?:distance|length|step|sign|floor|ceil|round|mix|min|max|mod|exp|dot|cross|texture|reflect)$/;
/** These depend on where a pass is drawn, or would leave a pixel unwritten. */
const REPLACEMENTS: Record<string, string> = {
  gl_FragCoord: 'undulaFragCoord',
  dFdy: 'undulaDFdy',
  discard: 'undulaKept=0.0',
};

const lineCount = (text: string) => text.split('\n').length;

/** The lines of a comment are joined, so that one inside a macro does not end it, and are still counted. */
function blankComment(comment: string, at: number, code: string): string {
  if (comment[1] === '/' || comment.slice(2).endsWith('*/')) return ` ${'\\\n'.repeat(lineCount(comment) - 1)}`;
  return `\n#line ${lineCount(code.slice(0, at))}\n#error this comment is never closed`;
}

const macrosOf = (glsl: string) =>
  new Set(Array.from(glsl.matchAll(/# *define +(?!GL_|__)(\w+)/g), ([, name]) => name as string));

/** A global variable named like a built-in function would hide that from all the code after the shader. */
function unhideBuiltIns(glsl: string): string {
  const macros = macrosOf(glsl);
  const hiding = declaredNames(glsl).filter((name) => BUILT_IN.test(name) && !macros.has(name));
  return hiding.length
    ? glsl.replace(new RegExp(String.raw`\b(?:${hiding.join('|')})\b(?!\s*\()`, 'g'), RENAMED)
    : glsl;
}

export interface Shadertoy {
  /** The shader as plain GLSL, with every line where it was. */
  readonly glsl: string;
  readonly moves: boolean;
  readonly readsMouse: boolean;
}

/** Tidies a pasted shader. Its own names and macros are left as they are, since any rewriting breaks some shader. */
export function parseShadertoy(code: string): Shadertoy {
  if (typeof code !== 'string') throw new Problem('invalid-prop', `code is ${String(code)}, but must be GLSL text`);
  if (code.length > MAX_LENGTH)
    throw new Problem('limit-exceeded', `code is longer than the limit of ${MAX_LENGTH} characters`);
  const tidied = code
    .replace(/\r\n?/g, '\n')
    // Web pages and editors leave byte order marks, hard spaces and invisible ones.
    .replace(/[^\S\n]|\u200b/g, ' ')
    .replace(COMMENT, blankComment)
    .replace(PREAMBLE, (found) => found.replace(/./g, ''))
    .replace(DECLARED_INPUT, '')
    .replace(TAKEN, RENAMED)
    .replace(/\b(?:gl_FragCoord|dFdy|discard)\b/g, (name) => REPLACEMENTS[name] as string)
    .trimEnd();
  const glsl = unhideBuiltIns(tidied);
  return { glsl, moves: /\bi(?:Time|Frame|Date|ChannelTime)/.test(glsl), readsMouse: /\biMouse\b/.test(glsl) };
}

/** The uniform behind an input. The input itself is a variable, so that a macro may redefine its name. */
export const uniformFor = (input: string): string => `undula${input.slice(1)}`;

const forEachInput = (line: (name: string, type: string) => string) =>
  Object.entries(INPUT_TYPES)
    .map(([name, type]) => line(name, type))
    .join('');

const DECLARATIONS = /* glsl */ `
  ${forEachInput((name, type) => `${type} ${name};`)}
  vec4 undulaFragCoord;
  float undulaUp;
  float undulaKept;
  #define undulaDFdy(value) (dFdy(value) * undulaUp)
  #define HW_PERFORMANCE 1
`;

/** A failure of check 0, 1, 2 or any other makes its pixel red, green, blue or yellow. The highest counts. */
const ASSERTIONS = /* glsl */ `
  int undulaFailure = -1;
  void st_assert(bool holds, int check) {
    if (!holds) undulaFailure = max(undulaFailure, check < 0 ? 3 : check);
  }
  void st_assert(bool holds) {
    st_assert(holds, 0);
  }
  vec4 undulaChecked(vec4 shade) {
    bvec3 lit = equal(ivec3(undulaFailure), ivec3(0, 1, 2));
    return undulaFailure < 0 ? shade : any(lit) ? vec4(lit, 1) : vec4(1, 1, 0, 1);
  }
`;

/** A shader that was made to run elsewhere too may bring its own. */
const needsAssertions = (glsl: string) => mentions(glsl, 'st_assert') && !declaredNames(glsl).includes('st_assert');

// On one line, so that a missing mainImage is reported at the shader's last.
const callThrough = (finish: string) =>
  'vec4 undulaImage(){vec4 undulaOut=vec4(0,0,0,1);mainImage(undulaOut,undulaFragCoord.xy);' +
  `return ${finish}(undulaOut);}`;

/** The shader as the function `undulaImage`. Its macros end with it, so that filters can fuse after it. */
export function wrapShadertoy(glsl: string): string {
  const endings = Array.from(macrosOf(glsl), (name) => `#undef ${name}`);
  const asserts = needsAssertions(glsl);
  const call = [`#line ${lineCount(glsl)}`, callThrough(asserts ? 'undulaChecked' : '')];
  // Shadertoy's call comes before the shader, out of reach of a macro that wraps mainImage. Only where a macro is all
  // that there is of mainImage does the call need it.
  const isNamedOnce = glsl.match(/\bmainImage\b/g)?.length === 1;
  const after = isNamedOnce ? [...call, ...endings] : [...endings, ...call];
  return [DECLARATIONS, asserts ? ASSERTIONS : '', '#line 1', glsl, '', ...after].join('\n');
}

/** Sets the inputs for the pixel at `uv`, and returns its straight-alpha colour. */
export const SHADERTOY_BODY = /* glsl */ `
  ${forEachInput((name) => `${name}=${uniformFor(name)};`)}
  undulaFragCoord = vec4(floor(vec2(uv.x, 1.0 - uv.y) * iResolution.xy) + 0.5, 0.5, 1);
  undulaUp = -sign(dFdy(uv.y));
  undulaKept = 1.0;
  vec4 undulaShade = undulaImage();
  return vec4(undulaShade.rgb, (undulaTransparent ? undulaShade.a : 1.0) * undulaKept);
`;
