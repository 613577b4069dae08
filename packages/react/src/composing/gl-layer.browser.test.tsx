import { ColorTexture, GLLayer, ImageTexture, Layer, type GLLayerSetup } from 'undula';
import { expect, it, vi } from 'vitest';
import { probeGl } from '../../../../test/gl-probe.js';
import { loadPixels, makePixels, maxDifference, pixelAt, pixelsOf, psnr, urlOf } from '../../../../test/pixels.js';
import { draw, frames, show, sleep, until } from '../../../../test/show.js';

/** Ordinary WebGL: state set once, the default vertex array, a depth test and framebuffer null. */
function crossingTriangles(gl: WebGL2RenderingContext) {
  const program = gl.createProgram();
  const sources = [
    'attribute vec4 p; varying float red; void main() { red = p.w; gl_Position = vec4(p.xyz, 1); }',
    'precision highp float; varying float red; void main() { gl_FragColor = vec4(red, 1. - red, 0, 1); }',
  ];
  sources.forEach((source, index) => {
    const shader = gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  });
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  const near = [-0.91, -0.83, -0.5, 1, 0.87, -0.61, 0.5, 1, -0.23, 0.93, 0, 1];
  const far = [-0.71, 0.31, 0.07, 0, 0.93, 0.57, 0.07, 0, 0.29, -0.95, 0.07, 0];
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([...near, ...far]), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 4, gl.FLOAT, false, 0, 0);
  gl.enable(gl.DEPTH_TEST);
  gl.clearColor(0, 0, 0.5, 0.5);
  return {
    draw() {
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      gl.drawBuffers([gl.BACK]);
      gl.viewport(0, 0, gl.canvas.width, gl.drawingBufferHeight);
      gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
      gl.drawArrays(gl.TRIANGLES, 0, 6);
    },
  };
}

function ownContext(width: number, height: number) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('webgl2', { antialias: false, stencil: true });
}

function onItsOwnCanvas(width: number, height: number): ImageData {
  const gl = ownContext(width, height);
  crossingTriangles(gl).draw();
  const pixels = pixelsOf(gl.canvas, width, height);
  gl.getExtension('WEBGL_lose_context').loseContext();
  return pixels;
}

/** Rasterising upside down may move a pixel on an edge, and nothing more. */
const differing = (a: ImageData, b: ImageData) =>
  a.data.filter((level, index) => Math.abs(level - b.data[index]) > 2).length / a.data.length;

it.each([
  ['shared', 64, 48],
  ['own', 480, 360],
])('draws what a plain canvas does, on the %s context, frame after frame', async (_, width, height) => {
  const view = await show(<GLLayer setup={crossingTriangles} />, { width, height });
  const expected = onItsOwnCanvas(width, height);
  expect(differing(view.pixels, expected)).toBeLessThan(0.001);
  expect(differing(await view.settle(), expected)).toBeLessThan(0.001);
  expect(view.errors).toEqual([]);
});

it('smooths edges with `antialias`, as a larger picture scaled down has them', async () => {
  const large = onItsOwnCanvas(256, 192);
  const expected = makePixels(64, 48, (x, y) => {
    const samples = Array.from({ length: 16 }, (_, i) => pixelAt(large, 4 * x + (i % 4), 4 * y + (i >> 2)));
    const alpha = samples.reduce((sum, sample) => sum + sample[3], 0);
    return [
      ...[0, 1, 2].map((i) => samples.reduce((sum, sample) => sum + sample[i] * sample[3], 0) / alpha),
      alpha / 16,
    ];
  });
  const quality = async (antialias: boolean) =>
    psnr(await draw(<GLLayer setup={crossingTriangles} antialias={antialias} />), expected);
  expect(await quality(true)).toBeGreaterThan((await quality(false)) + 6);
});

it('keeps its size when its code sizes the canvas, and keeps what a library puts on the context', async () => {
  const setup: GLLayerSetup = (gl) => {
    const canvas = gl.canvas as HTMLCanvasElement;
    [canvas.width, canvas.height] = [canvas.clientWidth, canvas.clientHeight];
    const marked = Object.assign(gl, { scene: crossingTriangles(gl), drawingBufferColorSpace: 'display-p3' });
    return { draw: () => marked.scene.draw() };
  };
  expect(differing(await draw(<GLLayer setup={setup} />, { dpr: 2 }), onItsOwnCanvas(128, 96))).toBeLessThan(0.001);
});

const STATE = `ACTIVE_TEXTURE ARRAY_BUFFER_BINDING BLEND BLEND_SRC_RGB BLEND_DST_ALPHA BLEND_EQUATION_RGB
  COLOR_CLEAR_VALUE COLOR_WRITEMASK CULL_FACE CURRENT_PROGRAM DEPTH_TEST DEPTH_WRITEMASK ELEMENT_ARRAY_BUFFER_BINDING
  FRAMEBUFFER_BINDING PIXEL_UNPACK_BUFFER_BINDING RASTERIZER_DISCARD SAMPLER_BINDING SCISSOR_TEST SCISSOR_BOX
  STENCIL_TEST TEXTURE_BINDING_2D UNPACK_ALIGNMENT UNPACK_FLIP_Y_WEBGL UNPACK_PREMULTIPLY_ALPHA_WEBGL
  UNPACK_ROW_LENGTH VERTEX_ARRAY_BINDING VIEWPORT`;
