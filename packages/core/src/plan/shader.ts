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
uniform float undulaFlip;
const float PI = 3.14159265;
`;

// Targets keep their top row first, as images do. Only the screen is upside down.
const VERTEX_PRELUDE = /* glsl */ `
out vec2 undulaUv;
vec4 place(vec4 position) {
  return vec4(position.x, position.y * undulaFlip, position.zw);
}
`;

/** The vertex shader of one triangle that covers the box. `more` may set further varyings from `uv`. */
export const coveringTriangle = (more: string): string => /* glsl */ `
void main() {
  vec2 uv = undulaUv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = place(vec4(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0));
  ${more}
}
`;

const FRAGMENT_PRELUDE = /* glsl */ `
uniform vec2 undulaOrigin;
in vec2 undulaUv;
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

/** The point of the box that a fragment of any geometry is at. */
const AT_FRAGMENT = /* glsl */ `(gl_FragCoord.xy - undulaOrigin) / resolution * vec2(1.0, -undulaFlip)`;

/** The GLSL that reads `picture` at any `uv`, inside the box or not. `at` gives its colour at a point. */
function readWithEdge({ edge }: Step, picture: Step, at: (point: string) => string): string {
  const repeats = picture.samplers?.map?.repeat;
  const point = edge === 'mirror' ? '1.0-abs(mod(uv,2.0)-1.0)' : edge === 'wrap' && !repeats ? 'fract(uv)' : 'uv';
  const color = at(picture.spansBox || edge === 'any' ? point : `undulaInBox(${point})`);
  return edge === 'transparent' ? `${color}*undulaCoverage(uv,size*pixelRatio)` : color;
}

/**
 * Writes the shaders that draw `layer` and every step fused into it. Each step's own function is wrapped in
 * `undulaAt`, whose colour is premultiplied unless it is a colour step's. So a run of those unpremultiplies once, and
 * clamps after every step as CSS does.
 */
export function composeShader(layer: Step): Shader {
  const steps = [...fusedSteps(layer)];
  const colorOf = (step: Step, point: string, wantsStraight = false) => {
    const conversion = wantsStraight === (step.kind === 'color') ? '' : wantsStraight ? 'unpremultiply' : 'premultiply';
    return `${conversion}(undulaAt${suffixOf(steps.indexOf(step))}(${point}))`;
  };
  let vertex = coveringTriangle('');
  let mesh: Step | undefined;

  const parts = steps.map((step, index) => {
    const { kind, reads = {}, straight } = step;
    const suffix = suffixOf(index);
    const isColor = kind === 'color';
    const variables = { ...step.uniforms, ...step.samplers };
    const names = ['undulaOwn', ...(step.names ?? []), ...Object.keys(reads)];
    const named = (glsl = '', own = names) => addSuffix(glsl, suffix, own, Object.keys(variables));
    // Errors quote the number of a GLSL source string. Each step has an odd one for its body, and then its helpers'.
    const numbered = (glsl: string, part = 1) => `\n#line 1 ${2 * index + part}\n${glsl}\n`;

    let code = '';
    for (const name in variables) code += `uniform ${variables[name]?.type ?? 'sampler2D'} ${name}${suffix};`;
    if (step.vertex) vertex = code + numbered(named((mesh = step).vertex));
    for (const [name, read] of Object.entries(reads)) {
      const isRun = isColor && name === 'source';
      const color = isRun ? colorOf(read, 'uv', true) : readWithEdge(step, read, (point) => colorOf(read, point));
      code += `vec4 ${name}${suffix}(vec2 uv){return ${color};}`;
    }

    const signature = `vec${kind === 'warp' ? 2 : 4} undulaOwn${suffix}(${isColor ? 'vec4 color,' : ''}vec2 uv){`;
    const call = named(step.call ?? `undulaOwn(${isColor ? 'color,' : ''}uv)`);
    const isValid = step.raw || kind === 'texture';
    const finish =
      kind === 'warp' ? `source${suffix}` : isColor || straight ? 'undulaClamp' : isValid ? '' : 'undulaValid';
    return [
      code,
      numbered(named(step.verbatim, [])),
      numbered(named(step.helpers), 2),
      numbered(signature),
      numbered(named(step.body)),
      `}vec4 undulaAt${suffix}(vec2 uv){${isColor ? `vec4 color=source${suffix}(uv);` : ''}`,
      `return ${straight ? 'premultiply' : ''}(${finish}(${call}));}`,
    ].join('');
  });

  const main = `void main(){undulaColor=${colorOf(layer, mesh?.drawer ? AT_FRAGMENT : 'undulaUv')};}`;
  return {
    vertex: HEADER + VERTEX_PRELUDE + vertex,
    fragment: HEADER + FRAGMENT_PRELUDE + parts.join('') + main,
    steps,
    mesh,
  };
}
