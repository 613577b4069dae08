import { defineMultiPassFilter, defineTexture, InvertFilter } from 'undula';
import { describe, expect, it } from 'vitest';
import { CHART, chart, drawOn, expectToMap } from '../../../../test/color-chart.js';
import { probeGl } from '../../../../test/gl-probe.js';
import { makePixels, maxDifference, pixelAt } from '../../../../test/pixels.js';
import { draw, frames, show, until } from '../../../../test/show.js';

const Flat = defineTexture({ name: 'Flat', props: { fill: { type: 'color', default: 'red' } }, color: 'return fill;' });

describe('defineMultiPassFilter', () => {
  it('feeds each pass the one before, and fuses a colour filter onto the last', async () => {
    const along = (offset: string) => ({ sample: `return (source(uv) + source(uv + ${offset} / size)) / 2.0;` });
    const Box = defineMultiPassFilter({ name: 'Box', passes: () => [along('vec2(1, 0)'), along('vec2(0, 1)')] });
    const colorAt = (x: number, y: number) => pixelAt(CHART, Math.min(x, 63), Math.min(y, 47) % 40);
    const truth = makePixels(64, 48, (x, y) =>
      [0, 1, 2].map(
        (c) => 255 - (colorAt(x, y)[c] + colorAt(x + 1, y)[c] + colorAt(x, y + 1)[c] + colorAt(x + 1, y + 1)[c]) / 4,
      ),
    );
    const Both = ({ children = null }) => (
      <InvertFilter>
        <Box>{children}</Box>
      </InvertFilter>
    );
    const gl = probeGl();
    expect(maxDifference(await drawOn(<Both />, colorAt), truth)).toBeLessThanOrEqual(1);
    expect(gl.draws).toBe(2);
  });

  it('reads the input as original, and an earlier pass by its name', async () => {
    const Pick = defineMultiPassFilter({
      name: 'Pick',
      passes: () => [
        { name: 'turned', color: 'return color.gbra;' },
        { color: 'return color.gbra;' },
        { sample: 'return vec4(source(uv).r, turned(uv).r, original(uv).ra);' },
      ],
    });
    await expectToMap(<Pick />, ([r, g, b]) => [b, g, r]);
  });

  it('draws a scaled pass at that size', async () => {
    const Small = defineMultiPassFilter({
      name: 'Small',
      passes: () => [{ scale: [0.25, 0.5], sample: 'return vec4(resolution, size.x, 255) / 255.0;' }],
    });
    expect(pixelAt(await draw(<Small>{chart}</Small>), 9, 9)).toEqual([16, 24, 64, 255]);
  });

  it('keeps signed and large numbers in a raw float pass', async () => {
    const Signed = defineMultiPassFilter({
      name: 'Signed',
      passes: () => [
        { raw: true, float: true, sample: 'return source(uv) * -8.0;' },
        { sample: 'return source(uv) / -8.0;' },
      ],
    });
    await expectToMap(<Signed />, (color) => color);
  });

  it('takes as many passes as its shape says', async () => {
    const Dim = defineMultiPassFilter({
      name: 'Dim',
      props: { times: { type: 'number', default: 1 } },
      shape: ({ times }) => Math.round(times),
      passes: (times) => Array(times).fill({ sample: 'return source(uv) - vec4(0.2, 0, 0, 0);' }),
    });
    const view = await show(
      <Dim>
        <Flat />
      </Dim>,
    );
    expect(
      pixelAt(
        await view.update(
          <Dim times={3}>
            <Flat />
          </Dim>,
        ),
        0,
        0,
      ),
    ).toEqual([102, 0, 0, 255]);
    expect(
      pixelAt(
        await view.update(
          <Dim times={0}>
            <Flat />
          </Dim>,
        ),
        0,
        0,
      ),
    ).toEqual([255, 0, 0, 255]);
  });

  it('remembers earlier frames', async () => {
    const Lightest = defineMultiPassFilter({
      name: 'Lightest',
      passes: () => [{ memory: true, sample: 'return max(source(uv), previous(uv));' }],
    });
    const view = await show(
      <Lightest>
        <Flat />
      </Lightest>,
    );
    expect(
      pixelAt(
        await view.update(
          <Lightest>
            <Flat fill="#003" />
          </Lightest>,
        ),
        0,
        0,
      ),
    ).toEqual([255, 0, 51, 255]);
  });

  it('runs its state’s life cycle, hands out its handle, and sleeps once it stops moving', async () => {
    const calls = [];
    const Flash = defineMultiPassFilter({
      name: 'Flash',
      setup: ({ invalidate, keepMoving }) => {
        const state = {
          framesLeft: 0,
          start: () => (calls.push('start'), () => void calls.push('stop')),
          update() {
            if (!state.framesLeft) return;
            state.framesLeft--;
            keepMoving();
          },
          handle: { fire: () => ((state.framesLeft = 4), invalidate()) },
        };
        return state;
      },
      passes: () => [
        {
          uniforms: { glow: { type: 'float', value: (_, { state }) => state.framesLeft / 5 } },
          color: 'return color + vec4(0, glow, 0, 0);',
        },
      ],
    });
    const ref = { current: null };
    const greens = [];
    const view = await show(
      <Flash ref={ref}>
        <Flat />
      </Flash>,
    );
    view.set(
      <Flash ref={ref}>
        <Flat />
      </Flash>,
      { onDraw: () => greens.push(pixelAt(view.pixels, 0, 0)[1]) },
    );
    ref.current.fire();
    await until(() => greens.at(-1) === 0);
    await frames(5);
    expect(greens).toEqual([153, 102, 51, 0]);
    view.unmount();
    await expect.poll(() => calls).toEqual(['start', 'stop']);
  });
});
