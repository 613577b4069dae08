import { StrictMode, type ReactNode } from 'react';
import { ColorTexture, ImageTexture, Layer, Transition, type TransitionName, type TransitionProps } from 'undula';
import { describe, expect, it, vi } from 'vitest';
import { probeGl } from '../../../../test/gl-probe.js';
import { loadPixels, makePixels, maxDifference, pixelAt, urlOf } from '../../../../test/pixels.js';
import { servedFile } from '../../../../test/server-client.js';
import { draw, frames, mount, show, sleep, until, type ShowOptions } from '../../../../test/show.js';

const RED = [255, 0, 0, 255];
const GREEN = [0, 255, 0, 255];
const BLUE = [0, 0, 255, 255];

const slide = (color: string, props?: TransitionProps) => (
  <Transition duration={0.4} easing="linear" {...props}>
    <ColorTexture key={color} color={color} />
  </Transition>
);

/** Shows red, and notes one pixel of every later frame. */
async function watch(props?: TransitionProps, options?: ShowOptions) {
  const seen: number[][] = [];
  const view = await show(slide('#f00', props), options);
  view.set(slide('#f00', props), { onDraw: () => seen.push(pixelAt(view.pixels, 4, 4)) });
  const slides = () => view.root.querySelectorAll('[data-undula=TransitionSlide]').length;
  const restsOn = (color: number[]) => until(() => `${seen.at(-1)}` === `${color}` && slides() === 1);
  return { view, seen, slides, restsOn };
}

describe('on a change of key', () => {
  it('fades, unmounts the old picture, says so once, and sleeps', async () => {
    const onComplete = vi.fn();
    const { view, seen, restsOn } = await watch({ onComplete }, { wrapper: StrictMode });
    view.set(slide('#00f', { onComplete }));
    await restsOn(BLUE);
    const blues = seen.map((pixel) => pixel[2]);
    expect(blues).toEqual(blues.toSorted((x, y) => x - y));
    expect(blues.some((blue) => blue > 0 && blue < 255)).toBe(true);
    for (const [r, , b, a] of seen) expect([Math.abs(r + b - 255) <= 1, a]).toEqual([true, 255]);
    expect(onComplete).toHaveBeenCalledTimes(1);

    await frames(5);
    const requests = vi.spyOn(window, 'requestAnimationFrame');
    await sleep(100);
    expect(requests).not.toHaveBeenCalled();
    requests.mockRestore();
  });

  it('keeps the old picture whole until the new one has loaded', async () => {
    const { view, seen, slides } = await watch();
    const { url } = servedFile('/fixtures/quadrants.png', { cors: true, delay: 500 });
    let framesBeforeLoad: number[][];
    view.set(
      <Transition duration={0.1}>
        <ImageTexture
          key="photo"
          src={url}
          fit="fill"
          onLoad={() => (framesBeforeLoad = [pixelAt(view.pixels, 60, 44)])}
        />
      </Transition>,
    );
    await until(() => framesBeforeLoad && slides() === 1);
    expect(framesBeforeLoad).toEqual([RED]);
    expect(seen.every((pixel) => pixel[3] === 255)).toBe(true);
    expect(pixelAt(await view.settle(), 60, 44)).toEqual(
      pixelAt(await loadPixels('/fixtures/quadrants.png', 64, 48), 60, 44),
    );
  });

  it('finishes a run before it goes on to the newest key, and skips those between', async () => {
    const { view, seen, slides, restsOn } = await watch();
    view.set(slide('#0f0', { duration: 1.5 }));
    await until(() => seen.at(-1)?.[1] > 0);
    view.set(slide('#fff', { duration: 1.5 }));
    view.set(slide('#00f', { duration: 1.5 }));
    expect(slides()).toBe(3);
    await until(() => seen.at(-1)[2] > 0);
    view.set(slide('#00f', { duration: 0.1 }));
    await restsOn(BLUE);
    expect(seen).toContainEqual(GREEN);
    expect(seen.filter(([r, , b]) => r && b)).toEqual([]);
  });

  it('turns back when the key does', async () => {
    const { view, seen, restsOn } = await watch();
    view.set(slide('#0f0', { duration: 4 }));
    await until(() => seen.at(-1)?.[1] > 10);
    view.set(slide('#f00', { duration: 4 }));
    await restsOn(RED);
    expect(seen).not.toContainEqual(GREEN);
  });

  it('does not wait for a first picture that was replaced before it loaded', async () => {
    const { url } = servedFile('/fixtures/quadrants.png', { cors: true, delay: 5000 });
    const view = mount(
      <Transition>
        <ImageTexture key="slow" src={url} />
      </Transition>,
    );
    await frames(2);
    expect(pixelAt(await view.update(slide('#00f', { duration: 60 })), 4, 4)).toEqual(BLUE);
  });

  it('goes on masking with the old picture while the new one loads', async () => {
    const masked = (mask: ReactNode) => (
      <Layer mask={<Transition>{mask}</Transition>}>
        <ColorTexture color="#0f0" />
      </Layer>
    );
    const seen = new Set<string>();
    const view = await show(masked(<ColorTexture key="plain" color="#fff" />));
    const { url } = servedFile('/fixtures/quadrants.png', { cors: true, delay: 200 });
    await view.update(masked(<ImageTexture key="photo" src={url} />), {
      onDraw: () => seen.add(`${pixelAt(view.pixels, 4, 4)}`),
    });
    expect([...seen]).toEqual([`${GREEN}`]);
  });

  it('cuts under reduced motion', async () => {
    const { matchMedia } = window;
    // Not every engine can emulate the setting, so the query is swapped for one that is always true.
    const spy = vi.spyOn(window, 'matchMedia');
    spy.mockImplementation((query) => matchMedia(query.includes('reduce') ? 'all' : query));
    const { view, seen, restsOn } = await watch().finally(() => spy.mockRestore());
    view.set(slide('#00f', { duration: 60 }));
    await restsOn(BLUE);
    expect(seen.filter(([r, , b]) => r && b)).toEqual([]);
  });

  it('reports a mistake at its line, and still reaches the new picture', async () => {
    const effect = '// A comment\r\nuniform float a; // = 1\r\nvec4 transition(vec2 uv) {\r\n  return oops;\r\n}';
    const { view, restsOn } = await watch({ effect });
    view.set(slide('#00f', { effect }));
    await restsOn(BLUE);
    expect(view.errors.map(({ message }) => message)).toEqual([expect.stringMatching(/line 4.*oops/)]);
  });
});