const stateOf = (gl: WebGL2RenderingContext) =>
  STATE.split(/\s+/).map((name) => `${name} ${gl.getParameter(gl[name])}`);

function makeAMess(gl: WebGL2RenderingContext) {
  for (const name of ['BLEND', 'CULL_FACE', 'RASTERIZER_DISCARD', 'SCISSOR_TEST', 'STENCIL_TEST', 'DEPTH_TEST'])
    gl.enable(gl[name]);
  gl.blendFuncSeparate(gl.ZERO, gl.ZERO, gl.ZERO, gl.ZERO);
  gl.blendEquation(gl.MIN);
  gl.colorMask(false, true, false, true);
  gl.clearColor(1, 1, 1, 1);
  gl.scissor(0, 0, 1, 1);
  gl.viewport(1, 2, 3, 4);
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 3);
  gl.activeTexture(gl.TEXTURE3);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, gl.createBuffer());
  gl.enableVertexAttribArray(0);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
}

it('starts from the state of a new context, keeps its own, and lets none of it out', async () => {
  const url = urlOf(makePixels(64, 48, (x, y) => [4 * x, 5 * y, 90, 200]));
  const states: string[][] = [];
  let context: WebGL2RenderingContext;
  const setup: GLLayerSetup = (gl) => {
    states.push(stateOf((context = gl)));
    makeAMess(gl);
    return { draw: () => void states.push(stateOf(gl)) };
  };
  const neighbour = await show(<ImageTexture src={url} />);
  const stack = (src: string) => (
    <>
      <ColorTexture color="#00f" />
      <GLLayer setup={setup} />
      <ImageTexture src={src} />
    </>
  );
  const view = await show(stack(url));
  makeAMess(context);
  const later = urlOf(makePixels(64, 48, (x, y) => [5 * y, 4 * x, 0, 128]));
  view.set(stack(later));
  await frames(2);
  const pixels = await view.settle();

  const plain = ownContext(64, 48);
  expect(states[0]).toEqual(stateOf(plain));
  makeAMess(plain);
  expect(states.at(-1)).toEqual(stateOf(plain));
  const expected = makePixels(64, 48, (x, y) => [2.5 * y, 2 * x, 127]);
  expect(maxDifference(pixels, expected)).toBeLessThan(2.5);
  expect(maxDifference(await neighbour.settle(), await loadPixels(url))).toBeLessThan(2);
});

it('sets up once for inline functions, again after a lost context, and frees what it made', async () => {
  const dispose = vi.fn();
  const contexts: WebGL2RenderingContext[] = [];
  const layer = () => <GLLayer setup={(gl) => (contexts.push(gl), { ...crossingTriangles(gl), dispose })} />;
  const view = await show(layer());
  const first = await view.update(layer());
  expect(contexts).toHaveLength(1);

  const losing = contexts[0].getExtension('WEBGL_lose_context');
  losing.loseContext();
  await until(() => dispose.mock.calls.length);
  await sleep(0);
  const probe = probeGl();
  losing.restoreContext();
  await until(() => contexts.length === 2);
  expect(maxDifference(await view.settle(), first)).toBe(0);
  view.unmount();
  await until(() => !probe.liveObjects);
  expect(dispose).toHaveBeenCalledTimes(2);
});

it('moves only while it reads the time', async () => {
  const clearing = (gl: WebGL2RenderingContext, red: number) => (
    gl.clearColor(red, 0, 0, 1),
    gl.clear(gl.COLOR_BUFFER_BIT)
  );
  const moving = <GLLayer setup={(gl) => ({ draw: ({ time }) => clearing(gl, time) })} />;
  const view = await show(moving);
  await until(() => view.draws > 3);
  expect(pixelAt(await view.update(moving, { time: 0.2 }), 1, 1)).toEqual([51, 0, 0, 255]);
  await view.update(<GLLayer setup={(gl) => ({ draw: () => clearing(gl, 1) })} />, { time: undefined });
  await frames(2);
  const { draws } = view;
  await frames(5);
  expect([view.draws, pixelAt(view.pixels, 1, 1)]).toEqual([draws, [255, 0, 0, 255]]);
});

it('is a picture that others can take', async () => {
  const pixels = await draw(
    <Layer clip={[0, 0, 1, 0.5]}>
      <GLLayer setup={crossingTriangles} />
    </Layer>,
  );
  const expected = onItsOwnCanvas(64, 48);
  expected.data.fill(0, 4 * 64 * 24);
  expect(differing(pixels, expected)).toBeLessThan(0.001);
});

it.each(['setup', 'draw'])('sends an exception in %s to onError once, and its siblings live', async (place) => {
  const fail = (gl: WebGL2RenderingContext) => {
    crossingTriangles(gl).draw();
    makeAMess(gl);
    throw new Error('no good');
  };
  const view = await show(
    <>
      <ColorTexture color="#00f" />
      <GLLayer setup={place === 'setup' ? fail : (gl) => ({ draw: () => fail(gl) })} />
    </>,
  );
  expect(pixelAt(await view.settle(), 32, 24)).toEqual([0, 0, 255, 255]);
  expect(view.errors.map(({ code, component }) => [code, component])).toEqual([['callback-failed', 'GLLayer']]);
});
