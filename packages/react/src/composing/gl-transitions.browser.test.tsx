import catalogue from 'gl-transitions/gl-transitions.json';
import { ImageTexture, Transition } from 'undula';
import { expect, it } from 'vitest';
import { makePixels, maxDifference, pixelsOf, psnr, urlOf } from '../../../../test/pixels.js';
import { mount, until } from '../../../../test/show.js';

const [WIDTH, HEIGHT] = [32, 16];
const MIDDLE = 0.4375;
const from = makePixels(WIDTH, HEIGHT, (x, y) => [8 * x, 16 * y, 40]);
const to = makePixels(WIDTH, HEIGHT, (x, y) => [30, 255 - 8 * x, 255 - 16 * y]);
const [fromUrl, toUrl] = [from, to].map(urlOf);

const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
const gl = canvas.getContext('webgl', { antialias: false });
gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
[from, to].forEach((image, unit) => {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE);
});
gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, 0, 2, 0, 0, 2]), gl.STATIC_DRAW);
gl.enableVertexAttribArray(0);
gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);

/** Where the package's list of defaults differs from the comments in the shader's own source. */
const MISLISTED = { burn: { color: [0.9, 0.4, 0.2] }, luminance_melt: { direction: true } };

/** The shader as it was written to run: unchanged, on WebGL 1, with the defaults that the package lists. */
function reference({ name: shaderName, glsl, defaultParams, paramsTypes }): ImageData {
  const program = gl.createProgram();
  const vertex = 'attribute vec2 p; varying vec2 _uv; void main() { _uv = p; gl_Position = vec4(2. * p - 1., 0, 1); }';
  const fragment = `precision highp float; precision highp int; precision highp sampler2D;
    varying vec2 _uv; uniform sampler2D _from, _to;
    uniform float progress, ratio;
    vec4 getFromColor(vec2 uv) { return texture2D(_from, uv); }
    vec4 getToColor(vec2 uv) { return texture2D(_to, uv); }
    ${glsl}
    void main() { vec4 c = clamp(transition(_uv), 0., 1.); gl_FragColor = min(c, c.a); }`;
  [vertex, fragment].forEach((source, index) => {
    const shader = gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  });
  gl.linkProgram(program);
  gl.useProgram(program);
  const types = { color: 'vec3', ...paramsTypes, _to: 'int', progress: 'float', ratio: 'float' };
  const values = { ...defaultParams, ...MISLISTED[shaderName], _to: 1, progress: MIDDLE, ratio: WIDTH / HEIGHT };
  for (const [name, value] of Object.entries(values)) {
    const numbers = [value].flat().map(Number);
    const kind = /^(float|vec)/.test(types[name]) ? 'f' : 'i';
    gl[`uniform${numbers.length}${kind}v`](gl.getUniformLocation(program, name), numbers);
  }
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  gl.deleteProgram(program);
  return pixelsOf(canvas, WIDTH, HEIGHT);
}

it('runs every shader of gl-transitions as WebGL 1 does, between exact ends', { timeout: 120_000 }, async () => {
  const picture = (effect: { glsl: string }, progress: number) => (
    <Transition effect={effect} progress={progress} to={<ImageTexture src={toUrl} />}>
      <ImageTexture src={fromUrl} />
    </Transition>
  );
  const style = { float: 'left' } as const;
  const views = catalogue.map((effect) => mount(picture(effect, MIDDLE), { width: WIDTH, height: HEIGHT, style }));
  for (const view of views) view.root.parentElement.style.display = 'contents';
  const references = catalogue.map(reference);
  for (const view of views) await until(() => view.root.dataset.state !== 'loading');
  const failing = (isRight: (pixels: ImageData, index: number) => boolean) =>
    catalogue.filter((_, index) => !isRight(views[index].pixels, index)).map(({ name }) => name);

  expect(catalogue.length).toBeGreaterThan(100);
  expect(views.flatMap(({ errors }, i) => errors.map(({ message }) => catalogue[i].name + message))).toEqual([]);
  expect(failing((pixels, index) => psnr(pixels, references[index]) > 40)).toEqual([]);
  for (const [progress, end] of [from, to].entries()) {
    views.forEach((view, index) => view.set(picture(catalogue[index], progress)));
    await Promise.all(views.map((view) => view.settle()));
    expect(failing((pixels) => maxDifference(pixels, end) === 0)).toEqual([]);
  }
});