describe('towards `to`', () => {
  const from = makePixels(64, 48, (x, y) => [4 * x, 5 * y, 40]);
  const to = makePixels(64, 48, (x, y) => [30, 255 - 4 * x, 255 - 5 * y, 255 - 2 * x]);
  const [fromUrl, toUrl] = [from, to].map(urlOf);
  const between = (props: TransitionProps) => (
    <Transition to={<ImageTexture src={toUrl} />} {...props}>
      <ImageTexture src={fromUrl} />
    </Transition>
  );

  it('mixes by progress in one draw, with no link or upload', async () => {
    const view = await show(between({ progress: 0 }));
    const probe = probeGl();
    const before = view.draws;
    const expected = makePixels(64, 48, (x, y) => {
      const [p, q] = [pixelAt(from, x, y), pixelAt(to, x, y)];
      const alpha = 0.75 * p[3] + 0.25 * q[3];
      return [...[0, 1, 2].map((i) => (0.75 * p[i] * p[3] + 0.25 * q[i] * q[3]) / alpha), alpha];
    });
    expect(maxDifference(await view.update(between({ progress: 0.25 })), expected)).toBeLessThan(2.5);
    expect([probe.links, probe.uploads, probe.draws]).toEqual([0, 0, view.draws - before]);
  });

  it.each<TransitionName>(['wipe', 'iris', 'push', 'dissolve', 'liquid', 'ripple', 'zoom'])(
    '%s leaves one picture and reaches the other with no jump',
    async (effect) => {
      const view = await show(between({ effect, progress: 1e-4 }));
      expect(maxDifference(view.pixels, from)).toBeLessThan(3);
      const middle = await view.update(between({ effect, progress: 0.5 }));
      expect(Math.min(maxDifference(middle, from), maxDifference(middle, to))).toBeGreaterThan(50);
      expect(maxDifference(await view.update(between({ effect, progress: 1 - 1e-4 })), to)).toBeLessThan(3);
      expect(view.errors).toEqual([]);
    },
  );

  it('takes defaults from comments, and values from `uniforms`', async () => {
    const effect = `\uFEFFuniform ivec2 steps /* = ivec2(1, 2) */, more /* = ivec2(3) */;
      uniform bool opaque; // = true
      float sample = float(more.y) * progress, spare = 1.0;
      vec4 transition(vec2 uv) { return vec4(vec2(steps) / 5.0, sample / 7.5, opaque); }`;
    const view = await show(between({ effect, progress: 0.5 }));
    expect(pixelAt(view.pixels, 1, 1)).toEqual([51, 102, 51, 255]);
    const probe = probeGl();
    const pixels = await view.update(between({ effect, progress: 0.5, uniforms: { steps: [5, 0] } }));
    expect([pixelAt(pixels, 1, 1), probe.links]).toEqual([[255, 0, 51, 255], 0]);
    await view.update(between({ effect, progress: 0.5, uniforms: { step: 1 } }));
    await view.update(between({ effect: 'swirly', progress: 0.5 }));
    expect(view.errors.map(({ message }) => message)).toEqual([
      expect.stringContaining('steps, more, opaque'),
      expect.stringContaining('effect is swirly'),
    ]);
  });

  it('gives `map` to a sampler, the right way up', async () => {
    const effect = 'uniform sampler2D luma;\nvec4 transition(vec2 uv) { return texture2D(luma, uv); }';
    const map = <ImageTexture src={toUrl} />;
    expect(maxDifference(await draw(between({ effect, map, progress: 0.5 })), to)).toBeLessThan(2);
  });
});
