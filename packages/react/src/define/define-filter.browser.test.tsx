import { BrightnessFilter, defineFilter, defineTexture, InvertFilter, SepiaFilter } from 'undula';
import { describe, expect, it } from 'vitest';
import { CHART, chart, expectToMap, mapped } from '../../../../test/color-chart.js';
import { probeGl } from '../../../../test/gl-probe.js';
import { makePixels, maxDifference, pixelAt } from '../../../../test/pixels.js';
import { draw, frames, show, until } from '../../../../test/show.js';

const TintFilter = defineFilter({
  name: 'TintFilter',
  props: {
    /** The colour to lean towards. */
    tint: { type: 'color', default: 'orange' },
    /** 0 leaves the picture alone. */
    amount: { type: 'number', default: 0.5, min: 0, max: 1, neutral: 0 },
  },
  color: `return vec4(mix(color.rgb, tint.rgb, amount), color.a);`,
});

const Black = defineTexture({ name: 'Black', color: 'return vec4(0, 0, 0, 1);' });
const colorOf = async (picture, options?) => pixelAt(await draw(picture, options), 0, 0);

describe('defineFilter', () => {
  it('makes a colour filter from a schema and one line', async () => {
    await expectToMap(<TintFilter />, ([r, g, b]) => [(r + 1) / 2, (g + 165 / 255) / 2, b / 2]);
    await expectToMap(<TintFilter tint="#00f" amount={9} />, () => [0, 0, 1]);
  });

  it('fuses with built-in filters, and takes a new value with no link and no allocation', async () => {
    const picture = (amount: number) => (
      <SepiaFilter>
        <TintFilter amount={amount}>
          <InvertFilter>{chart}</InvertFilter>
        </TintFilter>
      </SepiaFilter>
    );
    const view = await show(picture(0.2));
    const { draws, pixels } = view;
    const gl = probeGl();
    view.set(picture(0.9));
    await until(() => view.draws > draws);
    expect(gl).toMatchObject({ draws: 1, links: 0, allocations: 0, uploads: 0 });
    expect(maxDifference(view.pixels, pixels)).toBeGreaterThan(50);
  });

  it('meets a neutral colour in any notation, and only once it has glided there', async () => {
    // It blackens the picture for as long as it runs.
    const MarkFilter = defineFilter({
      name: 'MarkFilter',
      props: { tint: { type: 'color', default: 'red', neutral: 'white' } },
      color: 'return vec4(0, 0, 0, 1);',
    });
    const marked = (props: object) => <MarkFilter {...props}>{chart}</MarkFilter>;
    const view = await show(marked({ tint: '#fff' }));
    expect(maxDifference(view.pixels, CHART)).toBe(0);
    await view.update(marked({}));
    expect(pixelAt(await view.update(marked({ tint: 'white', ease: 60 })), 40, 30)).toEqual([0, 0, 0, 255]);
    expect(maxDifference(await view.update(marked({ tint: 'rgb(255 255 255)' })), CHART)).toBe(0);
  });

  it('makes a warp, and reads outside the picture by its edge prop', async () => {
    const ShiftFilter = defineFilter({
      name: 'ShiftFilter',
      props: {
        by: { type: 'length', default: 10 },
        edge: { type: 'enum', options: ['clamp', 'wrap', 'mirror', 'transparent'], default: 'clamp' },
      },
      warp: 'return uv - vec2(by, 0) / size;',
    });
    const outside = { clamp: () => 0, wrap: (x) => x + 64, mirror: (x) => -1 - x, transparent: () => undefined };
    for (const [edge, column] of Object.entries(outside)) {
      const truth = makePixels(64, 48, (x, y) => {
        const from = x < 10 ? column(x - 10) : x - 10;
        return from === undefined ? [0, 0, 0, 0] : pixelAt(CHART, from, y);
      });
      const drawn = await draw(<ShiftFilter edge={edge as never}>{chart}</ShiftFilter>);
      expect(maxDifference(drawn, truth), edge).toBeLessThanOrEqual(1);
    }
  });

  it('makes a sampling filter, whose source is premultiplied', async () => {
    const AlphaAsGreen = defineFilter({ name: 'AlphaAsGreen', sample: 'return vec4(source(uv).ra, 0, 1);' });
    await expectToMap(<AlphaAsGreen />, ([r, , , a]) => [r * a, a, 0, 1]);
  });

  it('keeps a result that is no colour from spoiling what follows', async () => {
    const Wild = defineFilter({
      name: 'Wild',
      props: { zero: { type: 'number', default: 0 } },
      color: 'return vec4(zero / zero, 1.0 / zero, -7.0, 9.0);',
    });
    const [red, ...rest] = await colorOf(
      <BrightnessFilter amount={0.4}>
        <Wild>
          <Black />
        </Wild>
      </BrightnessFilter>,
    );
    expect(red).toBeLessThanOrEqual(102);
    expect(rest).toEqual([102, 0, 255]);
  });

  it('gives the twin its stand-in, and veils what a concealing filter hides', async () => {
    const color = 'return color.bgra;';
    const props = { amount: { type: 'number', default: 0.25 } } as const;
    const Swap = defineFilter({ name: 'Swap', props, color, standIn: ({ amount }) => `sepia(${amount})` });
    const Censor = defineFilter({ name: 'Censor', color, conceals: true });
    const { root } = await show(
      <Censor>
        <Swap>{chart}</Swap>
      </Censor>,
    );
    const filterOf = (name: string) => root.querySelector<HTMLElement>(`[data-undula="${name}"]`).style.filter;
    expect(filterOf('Swap')).toBe('sepia(0.25)');
    expect(filterOf('Censor')).toContain('blur(');
  });

  it('gives zeros for absent props that have no default, and not the values of another use', async () => {
    const Bare = defineFilter({
      name: 'Bare',
      props: {
        tint: { type: 'color' },
        turn: { type: 'angle' },
        on: { type: 'boolean' },
        list: { type: 'colors', max: 2 },
      },
      color: 'return vec4(tint.r + list[0].r + float(listCount), turn + 0.2, on, 1);',
    });
    const given = (
      <Bare tint="red" turn={90} on list={['red']}>
        {chart}
      </Bare>
    );
    const pixels = await draw(
      <>
        {given}
        <Bare>{chart}</Bare>
      </>,
    );
    expect(pixelAt(pixels, 0, 0)).toEqual([0, 51, 0, 255]);
  });

  it.each([
    ['int', 3, 'given'],
    ['uint', 3, 'given'],
    ['bool', true, '3 * int(given)'],
    ['ivec2', [-1, 4], 'given.x + given.y'],
    ['uvec3', [0, 1, 2], 'given.y + given.z'],
    ['bvec2', [0, 1], 'int(given.x) + 3 * int(given.y)'],
    ['int[3]', [9, 1, 2], 'given[1] + given[2]'],
    ['float[2]', [1, 2], 'given[0] + given[1]'],
    ['ivec2[2]', [9, 1, 2, 9], 'given[0].y + given[1].x'],
    ['mat2x2', [9, 1, 2, 9], 'given[0].y + given[1].x'],
    ['mat2x3', [9, 9, 1, 2, 9, 9], 'given[0].z + given[1].x'],
    ['mediump uvec2', [1, 2], 'given.x + given.y'],
  ])('sets a uniform of type %s', async (type, value, three) => {
    const Typed = defineFilter({
      name: 'Typed',
      uniforms: { given: { type, value: () => value } },
      color: `return vec4(float(${three}) / 15.0, 0, 0, 1);`,
    });
    expect(pixelAt(await draw(<Typed>{chart}</Typed>), 0, 0)).toEqual([51, 0, 0, 255]);
  });

  it('takes uniforms worked out from the props, and picks its code by shape', async () => {
    const Power = defineFilter({
      name: 'Power',
      props: { times: { type: 'number', default: 2 }, percent: { type: 'number', default: 50 } },
      uniforms: { share: { type: 'float', value: ({ percent }) => percent / 100 } },
      shape: ({ times }) => Math.round(times),
      code: (times) => ({ color: `return vec4(color.rgb${' * color.rgb'.repeat(times - 1)} * share, color.a);` }),
    });
    const view = await show(<Power>{chart}</Power>);
    const truth = mapped(CHART, (color) => color.slice(0, 3).map((c) => 0.8 * c ** 3));
    expect(
      maxDifference(
        await view.update(
          <Power times={3} percent={80}>
            {chart}
          </Power>,
        ),
        truth,
      ),
    ).toBeLessThan(1);
  });
});

