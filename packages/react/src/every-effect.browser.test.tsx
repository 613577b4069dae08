import type { ReactNode } from 'react';
import * as undula from 'undula';
import { describe, expect, it } from 'vitest';
import { spyOn } from '../../../test/gl-probe.js';
import { loadPixels, makePixels, maxDifference, pixelAt, psnr, urlOf, type Pixels } from '../../../test/pixels.js';
import { mount, until, type ShowOptions } from '../../../test/show.js';

const { ImageTexture } = undula;

/** Every filter, and every texture that is generated and not fitted from media. */
const EFFECTS = (Object.values(undula) as any[])
  .filter(
    ({ definition: { role, name, props } = {} as any }) => role === 'filter' || (/Texture$/.test(name) && !props.fit),
  )
  .map((Effect) => [Effect.definition.name, Effect]);

/** What an effect cannot show itself without. */
const NEEDS = { LutFilter: { src: '/fixtures/turn.cube' } };
/** These rightly leave a picture as it is until something moves, or until they are told what to do. */
const AT_REST = ['WaterFilter', 'TrailFilter', 'TransformFilter', 'Layer', 'Transition'];
/** Stands for the end of a number that has none. */
const HUGE = 1e4;

const [WIDTH, HEIGHT] = [64, 48];
const photograph = await loadPixels('/media/colosseum.webp', WIDTH, HEIGHT);
/** A photograph with a highlight, a patch of green screen and a transparent corner, so every filter has work to do. */
const SCENE = makePixels(WIDTH, HEIGHT, (x, y) => {
  if (Math.hypot(x - 20, y - 20) < 4) return [255, 255, 255];
  if (x < 12 && y > 36) return [0, 177, 64];
  return x > 50 && y > 36 ? [0, 0, 0, 0] : pixelAt(photograph, x, y);
});
const scene = <ImageTexture src={urlOf(SCENE)} />;
const doubled = makePixels(2 * WIDTH, 2 * HEIGHT, (x, y) => pixelAt(SCENE, x / 2, y / 2));
const sharpScene = <ImageTexture src={urlOf(doubled)} />;
const nothing = <ImageTexture src={urlOf(new ImageData(WIDTH, HEIGHT))} />;

const isNumber = ({ type }) => /^(number|length|angle)$/.test(type);
const coverage = ({ data }: ImageData) =>
  data.reduce((sum, level, at) => sum + (at % 4 === 3 ? level : 0), 0) / 255 / (data.length / 4);

/** The values at the ends of a prop, and 0 if that lies between. */
function extremesOf(spec): unknown[] {
  const { type, min = -HUGE, max = HUGE } = spec;
  if (isNumber(spec)) return min < 0 && max > 0 ? [min, 0, max] : [min, max];
  if (type === 'point')
    return [
      [0, 0],
      [-HUGE, HUGE],
    ];
  if (type === 'vector')
    return [
      [0, 0, 0],
      [HUGE, -HUGE, HUGE],
    ];
  if (type === 'color') return ['transparent'];
  if (type === 'colors') return [['red'], Array(spec.max).fill('blue')];
  if (type === 'picture') return [scene];
  return type === 'boolean' ? [true, false] : (spec.options ?? []);
}

/** The mean of each sixteenth of a picture, premultiplied over black. */
function coarse(image: Pixels): Pixels {
  const [width, height] = [image.width / 4, image.height / 4];
  return makePixels(4, 4, (column, row) => {
    const sum = [0, 0, 0];
    for (let at = 0; at < width * height; at++) {
      const color = pixelAt(image, column * width + (at % width), row * height + at / width);
      for (const c of [0, 1, 2]) sum[c] += (color[c] * color[3]) / 255 / (width * height);
    }
    return sum;
  });
}

/** Watches the real calls for a GL error, or a uniform that is not a finite number. */
function watchGl() {
  const contexts = new Set<WebGL2RenderingContext>();
  const faults = new Set<string>();
  const { prototype } = WebGL2RenderingContext;
  spyOn(prototype, 'useProgram', (_, __, gl) => contexts.add(gl));
  for (const name of Object.getOwnPropertyNames(prototype).filter((key) => /^uniform(\d|Matrix)/.test(key))) {
    spyOn(prototype, name, (_, args) => {
      const value = args.at(-1);
      if (!(typeof value === 'object' ? [...value] : [+value]).every(Number.isFinite)) faults.add(`${name}(${value})`);
    });
  }
  return { contexts, faults: () => [...faults, ...[...contexts].map((gl) => gl.getError()).filter(Boolean)] };
}

/** All of an effect's cases are on the page at once, so that they share their frames. */
function open(picture: ReactNode, options?: ShowOptions) {
  return mount(picture, { time: 1.5, width: WIDTH, height: HEIGHT, style: { position: 'fixed', top: 0 }, ...options });
}

