import { defineFilter, defineMultiPassFilter, defineTexture, InvertFilter } from 'undula';
import { describe, expect, it } from 'vitest';
import { pixelAt } from '../../../../test/pixels.js';
import { show, sleep, until } from '../../../../test/show.js';

const Red = defineTexture({ name: 'Red', color: 'return vec4(1, 0, 0, 1);' });
const [RED, GREEN, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];
const colorOf = (view) => pixelAt(view.pixels, 0, 0);

/** Between two other filters, so that its code lies in the middle of a fused shader. */
const between = (Filter, props = {}) => (
  <>
    <Red />
    <InvertFilter />
    <Filter {...props} />
    <InvertFilter />
  </>
);

describe('a mistake in a user’s GLSL', () => {
  it.each([
    [{ color: 'float a = amount;\n/* two\nlines */ // é\nreturn colour * a;' }, /line 4 of its body: .*colour/],
    [{ color: '\r\n\r\nreturn color * 2;' }, /line 3 of its body/],
    [
      { helpers: '#define K 2.0\nfloat f() {\n  return K * amuont;\n}', color: 'return color * f();' },
      /line 3 of its helpers: .*amuont/,
    ],
    [{ helpers: 'float f() { return 1.0; }', warp: '\nreturn uv * f(amount);' }, /line 2 of its body: 'f'/],
    [{ sample: 'vec4 seen = source(uv)\nreturn seen;' }, /line 2 of its body/],
    [{ color: 'if (amount > 0.0) {\nreturn color;' }, /of its body/],
    [{ color: 'color *= 0.5;' }, /of its body/],
    [{ color: 'return color;', warp: 'return uv;' }, /exactly one of color, warp and sample/],
    [{}, /exactly one of color, warp and sample/],
  ])('is reported once at its own line, and its neighbours keep working: %j', async (code, message) => {
    const Faulty = defineFilter({ name: 'Faulty', props: { amount: { type: 'number', default: 1 } }, ...code });
    const view = await show(between(Faulty));
    await view.settle();
    expect(view.errors).toMatchObject([
      { code: 'shader-failed', component: 'Faulty', message: expect.stringMatching(message) },
    ]);
    expect(view.errors[0].message).not.toMatch(/U\d|undula[A-Z]/);
    expect(colorOf(view)).toEqual(RED);
  });

  it('is reported for a texture and for any pass', async () => {
    const Texture = defineTexture({ name: 'Texture', color: '\nreturn nothing;' });
    const Passes = defineMultiPassFilter({
      name: 'Passes',
      passes: () => [{ sample: '\n\nreturn nothing;' }, { sample: 'return source(uv);' }],
    });
    const view = await show(
      <>
        <Passes>
          <Red />
        </Passes>
        <Texture />
      </>,
    );
    expect(view.errors.map(({ message }) => /<\w+>: line \d/.exec(message)?.[0]).sort()).toEqual([
      '<Passes>: line 3',
      '<Texture>: line 2',
    ]);
    expect(colorOf(view)).toEqual(RED);
  });

  it('never uncovers what a concealing filter hides', async () => {
    const Censor = defineFilter({ name: 'Censor', conceals: true, color: 'return nothing;' });
    const Blue = defineTexture({ name: 'Blue', color: 'return vec4(0, 0, 1, 1);' });
    expect(
      colorOf(
        await show(
          <>
            <Blue />
            <Censor>
              <Red />
            </Censor>
          </>,
        ),
      ),
    ).toEqual(BLUE);
  });

  it('leaves the last good picture while code that comes from a prop is wrong', async () => {
    const Typed = defineFilter({
      name: 'Typed',
      props: { text: { type: 'data', default: '' } },
      shape: ({ text }) => text,
      code: (color) => ({ color }),
    });
    const view = await show(between(Typed, { text: 'return color.grba;' }));
    for (const [at, text] of ['return color.b', 'return color.bg'].entries()) {
      await view.update(between(Typed, { text }));
      expect([view.errors.length, colorOf(view)]).toEqual([at + 1, GREEN]);
    }
    await view.update(between(Typed, { text: 'return color.bgra;' }));
    expect(colorOf(view)).toEqual(BLUE);
  });

  // Saving a file makes a new component of the same name, which is mounted in place of the old one.
  it('leaves the last good picture, still following its props, under hot reload', async () => {
    const saved = (color: string) =>
      defineFilter({ name: 'Edited', props: { amount: { type: 'number', default: 1 } }, color });
    const seen = new Set<string>();
    const view = await show(between(saved('return mix(color, color.grba, amount);')));
    view.set(between(saved('return mix(color, color.bgra, amount')), { onDraw: () => seen.add(`${colorOf(view)}`) });
    await until(() => view.errors.length);
    const StillWrong = saved('return mix(color, color.bgra, amount)');
    await view.update(between(StillWrong));
    expect([...seen]).toEqual([`${GREEN}`]);
    expect(view.errors.map(({ code }) => code)).toEqual(['shader-failed', 'shader-failed']);
    expect(view.root.dataset.state).toBe('ready');

    await view.update(between(StillWrong, { amount: 0 }));
    expect(colorOf(view)).toEqual(RED);
    await view.update(between(saved('return mix(color, color.bgra, amount);')));
    expect(colorOf(view)).toEqual(BLUE);
    expect(view.errors).toHaveLength(2);
  });

  it('starts the last good effect in place of the wrong one, and stops each once', async () => {
    const running: string[] = [];
    const saved = (version: string, color: string) =>
      defineFilter({
        name: 'Edited',
        color,
        setup: () => ({
          start: () => (running.push(version), () => void running.splice(running.indexOf(version), 1)),
        }),
      });
    const view = await show(between(saved('good', 'return color.grba;')));
    await view.settle();
    await view.update(between(saved('wrong', 'return colour;')));
    await sleep(400);
    expect(running).toEqual(['good']);
    view.unmount();
    await until(() => !running.length);
  });
});
