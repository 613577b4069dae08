import { addSuffix, declaredNames } from './glsl-names.js';
import { fusedSteps, type Step } from './step.js';

/** The program for one layer, and the steps that it fuses. The names of `steps[i]` end in `suffixOf(i)`. */
export interface Shader {
  readonly vertex: string;
  readonly fragment: string;
  readonly steps: readonly Step[];
  /** The step that brings the geometry, if any does. */
  readonly mesh?: Step;
}

export const suffixOf = (index: number): string => `U${index}`;

/** Errors quote the number of a GLSL source string. Each step has one for its body and one for its helpers. */
const sourceNumber = (index: number, part: 'body' | 'helpers') => 2 * index + (part === 'body' ? 1 : 2);

const HEADER = `#version 300 es
${
  /* glsl */ `
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler3D;
uniform vec2 size;
uniform vec2 resolution;
uniform float pixelRatio;
const float PI = 3.141592653589793;
`
}
`;

// Targets keep their top row first, as images do. Only the screen is upside down.
const VERTEX_PRELUDE = /* glsl */ `
uniform float undulaFlip;
vec4 place(vec4 position) {
  return vec4(position.x, position.y * undulaFlip, position.zw);
}
`;

/** The vertex shader of one triangle that covers the box. `more` may set further varyings from `uv`. */
export const coveringTriangle = (more: string): string => /* glsl */ `
void main() {
  vec2 uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = place(vec4(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0));
  ${more}
}
`;

const FRAGMENT_PRELUDE = /* glsl */ `
uniform vec4 undulaPixelToUv;
out vec4 undulaColor;
vec4 premultiply(vec4 color) {
  return vec4(color.rgb * color.a, color.a);
}
vec4 unpremultiply(vec4 color) {
  return vec4(color.rgb / max(color.a, 1e-6), color.a);
}
// In this order, max and min also turn NaN into a number.
vec4 undulaClamp(vec4 color) {
  return min(max(color, 0.0), 1.0);
}
vec4 undulaValid(vec4 color) {
  color = undulaClamp(color);
  return min(color, color.a);
}
vec2 undulaInBox(vec2 uv) {
  vec2 halfPixel = 0.5 / (size * pixelRatio);
  return clamp(uv, halfPixel, 1.0 - halfPixel);
}
float undulaCoverage(vec2 uv, vec2 pixels) {
  vec2 share = clamp(min(uv, 1.0 - uv) * pixels + 0.5, 0.0, 1.0);
  return share.x * share.y;
}
`;

/** The GLSL that reads `picture`, whose function is `at`, at any `uv`, inside the box or not. */
function readWithEdge({ edge }: Step, picture: Step, at: string): string {
  const repeats = picture.samplers?.map?.repeat;
  const point = edge === 'mirror' ? '1.0-abs(mod(uv,2.0)-1.0)' : edge === 'wrap' && !repeats ? 'fract(uv)' : 'uv';
  const color = `${at}(${picture.spansBox || edge === 'any' ? point : `undulaInBox(${point})`})`;
  return edge === 'transparent' ? `${color}*undulaCoverage(uv,size*pixelRatio)` : color;
}

/** Defines `at`, which gives the step's premultiplied colour, from `own`, the function that it wrote. */
function wire(step: Step, suffix: string, sourceSuffix: string): string {
  const own = `undulaOwn${suffix}`;
  const ifEnabled = (changed: string, unchanged: string) =>
    step.enabled ? `undulaEnabled${suffix}?${changed}:${unchanged}` : changed;
  const at = (color: string) => `vec4 undulaAt${suffix}(vec2 uv){return ${color};}`;
  if (step.kind === 'warp') return at(`source${suffix}(${ifEnabled(`${own}(uv)`, 'uv')})`);
  if (step.straight) return at(`premultiply(undulaClamp(${own}(uv)))`);
  if (step.kind !== 'color') return at(step.raw || step.kind === 'texture' ? `${own}(uv)` : `undulaValid(${own}(uv))`);

  // A run of colour steps unpremultiplies once, and clamps after every step as CSS does.
  const inRun = step.reads?.source?.kind === 'color';
  const input = inRun ? `undulaStraight${sourceSuffix}(uv)` : `unpremultiply(undulaAt${sourceSuffix}(uv))`;
  const changed = ifEnabled(`undulaClamp(${own}(color,uv))`, 'color');
  const straight = `undulaStraight${suffix}`;
  return `vec4 ${straight}(vec2 uv){vec4 color=${input};return ${changed};}${at(`premultiply(${straight}(uv))`)}`;
}

/** Writes the shaders that draw `layer` and every step fused into it. */
export function composeShader(layer: Step): Shader {
  const steps = [...fusedSteps(layer)];
  let vertex = `out vec2 undulaUv;${coveringTriangle('undulaUv=uv;')}`;
  let mesh: Step | undefined;

  const parts = steps.map((step, index) => {
    const { kind, body = '', helpers = '', uniforms = {}, samplers = {}, reads = {} } = step;
    const suffix = suffixOf(index);
    const suffixOfStep = (other?: Step) => suffixOf(steps.indexOf(other as Step));
    const variables = { ...uniforms, ...samplers, ...(step.enabled && { undulaEnabled: { type: 'bool' } }) };
    const names = [...declaredNames(helpers), ...Object.keys(reads)];
    const numbered = (glsl: string, part: 'body' | 'helpers', ownNames = names) =>
      `\n#line 1 ${sourceNumber(index, part)}\n${addSuffix(glsl, suffix, ownNames, Object.keys(variables))}\n`;
    const undefinitions = [...body.matchAll(/#\s*define\s+(\w+)/g)].map(([, name]) => `#undef ${name}\n`);

    const declarations = Object.entries(variables).map(
      ([name, { type = 'sampler2D' }]) => `uniform ${type} ${name}${suffix};`,
    );
    const readers = Object.entries(reads)
      .filter(([name]) => kind !== 'color' || name !== 'source')
      .map(
        ([name, read]) =>
          `vec4 ${name}${suffix}(vec2 uv){return ${readWithEdge(step, read, `undulaAt${suffixOfStep(read)}`)};}`,
      );
    if (step.vertex) {
      // Its helpers declare the varyings, so the vertex shader gets the same names for them.
      mesh = step;
      vertex = declarations.join('') + numbered(step.vertex, 'body');
    }
    const parameters = kind === 'color' ? 'vec4 color,vec2 uv' : 'vec2 uv';
    const signature = `${kind === 'warp' ? 'vec2' : 'vec4'} undulaOwn${suffix}(${parameters})`;
    return [
      ...declarations,
      ...readers,
      numbered(step.verbatim ?? '', 'body', []),
      numbered(helpers, 'helpers'),
      numbered(`${signature}{`, 'body'),
      numbered(`${body}\n}\n${undefinitions.join('')}`, 'body'),
      wire(step, suffix, suffixOfStep(reads.source)),
    ].join('');
  });

  const uv = mesh ? 'gl_FragCoord.xy*undulaPixelToUv.xy+undulaPixelToUv.zw' : 'undulaUv';
  const color = `undulaAt${suffixOf(steps.length - 1)}(${uv})`;
  const main = `${mesh ? '' : 'in vec2 undulaUv;'}void main(){undulaColor=${color};}`;
  return {
    vertex: HEADER + VERTEX_PRELUDE + vertex,
    fragment: HEADER + FRAGMENT_PRELUDE + parts.join('') + main,
    steps,
    mesh,
  };
}
