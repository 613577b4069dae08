import type { Gpu } from '../gl/gpu.js';
import { Program } from '../gl/program.js';
import type { Renderer } from '../gl/renderer.js';
import type { Target } from '../gl/targets.js';
import type { Stage } from '../page/stage.js';
import { backgroundOf, readTarget, targetOf } from './pixels.js';

const VERTEX = /* glsl */ `#version 300 es
  void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
  }
`;

/** Each texel that is drawn holds four bytes of a plane, in BT.709's limited range. */
const fragmentOf = (body: string) => /* glsl */ `#version 300 es
  precision highp float;
  uniform sampler2D picture;
  uniform vec3 background;
  uniform vec2 size;
  out vec4 bytes;
  const vec3 LUMA = vec3(0.2126, 0.7152, 0.0722);
  vec3 colorAt(vec2 pixel) {
    vec4 color = texture(picture, pixel / size);
    return color.rgb + background * (1.0 - color.a);
  }
  float lumaAt(float x, float y) {
    return (16.0 + 219.0 * dot(colorAt(vec2(x, y)), LUMA)) / 255.0;
  }
  vec2 chromaAt(float x, float y) {
    vec3 color = colorAt(vec2(x, y));
    return (128.0 + 112.0 * (color.br - dot(color, LUMA)) / (1.0 - LUMA.br)) / 255.0;
  }
  void main() {
    float x = 4.0 * gl_FragCoord.x;
    float y = gl_FragCoord.y;
    ${body}
  }
`;

const LUMA_PLANE = 'bytes = vec4(lumaAt(x - 1.5, y), lumaAt(x - 0.5, y), lumaAt(x + 0.5, y), lumaAt(x + 1.5, y));';
/** A read between four pixels gives their mean. */
const CHROMA_PLANE = 'y = 2.0 * (y - size.y); bytes = vec4(chromaAt(x - 1.0, y), chromaAt(x + 1.0, y));';

export const VIDEO_COLORS = { primaries: 'bt709', transfer: 'bt709', matrix: 'bt709', fullRange: false } as const;

/**
 * Turns pictures of one even size into video frames. Given RGB, each browser picks a colour matrix of its own, and does
 * not always say which. Made here, the frames are BT.709 in all of them, and less than half as much to read back.
 */
export class VideoPlanes {
  readonly gpu: Gpu;
  readonly #picture: Target;
  readonly #planes: Target;
  readonly #programs: Program[];
  readonly #bytes: Uint8Array;

  constructor(gpu: Gpu, width: number, height: number) {
    this.gpu = gpu;
    this.#picture = targetOf(gpu, width, height);
    this.#planes = targetOf(gpu, Math.ceil(width / 4), height * 1.5);
    this.#programs = [LUMA_PLANE, CHROMA_PLANE].map((body) => new Program(gpu, VERTEX, fragmentOf(body)));
    this.#bytes = new Uint8Array(this.#planes.bytes);
  }

  /** Draws the plan that `renderer` has taken up. Gives nothing while programs link, or if the context is lost. */
  frame(stage: Stage, renderer: Renderer, timestamp: number, duration: number): VideoFrame | undefined {
    if (!this.#programs.every((program) => program.isLinked())) return undefined;
    const { gl } = this.gpu;
    const { width, height, texture } = this.#picture;
    const [r, g, b, alpha] = backgroundOf(stage);
    renderer.draw(this.#picture);

    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#planes.framebuffer);
    gl.disable(gl.BLEND);
    gl.activeTexture(gl.TEXTURE0);
    gl.bindSampler(0, null);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE);
    this.#programs.forEach((program, isChroma) => {
      for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
        gl.texParameteri(gl.TEXTURE_2D, filter, isChroma ? gl.LINEAR : gl.NEAREST);
      }
      gl.viewport(0, isChroma ? height : 0, this.#planes.width, isChroma ? height / 2 : height);
      gl.useProgram(program.handle);
      program.setter('background', 'vec3')?.([r * alpha, g * alpha, b * alpha]);
      program.setter('size', 'vec2')?.([width, height]);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    });
    if (stage.fallsBack || !readTarget(this.gpu, this.#planes, this.#bytes)) return undefined;

    const stride = this.#planes.width * 4;
    return new VideoFrame(this.#bytes, {
      format: 'NV12',
      codedWidth: width,
      codedHeight: height,
      layout: [0, stride * height].map((offset) => ({ offset, stride })),
      colorSpace: VIDEO_COLORS,
      timestamp: Math.round(timestamp * 1e6),
      duration: Math.round(duration * 1e6),
    });
  }

  dispose(): void {
    for (const resource of [this.#picture, this.#planes, ...this.#programs]) resource.dispose();
  }
}