const allReady = (views) => until(() => views.every(({ root }) => root.dataset.state !== 'loading'));
const problemsOf = ({ root, errors }) => [
  ...errors.map(({ message }) => message),
  ...(root.dataset.state === 'ready' ? [] : ['not ready']),
];

it('finds the effects', () => {
  expect(EFFECTS.map(([name]) => name)).toEqual(expect.arrayContaining(['SepiaFilter', 'BlurFilter', 'NoiseTexture']));
});

describe.each(EFFECTS)('%s', (name, Effect) => {
  const isFilter = Effect.definition.role === 'filter';
  const specs = Object.entries<any>(Effect.definition.props);
  const picture = (props = {}, input = scene) => (
    <Effect {...NEEDS[name]} {...props}>
      {isFilter ? input : undefined}
    </Effect>
  );

  it('takes the ends of every prop', async () => {
    const gl = watchGl();
    const cases = specs.flatMap(([prop, spec]) =>
      extremesOf(spec)
        .filter((value) => value !== spec.default)
        .map((value) => ({ prop, spec, value, view: open(picture({ [prop]: value }), { width: 32, height: 24 }) })),
    );
    await allReady(cases.map(({ view }) => view));
    for (const { prop, spec, value, view } of cases) {
      const label = `${prop} at ${spec.type === 'picture' ? 'a picture' : value}`;
      expect.soft(problemsOf(view), label).toEqual([]);
      if (typeof value !== 'number' || !view.pixels || coverage(view.pixels)) continue;
      // A division by zero in a shader shows as an empty picture, where a value just beside gives a full one.
      const beside = open(picture({ [prop]: value + (value === spec.max ? -1e-3 : 1e-3) }), { width: 32, height: 24 });
      await allReady([beside]);
      expect.soft(coverage(beside.pixels), `${label} is empty`).toBeLessThan(0.1);
    }
    expect(gl.faults()).toEqual([]);
  });

  it('takes NaN, transparent input, pixel ratio 2, one pixel and a lost context', async () => {
    const gl = watchGl();
    const notNumbers = Object.fromEntries(
      specs.flatMap(([prop, spec]) => {
        const value = isNumber(spec) ? NaN : { point: [NaN, 0], vector: [0, 0, NaN] }[spec.type];
        return value === undefined ? [] : [[prop, value]];
      }),
    );
    const neutrals = specs.filter(([, spec]) => spec.neutral !== undefined).map(([prop, spec]) => [prop, spec.neutral]);
    const refused = open(picture(notNumbers));
    const views = {
      plain: open(picture()),
      sharp: open(picture({}, sharpScene), { dpr: 2 }),
      onePixel: open(picture(), { width: 1, height: 1 }),
      ...(isFilter && { transparent: open(picture({}, nothing)), disabled: open(picture({ enabled: false })) }),
      ...(isFilter && neutrals.length && { neutral: open(picture(Object.fromEntries(neutrals))) }),
    };
    await allReady([refused, ...Object.values(views)]);
    for (const [label, view] of Object.entries(views)) expect(problemsOf(view), label).toEqual([]);
    const { pixels } = views.plain;

    expect.soft(coverage(pixels), 'the default shows something').toBeGreaterThan(0.02);
    if (isFilter && !AT_REST.includes(name)) {
      expect.soft(maxDifference(pixels, SCENE), 'the default changes the picture').toBeGreaterThan(3);
    }
    expect.soft(refused.errors.map(({ code }) => code)).toEqual(Object.keys(notNumbers).map(() => 'invalid-prop'));
    expect.soft(maxDifference(refused.pixels, pixels), 'NaN gives the default').toBeLessThanOrEqual(1);
    expect.soft(psnr(coarse(views.sharp.pixels), coarse(pixels)), 'the same at pixel ratio 2').toBeGreaterThan(30);
    expect.soft(views.onePixel.pixels.data).toHaveLength(4);
    if (views.transparent) expect.soft(coverage(views.transparent.pixels), 'transparent stays so').toBe(0);
    for (const label of ['disabled', 'neutral'].filter((key) => key in views)) {
      expect.soft(maxDifference(views[label].pixels, SCENE), label).toBeLessThanOrEqual(1);
    }
    expect(gl.faults()).toEqual([]);

    for (const view of [refused, ...Object.values(views)]) if (view !== views.plain) view.unmount();
    gl.contexts.clear();
    await views.plain.settle();
    const [context] = gl.contexts;
    const switcher = context.getExtension('WEBGL_lose_context');
    switcher.loseContext();
    await until(() => views.plain.root.dataset.state === 'fallback');
    const { draws } = views.plain;
    switcher.restoreContext();
    await until(() => views.plain.draws > draws);
    expect(problemsOf(views.plain)).toEqual([]);
    expect(maxDifference(views.plain.pixels, pixels), 'after a lost context').toBeLessThanOrEqual(1);
  });
});
