import { addSuffix } from './glsl-names.js';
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

const HEADER = /* glsl */ `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler3D;
uniform vec2 size;
uniform vec2 resolution;
uniform float pixelRatio;
const float PI = 3.14159265;
`;

// Targets keep their top row first, as images do. Only the screen is upside down.
const VERTEX_PRELUDE = /* glsl */ `
uniform float undulaFlip;
out vec3 undulaUv;
vec4 place(vec4 position) {
  // Over its z, this is the point of the box that a fragment is at, in any perspective.
  undulaUv = vec3(position.w + position.x, position.w - position.y, 2.0 * position.w) * 0.5;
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
in vec3 undulaUv;
out vec4 undulaColor;
vec4 premultiply(vec4 color) {
  return vec4(color.rgb * color.a, color.a);
}
vec4 unpremultiply(vec4 color) {
  return vec4(color.rgb * (1.0 / max(color.a, 1e-6)), color.a);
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
  const point = edge === 'mirror' ? '1.-abs(mod(uv,2.)-1.)' : edge === 'wrap' && !repeats ? 'fract(uv)' : 'uv';
  const color = `${at}(${picture.spansBox || edge === 'any' ? '' : 'undulaInBox'}(${point}))`;
  return edge === 'transparent' ? `${color}*undulaCoverage(uv,size*pixelRatio)` : color;
}

/** Writes the shaders that draw `layer` and every step fused into it. Each step becomes a function, `undulaAt`. */
export function composeShader(layer: Step): Shader {
  const steps = [...fusedSteps(layer)];
  const at = (step: Step) => `undulaAt${suffixOf(steps.indexOf(step))}`;
  let vertex = coveringTriangle('');
  let fragment = '';
  let mesh: Step | undefined;

  steps.forEach((step, index) => {
    const { reads = {}, names = [], signature = 'vec4 undulaOwn(vec2 uv)' } = step;
    const { result = `return ${step.raw || step.kind === 'texture' ? '' : 'undulaValid'}(undulaOwn(uv));` } = step;
    const suffix = suffixOf(index);
    const variables = { ...step.uniforms, ...step.samplers };
    // Errors quote the number of a GLSL source string. Each step has an odd one for its body, and then its helpers'.
    const part = (glsl = '', own = names, number = 1) => {
      const named = addSuffix(glsl, suffix, ['undulaOwn', ...own, ...Object.keys(reads)], Object.keys(variables));
      return `\n#line 1 ${2 * index + number}\n${named}\n`;
    };

    let code = '';
    for (const name in variables) code += `uniform ${variables[name]?.type ?? 'sampler2D'} ${name}${suffix};`;
    if (step.vertex) vertex = code + part((mesh = step).vertex);
    for (const [name, read] of Object.entries(reads)) {
      code += `vec4 ${name}${suffix}(vec2 uv){return ${readWithEdge(step, read, at(read))};}`;
    }
    fragment +=
      code + part(step.verbatim, []) + part(step.helpers, names, 2) + part(`${signature}{`, []) + part(step.body);
    fragment += part(`}vec4 ${at(step)}(vec2 uv){${result}}`, []);
  });

  const main = `void main(){undulaColor=${at(layer)}(undulaUv.xy${mesh?.drawer ? '/undulaUv.z' : ''});}`;
  return {
    vertex: HEADER + VERTEX_PRELUDE + vertex,
    fragment: HEADER + FRAGMENT_PRELUDE + fragment + main,
    steps,
    mesh,
  };
}