describe('each type of prop', () => {
  it.each([
    ['number', { default: 0 }, 0.2, 'vec3(value)', [51, 51, 51]],
    ['length', { default: 0 }, 16, 'vec3(value / size.x, value * pixelRatio / resolution.x, 0)', [64, 64, 0]],
    ['angle', { default: 0 }, 36, 'vec3(value / PI, 0, 0)', [51, 0, 0]],
    ['point', { default: [0, 0] }, [0.2, 0.4], 'vec3(value, 0)', [51, 102, 0]],
    ['vector', { default: [0, 0, 0] }, [0.2, 0.4, 0.6], 'value', [51, 102, 153]],
    ['color', { default: 'red' }, 'hsl(120 100% 20% / 0.2)', 'value.rga', [0, 102, 51]],
    [
      'colors',
      { default: ['red'], max: 4 },
      ['red', '#003'],
      'vec3(value[0].r, value[1].b, float(valueCount) / 5.0)',
      [255, 51, 102],
    ],
    ['boolean', { default: false }, true, 'vec3(value ? 1 : 0)', [255, 255, 255]],
    ['enum', { default: 'a', options: ['a', 'b', 'c'] }, 'c', 'vec3(value) / 5.0', [102, 102, 102]],
    [
      'picture',
      {},
      <TintFilter tint="#f60" amount={1}>
        <Black />
      </TintFilter>,
      'value(uv).rgb',
      [255, 102, 0],
    ],
  ])('%s reaches the GLSL', async (type, spec, value, glsl, expected) => {
    const Probe = defineFilter({
      name: 'Probe',
      props: { value: { type, ...spec } as never },
      color: `return vec4(${glsl}, 1);`,
    });
    expect(
      await colorOf(
        <Probe value={value as never}>
          <Black />
        </Probe>,
        { dpr: 2 },
      ),
    ).toEqual([...expected, 255]);
  });

  it.each([
    ['number', { default: 0.2 }, '0.5); discard; (1'],
    ['point', { default: [0.2, 0.2] }, [0.5]],
    ['color', { default: '#333' }, 'reddish'],
    ['enum', { default: 'b', options: ['a', 'b'] }, 'z'],
  ])('%s refuses a wrong value by name, and uses its default', async (type, spec, value) => {
    const color = `return vec4(vec3(vec4(value${type === 'point' ? '.x' : ''}).x / ${type === 'enum' ? 5 : 1}.0), 1);`;
    const Probe = defineFilter({ name: 'Probe', props: { value: { type, ...spec } as never }, color });
    const view = await show(
      <Probe value={value as never}>
        <Black />
      </Probe>,
    );
    expect(view.errors).toMatchObject([
      { code: 'invalid-prop', component: 'Probe', message: expect.stringContaining('value is') },
    ]);
    expect(pixelAt(view.pixels, 0, 0)).toEqual([51, 51, 51, 255]);
  });

  it('reads a picture that was not given as transparent', async () => {
    const Probe = defineFilter({
      name: 'Probe',
      props: { mask: { type: 'picture' } },
      color: 'return 1.0 - mask(uv);',
    });
    expect(
      await colorOf(
        <Probe>
          <Black />
        </Probe>,
      ),
    ).toEqual([255, 255, 255, 255]);
  });
});

