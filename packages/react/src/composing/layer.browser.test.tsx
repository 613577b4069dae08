import { renderToString } from 'react-dom/server';
import { ColorTexture, GradientTexture, ImageTexture, Layer, TextTexture, WebGLCanvas, type BlendMode } from 'undula';
import { describe, expect, it } from 'vitest';
import { probeGl, spyOn } from '../../../../test/gl-probe.js';
import { loadPixels, makePixels, maxDifference, pixelAt, psnr, seededRandom, urlOf } from '../../../../test/pixels.js';
import { servedFile } from '../../../../test/server-client.js';
import { draw, frames, show, until } from '../../../../test/show.js';

const [WIDTH, HEIGHT] = [64, 48];

/** Random colours: the top half opaque, with the extremes that dodge and burn treat apart, the rest translucent. */
function noise(seed: number): string {
  const random = seededRandom(seed);
  const level = (y: number) => (y < 6 ? 255 * Math.round(random()) : 255 * random());
  return urlOf(
    makePixels(WIDTH, HEIGHT, (_, y) => [level(y), level(y), level(y), y < 24 ? 255 : 100 + 155 * random()]),
  );
}
const [a, b, c] = [1, 2, 3].map(noise);
const img = (src: string, style = '') => `<img src="${src}" style="position:absolute;left:0;top:0;${style}"/>`;
const group = (style: string, content: string) => `<div style="position:absolute;inset:0;${style}">${content}</div>`;

/** What the browser's own CSS makes of some HTML. */
async function css(html: string): Promise<ImageData> {
  const body = `<div xmlns="http://www.w3.org/1999/xhtml" style="width:${WIDTH}px;height:${HEIGHT}px">${html}</div>`;
  const object = `<foreignObject width="100%" height="100%">${body}</foreignObject>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${object}</svg>`;
  const url = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  // WebKit decodes the images inside only after the first paint.
  await loadPixels(url);
  await frames(2);
  return loadPixels(url);
}

/** The same formulas as CSS's, as the browser's 2D canvas applies them. */
async function composited(operation: string): Promise<ImageData> {
  const context = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT }).getContext('2d');
  for (const src of [a, b]) {
    context.drawImage(await createImageBitmap(await loadPixels(src)), 0, 0);
    context.globalCompositeOperation = operation as GlobalCompositeOperation;
  }
  return context.getImageData(0, 0, WIDTH, HEIGHT);
}

const blended = (blend: BlendMode, opacity = 1) => (
  <>
    <ImageTexture src={a} />
    <Layer blend={blend} opacity={opacity}>
      <ImageTexture src={b} />
    </Layer>
  </>
);

