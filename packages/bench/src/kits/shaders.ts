// Fragment shaders for the peers that leave the GLSL to their users.
import { float } from './raw.js';

export const fragmentShader = (declarations: string, body: string) => /* glsl */ `precision highp float;
varying vec2 uv;
uniform sampler2D source;
${declarations}
void main() { ${body} }`;

export const COPY_SHADER = fragmentShader('', /* glsl */ `gl_FragColor = texture2D(source, uv);`);

export const DIM_SHADER = fragmentShader(
  'uniform float level;',
  /* glsl */ `gl_FragColor = vec4(texture2D(source, uv).rgb * level, 1.0);`,
);

/** A convolution that takes its weights as a prop. It is unrolled, which halves its cost on SwiftShader. */
export function convolutionShader(side: number, size: { width: number; height: number }) {
  const taps = Array.from({ length: side * side }, (_, index) => {
    const x = ((index % side) - (side - 1) / 2) / size.width;
    const y = ((side - 1) / 2 - Math.floor(index / side)) / size.height;
    return /* glsl */ `sum += texture2D(source, uv + vec2(${float(x)}, ${float(y)})).rgb * weights[${index}];`;
  });
  return fragmentShader(
    /* glsl */ `uniform float weights[${side * side}];
    uniform float bias;`,
    /* glsl */ `vec3 sum = vec3(bias);
    ${taps.join('\n')}
    gl_FragColor = vec4(sum, 1.0);`,
  );
}
