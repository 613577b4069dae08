import type { Gpu } from '../gl/gpu.js';
import type { Renderer } from '../gl/renderer.js';
import type { Target } from '../gl/targets.js';
import type { Stage } from '../page/stage.js';
import { equal } from '../props/equal.js';
import type { Rgba } from '../props/schema.js';
import { bindPlain, LUMA_WEIGHTS, PlaneProgram } from './planes.js';
import { backgroundOf, isIntact, readRows, targetOf } from './pixels.js';

export const VIDEO_COLORS = { primaries: 'bt709', transfer: 'bt709', matrix: 'bt709', fullRange: false } as const;

/** Each fragment reads a block of four by two pixels. These are their offsets from its middle, row by row. */
const TAPS = [-0.5, 0.5].flatMap((y) => [-1.5, -0.5, 0.5, 1.5].map((x) => `${x}, ${y}`));
const eachTap = (line: (index: number, offset: string) => string) => TAPS.map((it, at) => line(at, it)).join('');

const VERTEX = /* glsl */ `#version 300 es
  uniform vec2 size;
  ${eachTap((index) => `out vec2 uv${index};`)}
  void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    vec2 pixel = corner * vec2(ceil(size.x / 4.0) * 4.0, size.y);
    ${eachTap((index, offset) => `uv${index} = (pixel + vec2(${offset})) / size;`)}
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
  }
`;

/** Writes a block's twelve bytes in BT.709's limited range: luma for each row, and chroma for each half. */
const fragmentOf = (hasBackground: boolean) => /* glsl */ `#version 300 es
  precision highp float;
  const vec3 LUMA = vec3(${LUMA_WEIGHTS.bt709.join()});
  const vec3 TO_LUMA = LUMA * 219.0 / 255.0;
  const vec4 TO_CHROMA = 112.0 / 255.0 / (1.0 - LUMA.brbr);
  uniform sampler2D picture;
  uniform vec3 background;
  ${eachTap((index) => `in vec2 uv${index};`)}
  layout(location = 0) out vec4 upper;
  layout(location = 1) out vec4 lower;
  layout(location = 2) out vec4 chroma;
  vec3 flatten(vec4 color) {
    return color.rgb ${hasBackground ? '+ background * (1.0 - color.a)' : ''};
  }
  vec4 lumaOf(vec3 a, vec3 b, vec3 c, vec3 d) {
    return 16.0 / 255.0 + vec4(dot(a, TO_LUMA), dot(b, TO_LUMA), dot(c, TO_LUMA), dot(d, TO_LUMA));
  }
  vec2 differencesOf(vec3 sum) {
    return sum.br - dot(sum, LUMA);
  }
  void main() {
    ${eachTap((index) => `vec3 tap${index} = flatten(texture(picture, uv${index}));`)}
    upper = lumaOf(tap0, tap1, tap2, tap3);
    lower = lumaOf(tap4, tap5, tap6, tap7);
    vec4 sums = vec4(differencesOf(tap0 + tap1 + tap4 + tap5), differencesOf(tap2 + tap3 + tap6 + tap7));
    chroma = 128.0 / 255.0 + TO_CHROMA / 4.0 * sums;
  }
`;

const lengthOf = ({ width, height }: Target) => 4 * width * height;

/**
 * Turns pictures of one even size into video frames. Given RGB, each browser picks a colour matrix of its own, and does
 * not always say which. Made here, the frames are BT.709 in all of them, and less than half as much to read back.
 */
export class VideoPlanes {
  readonly gpu: Gpu;
  readonly #picture: Target;
  /** One for each output of the shader. The framebuffer of the first draws into all three. */
  readonly #bands: [Target, Target, Target];
  /** By whether there is a background other than black. */
  readonly #programs = new Map<boolean, PlaneProgram>();
  /** The frame as NV12, and after it the bands as they were read. */
  readonly #bytes: Uint8Array;
  readonly #frameLength: number;
  /** What the frame in `#bytes` was made from, besides its nodes. */
  #held?: { plan: Stage['plan']; background: Rgba };