describe('blend', () => {
  const modes = Layer.definition.props.blend.options.filter((mode) => mode !== 'plus-darker');

  it('matches mix-blend-mode in every mode, with one draw, and links a mode once', async () => {
    const view = await show(blended('multiply'));
    const probe = probeGl();
    for (const mode of modes.slice(1)) {
      const pixels = await view.update(blended(mode));
      const byCss = await css(img(a) + img(b, `mix-blend-mode:${mode}`));
      expect(psnr(pixels, byCss), mode).toBeGreaterThan(42);
      expect(psnr(pixels, await composited(mode.replace('plus-', ''))), mode).toBeGreaterThan(42);
    }
    probe.reset();
    await view.update(blended(modes.at(-2)));
    expect(probe.links).toBe(0);
    const before = view.draws;
    probe.reset();
    await view.settle();
    expect(probe.draws).toBe(view.draws - before);
    expect(modes).toHaveLength(17);
  });

  it('adds the inks for plus-darker', async () => {
    const [below, above] = await Promise.all([loadPixels(a), loadPixels(b)]);
    const expected = makePixels(WIDTH, HEIGHT, (x, y) => {
      const [p, q] = [pixelAt(below, x, y), pixelAt(above, x, y)];
      const alpha = Math.min(255, p[3] + q[3]);
      const ink = (i: number) => (1 - p[i] / 255) * p[3] + (1 - q[i] / 255) * q[3];
      return [...[0, 1, 2].map((i) => 255 * (1 - ink(i) / alpha)), alpha];
    });
    expect(maxDifference(await draw(blended('plus-darker')), expected)).toBeLessThan(3);
  });

  it('applies opacity before blending, and keeps a blend inside its own layer', async () => {
    const pixels = await draw(
      <>
        <ImageTexture src={c} />
        <Layer>{blended('difference', 0.6)}</Layer>
      </>,
    );
    const inner = img(a) + img(b, 'mix-blend-mode:difference;opacity:.6');
    expect(psnr(pixels, await css(img(c) + group('isolation:isolate', inner)))).toBeGreaterThan(42);
  });

  it('keeps each shader of many layers within the uniforms that every GPU has', async () => {
    const programs: [WebGL2RenderingContext, WebGLProgram][] = [];
    spyOn(WebGL2RenderingContext.prototype, 'useProgram', (_, [program], gl) => programs.push([gl, program]));
    const view = await show(
      Array.from({ length: 10 }, (_, key) => (
        <Layer key={key} blend="plus-lighter">
          <GradientTexture colors={['#0a0000', '#0a0000']} />
        </Layer>
      )),
    );
    expect(
      maxDifference(
        view.pixels,
        makePixels(WIDTH, HEIGHT, () => [100, 0, 0]),
      ),
    ).toBeLessThan(6);
    for (const [gl, program] of programs) {
      const length = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS);
      const sizes = Array.from({ length }, (_, index) => gl.getActiveUniform(program, index).size);
      expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(224);
    }
  });

  it('stacks more blended layers than a shader has textures', async () => {
    const sources = Array.from({ length: 20 }, (_, index) => [a, b, c][index % 3]);
    const layers = sources.map((src, index) => (
      <Layer key={index} blend="lighten" opacity={0.5}>
        <ImageTexture src={src} />
      </Layer>
    ));
    const html = sources.map((src) => img(src, 'mix-blend-mode:lighten;opacity:.5')).join('');
    expect(psnr(await draw(layers), await css(html))).toBeGreaterThan(38);
  });
});

it('fades its children as one picture, in one draw', async () => {
  const probe = probeGl();
  const view = await show(
    <Layer opacity={0.5}>
      <ImageTexture src={a} />
      <ImageTexture src={b} />
    </Layer>,
  );
  expect(probe.draws).toBe(view.draws);
  expect(maxDifference(view.pixels, await css(group('opacity:.5', img(a) + img(b))))).toBeLessThan(3);
});

it('uploads nothing while its opacity is 0', async () => {
  const probe = probeGl();
  const pixels = await draw(blended('screen', 0));
  expect(probe.uploads).toBe(1);
  expect(maxDifference(pixels, await loadPixels(a))).toBeLessThan(2);
});

