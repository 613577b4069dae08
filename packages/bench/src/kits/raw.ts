// The little that the hand-written versions share.
import { loadImage, type Size } from '../inputs.js';
import { deviceSize, type Contender, type Stage, type Update } from '../job.js';

type GL = WebGL2RenderingContext;
type Sampling = 'NEAREST' | 'LINEAR';

export const leanContext = ({ transparent = false }): WebGLContextAttributes => ({
  alpha: transparent,
  depth: false,
  antialias: false,
});

/** A number as a GLSL float. */
export const float = (value: number) => value.toExponential(8);

export function link(gl: GL, vertex: string, fragment: string) {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ] as const) {
    const shader = gl.createShader(type)!;
    gl.shaderSource(shader, `#version 300 es\nprecision highp float;\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    const logs = gl.getAttachedShaders(program)?.map((shader) => gl.getShaderInfoLog(shader));
    throw new Error(`${gl.getProgramInfoLog(program)} ${logs?.join(' ')}`);
  }
  gl.useProgram(program);
  return program;
}

/** Makes a texture and leaves it bound. */
export function createTexture(gl: GL, sampling: Sampling) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl[sampling]);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl[sampling]);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}

/** An unsized format keeps a video frame on the browser's direct path. */
export function upload(gl: GL, source: TexImageSource) {
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
}

export function imageTexture(gl: GL, image: TexImageSource, sampling: Sampling) {
  const texture = createTexture(gl, sampling);
  upload(gl, image);
  return texture;
}

/** Returns the function that gives the video's texture, uploading only a frame that is new. */
export function videoTexture(gl: GL, video: HTMLVideoElement, sampling: Sampling) {
  const texture = createTexture(gl, sampling);
  let hasNewFrame = true;
  const onVideoFrame = () => {
    hasNewFrame = true;
    video.requestVideoFrameCallback(onVideoFrame);
  };
  onVideoFrame();
  return () => {
    if (hasNewFrame) upload(gl, video);
    hasNewFrame = false;
    return texture;
  };
}

export function createTarget(gl: GL, { width, height }: Size, sampling: Sampling = 'LINEAR') {
  const texture = createTexture(gl, sampling);
  const framebuffer = gl.createFramebuffer();
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  return { texture, framebuffer, width, height };
}

export type Target = ReturnType<typeof createTarget>;

/**
 * One triangle over the whole target. `body` sets `color` from `uv`, `source` and the uniform `value`. It may read at
 * `tap0`, `tap1` and so on: `uv` plus each of `offsets`, worked out for each vertex and not for each pixel.
 * It reads what `others` holds at the time of the draw as `other0`, `other1` and so on.
 */
export function createPass(gl: GL, body: string, offsets: number[][] = [], others: WebGLTexture[] = []) {
  const names = ['uv', ...offsets.map((_, index) => `tap${index}`)].join(', ');
  const program = link(
    gl,
    /* glsl */ `out vec2 ${names};
    void main() {
      uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
      ${offsets.map((offset, index) => `tap${index} = uv + vec2(${offset.map(float)});`).join('\n')}
      gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
    }`,
    /* glsl */ `uniform sampler2D ${['source', ...others.map((_, index) => `other${index}`)]};
    uniform float value;
    in vec2 ${names};
    out vec4 color;
    void main() { ${body} }`,
  );
  const location = gl.getUniformLocation(program, 'value');
  others.forEach((_, index) => gl.uniform1i(gl.getUniformLocation(program, `other${index}`), index + 1));
  return (source: WebGLTexture, target: Target | null, value = 0) => {
    gl.useProgram(program);
    gl.uniform1f(location, value);
    for (let unit = others.length; unit > 0; unit--) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, others[unit - 1]!);
    }
    if (others.length) gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, source);
    gl.bindFramebuffer(gl.FRAMEBUFFER, target && target.framebuffer);
    gl.viewport(0, 0, target?.width ?? gl.drawingBufferWidth, target?.height ?? gl.drawingBufferHeight);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  };
}

/** Reads that stand for a row of positive weights one texel apart: each two neighbours become one bilinear read. */
export function mergedTaps(weights: number[]) {
  const radius = (weights.length - 1) / 2;
  const taps = [{ offset: 0, weight: weights[radius]! }];
  for (let offset = 1; offset <= radius; offset += 2) {
    const outer = weights[radius + offset + 1] ?? 0;
    const weight = weights[radius + offset]! + outer;
    taps.push({ offset: offset + outer / weight, weight }, { offset: -offset - outer / weight, weight });
  }
  return taps;
}

export function appendCanvas(parent: HTMLElement, size: Size, pixelRatio: number) {
  const canvas = document.createElement('canvas');
  Object.assign(canvas, deviceSize({ ...size, pixelRatio }));
  canvas.style.cssText = `width: ${size.width}px; height: ${size.height}px`;
  return parent.appendChild(canvas);
}

export const openContext = (stage: Stage) =>
  appendCanvas(stage.root, stage, stage.pixelRatio).getContext('webgl2', leanContext(stage))!;

/** A hand-written contender on one canvas, given the job's sources as textures. */
export function byHand(
  sampling: Sampling | ((stage: Stage) => Sampling),
  build: (gl: GL, photo: WebGLTexture, stage: Stage, others: WebGLTexture[]) => Update,
): Contender {
  return async (stage) => {
    const loading = Promise.all(stage.sources.map(loadImage));
    const gl = openContext(stage);
    const chosen = typeof sampling === 'string' ? sampling : sampling(stage);
    const [photo, ...others] = (await loading).map((image) => imageTexture(gl, image, chosen));
    const update = build(gl, photo!, stage, others);
    update(0);
    return update;
  };
}