  constructor(gpu: Gpu, width: number, height: number) {
    const { gl } = (this.gpu = gpu);
    const band = () => targetOf(gpu, Math.ceil(width / 4), height / 2);
    this.#picture = targetOf(gpu, width, height);
    this.#bands = [band(), band(), band()];
    this.#frameLength = width * height * 1.5;
    this.#bytes = new Uint8Array(this.#frameLength + 3 * lengthOf(this.#bands[0]));

    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#bands[0].framebuffer);
    this.#bands.forEach(({ texture }, index) => {
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0 + index, gl.TEXTURE_2D, texture, 0);
    });
    gl.drawBuffers(this.#bands.map((_, index) => gl.COLOR_ATTACHMENT0 + index));
  }

  /** Draws the plan that `renderer` has taken up. Gives nothing while programs link, or if the context is lost. */
  frame(stage: Stage, renderer: Renderer, timestamp: number, duration: number): VideoFrame | undefined {
    const { plan } = stage;
    const background = backgroundOf(stage);
    const held = this.#held;
    // A still picture, or a source with fewer frames than the export, costs only the encoder.
    if (!held || held.plan !== plan || !equal(held.background, background) || renderer.isStale()) {
      this.#held = undefined;
      if (!this.#draw(stage, renderer) || !this.#read()) return undefined;
      this.#held = { plan, background };
    }
    return new VideoFrame(this.#bytes.subarray(0, this.#frameLength), {
      format: 'NV12',
      codedWidth: this.#picture.width,
      codedHeight: this.#picture.height,
      colorSpace: VIDEO_COLORS,
      timestamp: Math.round(timestamp * 1e6),
      duration: Math.round(duration * 1e6),
    });
  }

  dispose(): void {
    for (const resource of [this.#picture, ...this.#bands, ...this.#programs.values()]) resource.dispose();
  }

  #draw(stage: Stage, renderer: Renderer): boolean {
    const { gl } = this.gpu;
    const { width, height, texture } = this.#picture;
    const [band] = this.#bands;
    const [r, g, b, alpha] = backgroundOf(stage);
    const hasBackground = (r + g + b) * alpha > 0;
    const program = this.#programs.get(hasBackground) ?? new PlaneProgram(this.gpu, VERTEX, fragmentOf(hasBackground));
    this.#programs.set(hasBackground, program);
    if (!program.isLinked()) return false;
    renderer.draw(this.#picture);

    gl.bindFramebuffer(gl.FRAMEBUFFER, band.framebuffer);
    gl.viewport(0, 0, band.width, band.height);
    gl.disable(gl.BLEND);
    bindPlain(gl, 0, texture, gl.NEAREST);
    gl.useProgram(program.handle);
    program.setter('background', 'vec3')?.([r * alpha, g * alpha, b * alpha]);
    program.setter('size', 'vec2')?.([width, height]);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    return !stage.fallsBack;
  }

  #read(): boolean {
    const bytes = this.#bytes;
    const { width, height } = this.#picture;
    const [band] = this.#bands;
    const startOf = (index: number) => this.#frameLength + index * lengthOf(band);
    this.#bands.forEach((each, index) => readRows(this.gpu, each, bytes.subarray(startOf(index))));
    if (!isIntact(this.gpu, this.#picture)) return false;

    // The rows are also closed up, since Firefox misreads a frame with gaps between them.
    const copyRow = (index: number, row: number, toRow: number) => {
      const from = startOf(index) + row * band.width * 4;
      bytes.copyWithin(toRow * width, from, from + width);
    };
    for (let row = 0; row < band.height; row++) {
      copyRow(0, row, 2 * row);
      copyRow(1, row, 2 * row + 1);
      copyRow(2, row, height + row);
    }
    return true;
  }
}