describe('mask', () => {
  it.each([
    ['alpha', false],
    ['luminance', false],
    ['luminance', true],
  ] as const)('by %s, inverted %s, multiplies alpha in one draw', async (maskMode, invertMask) => {
    const [picture, mask] = await Promise.all([loadPixels(a), loadPixels(b)]);
    const expected = makePixels(WIDTH, HEIGHT, (x, y) => {
      const [[r, g, blue, alpha], m] = [pixelAt(picture, x, y), pixelAt(mask, x, y).map((level) => level / 255)];
      const share = m[3] * (maskMode === 'alpha' ? 1 : 0.2125 * m[0] + 0.7154 * m[1] + 0.0721 * m[2]);
      return [r, g, blue, alpha * (invertMask ? 1 - share : share)];
    });
    const probe = probeGl();
    const view = await show(
      <Layer mask={<ImageTexture src={b} />} {...{ maskMode, invertMask }}>
        <ImageTexture src={a} />
      </Layer>,
    );
    expect(maxDifference(view.pixels, expected)).toBeLessThan(3);
    expect(probe.draws).toBe(view.draws);
  });

  it('shows nothing on any frame while part of it loads or has failed', async () => {
    const masked = (src: string) => (
      <>
        <ColorTexture color="#00f" />
        <Layer invertMask mask={<ImageTexture key={src} src={src} />}>
          <ColorTexture color="#f00" />
        </Layer>
      </>
    );
    const reds: number[] = [];
    const view = await show(<ColorTexture color="#00f" />);
    const onDraw = () => reds.push(pixelAt(view.pixels, 8, 8)[0]);
    view.set(masked(servedFile('/fixtures/quadrants.png', { cors: true, delay: 150 }).url), { onDraw });
    await frames(2);
    await view.settle();
    await view.update(masked(servedFile('/fixtures/quadrants.png', { cors: true, status: 404 }).url));
    await until(() => view.errors.length);
    await view.settle();
    expect(new Set(reds)).toEqual(new Set([0]));
    const clear = urlOf(makePixels(1, 1, () => [0, 0, 0, 0]));
    view.set(masked(clear));
    await until(() => reds.at(-1) === 255);
  });

  it("masks the server's HTML with CSS where it can, and otherwise hides the layer", () => {
    const styleUnder = (mask: React.ReactNode) => {
      const html = renderToString(
        <WebGLCanvas>
          <Layer mask={mask}>
            <ImageTexture src={a} />
          </Layer>
        </WebGLCanvas>,
      );
      return new DOMParser().parseFromString(html, 'text/html').querySelector('img').parentElement.style;
    };
    expect(styleUnder(<GradientTexture />).maskImage).toContain('gradient(');
    expect(styleUnder(<TextTexture text="Sale" />).opacity).toBe('0');
    const quoted = styleUnder(<ImageTexture src={'/a");color:red;b("'} />);
    expect([quoted.maskImage.slice(0, 7), quoted.color]).toEqual(['url("/a', '']);
  });
});

describe('clip', () => {
  it('matches clip-path', async () => {
    const pixels = await draw(
      <Layer clip={[0.25, 0.125, 0.5, 0.75]}>
        <ImageTexture src={a} />
      </Layer>,
    );
    expect(maxDifference(pixels, await css(img(a, 'clip-path:inset(12.5% 25%)')))).toBeLessThan(2);
  });

  it('covers each pixel of a rounded corner by the share of it that is inside', async () => {
    const pixels = await draw(
      <Layer clipRadius={16}>
        <ColorTexture color="#fff" />
      </Layer>,
    );
    const isInside = (x: number, y: number) =>
      Math.hypot(Math.max(Math.abs(x - 32) - 16, 0), Math.max(Math.abs(y - 24) - 8, 0)) < 16;
    const samples = Array.from({ length: 256 }, (_, i) => [((i % 16) + 0.5) / 16, ((i >> 4) + 0.5) / 16]);
    const share = (x: number, y: number) => samples.filter(([dx, dy]) => isInside(x + dx, y + dy)).length / 256;
    const expected = makePixels(WIDTH, HEIGHT, (x, y) => [255, 255, 255, 255 * share(x, y)]);
    expect(maxDifference(pixels, expected)).toBeLessThan(16);
  });

  it('is live, leaves nothing of an empty rectangle, and reports a bad one', async () => {
    const clipped = (clip: any) => (
      <Layer clip={clip}>
        <ColorTexture color="#fff" />
      </Layer>
    );
    const view = await show(
      clipped(({ time }) => [0.3, 0, time, 1]),
      { time: 0 },
    );
    expect(Math.max(...view.pixels.data)).toBe(0);
    const pixels = await view.update(
      clipped(({ time }) => [0, 0, time, 1]),
      { time: 0.5 },
    );
    expect([pixelAt(pixels, 31, 5)[3], pixelAt(pixels, 32, 5)[3]]).toEqual([255, 0]);
    await view.update(clipped([0, 0, NaN]));
    expect(view.errors.map(({ code }) => code)).toEqual(['invalid-prop']);
  });
});
