import type { Gpu } from '../gl/gpu.js';
import { Program } from '../gl/program.js';
import type { Renderer } from '../gl/renderer.js';
import type { Target } from '../gl/targets.js';
import type { Stage } from '../page/stage.js';
import { backgroundOf, readTarget, targetOf } from './pixels.js';

/** One plane of a frame, in BT.709's limited range. Each texel that is drawn holds four of its bytes. */
interface Plane {
  /** Where a texel reads the picture, in pixels from the middle of the four columns that it stands for. */
  readonly taps: readonly number[];
  /** GLSL for the four bytes, from the colours `tap0`, `tap1` and so on. */
  readonly bytes: string;
}

const LUMA: Plane = {
  taps: [-1.5, -0.5, 0.5, 1.5],
  bytes: '16.0 + 219.0 * vec4(dot(tap0, LUMA), dot(tap1, LUMA), dot(tap2, LUMA), dot(tap3, LUMA))',
};
/** A read between four pixels gives their mean. */
const CHROMA: Plane = {
  taps: [-1, 1],
  bytes: '128.0 + 112.0 / (1.0 - LUMA.brbr) * vec4(tap0.br - dot(tap0, LUMA), tap1.br - dot(tap1, LUMA))',
};

function programOf(gpu: Gpu, { taps, bytes }: Plane, hasBackground: boolean): Program {
  const each = (line: (index: number, tap: number) => string) => taps.map((tap, index) => line(index, tap)).join('');
  const vertex = /* glsl */ `#version 300 es
    uniform vec2 widths;
    ${each((index) => `out vec2 uv${index};`)}
    void main() {
      vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
      ${each((index, tap) => `uv${index} = vec2((corner.x * widths.y + ${tap.toFixed(1)}) / widths.x, corner.y);`)}
      gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
    }
  `;
  const fragment = /* glsl */ `#version 300 es
    precision highp float;
    const vec3 LUMA = vec3(0.2126, 0.7152, 0.0722);
    uniform sampler2D picture;
    uniform vec3 background;
    ${each((index) => `in vec2 uv${index};`)}
    out vec4 bytes;
    vec3 flatten(vec4 color) {
      return color.rgb ${hasBackground ? '+ background * (1.0 - color.a)' : ''};
    }
    void main() {
      ${each((index) => `vec3 tap${index} = flatten(texture(picture, uv${index}));`)}
      bytes = (${bytes}) / 255.0;
    }
  `;
  return new Program(gpu, vertex, fragment);
}

export const VIDEO_COLORS = { primaries: 'bt709', transfer: 'bt709', matrix: 'bt709', fullRange: false } as const;

/**
 * Turns pictures of one even size into video frames. Given RGB, each browser picks a colour matrix of its own, and does
 * not always say which. Made here, the frames are BT.709 in all of them, and less than half as much to read back.
 */
export class VideoPlanes {
  readonly gpu: Gpu;
  readonly #picture: Target;
  readonly #planes: Target;
  /** By whether there is a background other than black. */
  readonly #programs = new Map<boolean, Program[]>();
  readonly #bytes: Uint8Array;

  constructor(gpu: Gpu, width: number, height: number) {
    this.gpu = gpu;
    this.#picture = targetOf(gpu, width, height);
    this.#planes = targetOf(gpu, Math.ceil(width / 4), height * 1.5);
    this.#bytes = new Uint8Array(this.#planes.bytes);
  }

  /** Draws the plan that `renderer` has taken up. Gives nothing while programs link, or if the context is lost. */
  frame(stage: Stage, renderer: Renderer, timestamp: number, duration: number): VideoFrame | undefined {
    const { gl } = this.gpu;
    const { width, height, texture } = this.#picture;
    const [r, g, b, alpha] = backgroundOf(stage);
    const hasBackground = (r + g + b) * alpha > 0;
    const programs =
      this.#programs.get(hasBackground) ?? [LUMA, CHROMA].map((plane) => programOf(this.gpu, plane, hasBackground));
    this.#programs.set(hasBackground, programs);
    if (!programs.every((program) => program.isLinked())) return undefined;
    const stride = this.#planes.width * 4;
    renderer.draw(this.#picture);

    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#planes.framebuffer);
    gl.disable(gl.BLEND);
    gl.activeTexture(gl.TEXTURE0);
    gl.bindSampler(0, null);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE);
    programs.forEach((program, isChroma) => {
      for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
        gl.texParameteri(gl.TEXTURE_2D, filter, isChroma ? gl.LINEAR : gl.NEAREST);
      }
      gl.viewport(0, isChroma ? height : 0, this.#planes.width, isChroma ? height / 2 : height);
      gl.useProgram(program.handle);
      program.setter('background', 'vec3')?.([r * alpha, g * alpha, b * alpha]);
      program.setter('widths', 'vec2')?.([width, stride]);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    });
    if (stage.fallsBack || !readTarget(this.gpu, this.#planes, this.#bytes)) return undefined;

    // Firefox misreads rows with gaps between them.
    for (let row = 1; stride > width && row < this.#planes.height; row++) {
      this.#bytes.copyWithin(row * width, row * stride, row * stride + width);
    }
    return new VideoFrame(this.#bytes, {
      format: 'NV12',
      codedWidth: width,
      codedHeight: height,
      colorSpace: VIDEO_COLORS,
      timestamp: Math.round(timestamp * 1e6),
      duration: Math.round(duration * 1e6),
    });
  }

  dispose(): void {
    for (const resource of [this.#picture, this.#planes, ...[...this.#programs.values()].flat()]) resource.dispose();
  }
}
