import type { Gpu } from '../gl/gpu.js';
import { bindPlain, LUMA_WEIGHTS, PlaneProgram } from './planes.js';

/** The three planes of a frame that a software decoder made. */
export interface DecodedPlanes {
  readonly bytes: Uint8Array;
  readonly layout: readonly PlaneLayout[];
  readonly width: number;
  readonly height: number;
  readonly matrix: keyof typeof LUMA_WEIGHTS;
  readonly fullRange: boolean;
  /** Clockwise, to show it upright. */
  readonly quarterTurns: number;
}

/** Transfer curves that need no conversion, since they are shown as sRGB's. */
const PLAIN_TRANSFER = /bt709|smpte170m|iec61966/;

/**
 * The planes of `frame`, in `spare` if that is large enough. There are none for a frame that is better left to the
 * browser: one from a hardware decoder, which is on the GPU already, or one with alpha or with other primaries.
 */
export async function planesOf(
  frame: VideoFrame,
  rotation: number,
  spare?: Uint8Array,
): Promise<DecodedPlanes | undefined> {
  const { primaries, transfer, matrix, fullRange } = frame.colorSpace;
  const isPlain = primaries === 'bt709' && PLAIN_TRANSFER.test(`${transfer}`) && `${matrix}` in LUMA_WEIGHTS;
  if (frame.format !== 'I420' || !isPlain) return undefined;
  const { width, height } = frame.visibleRect as DOMRectReadOnly;
  const length = frame.allocationSize();
  const bytes = spare && spare.length >= length ? spare : new Uint8Array(length);
  const layout = await frame.copyTo(bytes);
  const colors = { matrix: matrix as DecodedPlanes['matrix'], fullRange: !!fullRange };
  return { bytes, layout, width, height, ...colors, quarterTurns: rotation / 90 };
}

/** Above the units of the layer that is being bound. Every WebGL2 context has 32. */
const FIRST_UNIT = 29;
const PLANE_NAMES = ['luma', 'blue', 'red'];

const VERTEX = /* glsl */ `#version 300 es
  uniform int quarterTurns;
  uniform vec2 chromaShare;
  out vec2 uv;
  out vec2 chromaUv;
  void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
    for (int turn = 0; turn < quarterTurns; turn++) uv = vec2(uv.y, 1.0 - uv.x);
    chromaUv = uv * chromaShare;
  }
`;

const fragmentOf = ({ matrix, fullRange }: DecodedPlanes) => /* glsl */ `#version 300 es
  precision highp float;
  const vec3 LUMA = vec3(${LUMA_WEIGHTS[matrix].join()});
  const vec3 ZERO = vec3(${fullRange ? 0 : 16}, 128, 128) / 255.0;
  const vec3 GAIN = 255.0 / vec3(${fullRange ? '255' : '219, 224, 224'}) * vec3(1.0, 2.0 - 2.0 * LUMA.br);
  uniform sampler2D luma;
  uniform sampler2D blue;
  uniform sampler2D red;
  in vec2 uv;
  in vec2 chromaUv;
  out vec4 color;
  void main() {
    vec3 parts = (vec3(texture(luma, uv).r, texture(blue, chromaUv).r, texture(red, chromaUv).r) - ZERO) * GAIN;
    color = vec4(parts.x + vec3(parts.z, -dot(parts.yz, LUMA.br / LUMA.g), parts.y), 1.0);
  }
`;

/** Runs `draw` in the middle of another draw's preparation, which finds the context as it left it. */
function interrupt(gl: WebGL2RenderingContext, draw: () => void): void {
  const names = [gl.DRAW_FRAMEBUFFER_BINDING, gl.VIEWPORT, gl.CURRENT_PROGRAM, gl.ACTIVE_TEXTURE];
  const [framebuffer, viewport, program, unit] = names.map((name) => gl.getParameter(name));
  if (gl.isContextLost()) return;
  const enabled = [gl.BLEND, gl.CULL_FACE, gl.SCISSOR_TEST].filter((name) => gl.isEnabled(name));
  for (const name of enabled) gl.disable(name);
  draw();
  for (const name of enabled) gl.enable(name);
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
  gl.viewport(...(viewport as [number, number, number, number]));
  gl.useProgram(program);
  gl.activeTexture(unit);
}

/**
 * Uploads decoded planes, and makes RGB of them in one pass. Given the frame itself, Chromium uploads the same planes
 * and takes several times as long over them. Its `copyTo` as RGB is quick, but dulls a strong blue or yellow.
 */
export class PlaneUploader {
  readonly gpu: Gpu;
  readonly #textures: WebGLTexture[];
  readonly #framebuffer: WebGLFramebuffer;
  /** By the colours that they read. */
  readonly #programs = new Map<string, PlaneProgram>();

  constructor(gpu: Gpu) {
    const { gl } = (this.gpu = gpu);
    this.#textures = PLANE_NAMES.map(() => gl.createTexture());
    this.#framebuffer = gl.createFramebuffer();
  }

  /** Fills the bound texture with an upright picture of the given size, and returns the bytes that it takes. */
  upload(planes: DecodedPlanes, width: number, height: number): number {
    const { gl } = this.gpu;
    const picture = gl.getParameter(gl.TEXTURE_BINDING_2D);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    interrupt(gl, () => {
      const key = `${planes.matrix} ${planes.fullRange}`;
      const program = this.#programs.get(key) ?? new PlaneProgram(this.gpu, VERTEX, fragmentOf(planes));
      this.#programs.set(key, program);
      gl.useProgram(program.handle);
      PLANE_NAMES.forEach((name, index) => program.setter(name, 'int')?.(FIRST_UNIT + index));
      program.setter('quarterTurns', 'int')?.(planes.quarterTurns);
      // The last chroma sample of an odd side is half outside the picture.
      program.setter('chromaShare', 'vec2')?.([planes.width, planes.height].map((side) => side / (side + (side % 2))));
      this.#bindPlanes(planes, width * height === planes.width * planes.height);

      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.#framebuffer);
      gl.framebufferTexture2D(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, picture, 0);
      gl.viewport(0, 0, width, height);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    });
    return width * height * 4;
  }

  dispose(): void {
    const { gl } = this.gpu;
    for (const texture of this.#textures) gl.deleteTexture(texture);
    for (const program of this.#programs.values()) program.dispose();
    gl.deleteFramebuffer(this.#framebuffer);
  }

  #bindPlanes({ bytes, layout, width, height }: DecodedPlanes, isOnPixels: boolean): void {
    const { gl } = this.gpu;
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    layout.forEach(({ offset, stride }, index) => {
      const [across, down] = index ? [Math.ceil(width / 2), Math.ceil(height / 2)] : [width, height];
      const filter = !index && isOnPixels ? gl.NEAREST : gl.LINEAR;
      bindPlain(gl, FIRST_UNIT + index, this.#textures[index] as WebGLTexture, filter);
      gl.pixelStorei(gl.UNPACK_ROW_LENGTH, stride);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.R8, across, down, 0, gl.RED, gl.UNSIGNED_BYTE, bytes, offset);
    });
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 4);
  }
}
