import type { LayerHost } from '../../gl/layer.js';
import { holdProgram, type Program } from '../../gl/program.js';
import { HEADER } from './surface-shader.js';

const COVER = /* glsl */ `
  out vec2 uv;
  void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
  }
`;

/** A program that sets `pixel` from `uv`. By default three vertices cover the viewport, with `uv` rising upwards. */
export const holdFlatProgram = ({ gpu, hold }: LayerHost, fragment: string, vertex = COVER): Program =>
  holdProgram(gpu, hold, HEADER + vertex, `${HEADER}in vec2 uv;out vec4 pixel;\n${fragment}`);