describe('names', () => {
  /** Each adds `LEVEL` levels of 255 to red, by way of a name that the other declares differently. */
  it.each([
    ['a function', 'float level() { return LEVEL; }', 'float added = level();'],
    ['overloads', 'float f(float x) { return x; } float f(vec2 p) { return f(p.x); }', 'float added = f(vec2(LEVEL));'],
    ['constants', 'const float A = LEVEL, B[2] = float[2](0.0, A);', 'float added = B[1];'],
    ['a variable', 'float total; void add() { total = LEVEL; }', 'add(); float added = total;'],
    ['a macro', '#define K LEVEL\n#define TWICE(x) (2.0 * x)', 'float added = TWICE(K) - K;'],
    ['a macro in the body', '', '#define K LEVEL\nfloat added = K;'],
    ['a guarded macro', '#ifndef K\n#define K LEVEL\n#endif', 'float added = K;'],
    [
      'a struct',
      'struct Ray { float amount, f; }; float f(Ray r) { return r.amount + r.f; }',
      'float added = f(Ray(LEVEL, 0.0));',
    ],
    ['a struct with its variable', 'struct Ray { float x; } ray;', 'ray.x = LEVEL; float added = ray.x;'],
    [
      'the kit’s own names',
      'const float PI = LEVEL; float premultiply(float size) { return size; }',
      'float added = premultiply(PI);',
    ],
  ])('two effects may share %s, and still fuse', async (_, helpers, body) => {
    const [First, Second] = ['10.0', '40.0'].map((level) =>
      defineFilter({
        name: 'Same',
        props: { amount: { type: 'number', default: 1 } },
        helpers: helpers.replaceAll('LEVEL', level),
        color: `${body.replaceAll('LEVEL', level)}\nreturn color + vec4(added * amount / 255.0, 0, 0, 0);`,
      }),
    );
    const gl = probeGl();
    expect(
      await colorOf(
        <>
          <Black />
          <First />
          <Second amount={2} />
          <First amount={3} />
        </>,
      ),
    ).toEqual([120, 0, 0, 255]);
    expect(gl.draws).toBe(1);
  });

  it('a prop may be named like a swizzle, a built-in function, a reserved word or a name in scope', async () => {
    const names = ['r', 'x', 'rgb', 'a', 'step', 'mix', 'length', 'texture', 'filter', 'input', 'main', 'size', 'time'];
    const Awkward = defineFilter({
      name: 'Awkward',
      props: Object.fromEntries(names.map((name, at) => [name, { type: 'number', default: at + 1 }])),
      color: `
        float sum = ${names.join(' + ')};
        return vec4(mix(color.rgb, vec3(sum / 255.0), step(0.5, length(color.a))) + color.r * uv.x, color.a);
      `,
    });
    const view = await show(
      <Awkward>
        <Black />
      </Awkward>,
    );
    expect(view.errors).toEqual([]);
    expect(pixelAt(view.pixels, 0, 0)).toEqual([91, 91, 91, 255]);
  });
});

describe('defineTexture', () => {
  it('gives straight colour for uv from the top left, and fuses with the filters on it', async () => {
    const Ramp = defineTexture({ name: 'Ramp', color: 'return vec4(uv, 1, 0.6);' });
    const gl = probeGl();
    const drawn = await draw(
      <InvertFilter>
        <Ramp />
      </InvertFilter>,
    );
    expect(
      maxDifference(
        drawn,
        mapped(CHART, (_, [u, v]) => [1 - u, 1 - v, 0, 0.6]),
      ),
    ).toBeLessThanOrEqual(1.5);
    expect(gl.draws).toBe(1);
  });

  const Clock = defineTexture({
    name: 'Clock',
    props: { speed: { type: 'number', default: 1, clock: true } },
    color: 'return vec4(fract(time), 0, 0, 1);',
  });

  it('has the canvas’s time, scaled by a clock prop', async () => {
    expect(await colorOf(<Clock speed={2} />, { time: 3.1 })).toEqual([51, 0, 0, 255]);
  });

  it('draws on while it uses time, and sleeps at speed 0 without a jump', async () => {
    const view = await show(<Clock speed={0.2} />);
    await until(() => pixelAt(view.pixels, 0, 0)[0] > 5);
    const [before] = pixelAt(view.pixels, 0, 0);
    const [after] = pixelAt(await view.update(<Clock speed={0} />), 0, 0);
    expect(after).toBe(before);
    const { draws } = view;
    await frames(5);
    expect(view.draws).toBe(draws);
  });
});
