import { defineTexture, ImageTexture, RippleMesh } from 'undula';
import { expect, onTestFinished, test } from 'vitest';
import { canvasIn, isPainted, loseContexts } from '../page-probe.js';
import { maxDifference, pixelAt } from '../pixels.js';
import { draw, frames, mount, show, until } from '../show.js';

const DAY = 86_400;
const ripple = (
  <RippleMesh segments={16}>
    <ImageTexture src="/fixtures/quadrants.png" />
  </RippleMesh>
);
const Sawtooth = defineTexture({ name: 'Sawtooth', color: 'return vec4(fract(time * 4.0), 0, 0, 1);' });

test('after 24 hours a shader still sees even steps of time', async () => {
  const view = await show(<Sawtooth />, { time: DAY });
  for (let step = 1; step <= 6; step++) {
    const [red] = pixelAt(await view.update(<Sawtooth />, { time: DAY + step / 240 }), 0, 0);
    expect(Math.abs(red - (255 * 4 * step) / 240)).toBeLessThanOrEqual(1);
  }
});

test('after 24 hours a ripple is where its formula puts it', async () => {
  const period = (2 * Math.PI) / 3;
  const late = await draw(ripple, { time: 0.3 + Math.ceil(DAY / period) * period });
  expect(maxDifference(late, await draw(ripple, { time: 0.3 }))).toBeLessThanOrEqual(1);
});

test.each([30, 60].flatMap((maxFps) => [60, 120, 144].map((hertz) => [maxFps, hertz])))(
  '`maxFps` %i on a %i Hz screen gives that rate',
  async (maxFps, hertz) => {
    const view = await show(<Sawtooth />, { maxFps, width: 2, height: 2 });
    // The screen is simulated by calling the frame callbacks with its timestamps, each a little off as real ones are.
    const real = window.requestAnimationFrame;
    const queue: FrameRequestCallback[] = [];
    window.requestAnimationFrame = (callback) => queue.push(callback);
    onTestFinished(() => {
      window.requestAnimationFrame = real;
      for (const callback of queue) requestAnimationFrame(callback);
    });
    await until(() => queue.length);
    const [start, before] = [performance.now(), view.draws];
    for (let frame = 1; frame <= 2 * hertz; frame++) {
      for (const callback of queue.splice(0)) callback(start + (1000 * frame) / hertz + 0.4 * Math.sin(frame));
    }
    expect(Math.abs(view.draws - before - 2 * maxFps)).toBeLessThanOrEqual(1);
  },
);

test('while a link is slow, nothing that would block is asked, and the stand-in stays', async () => {
  // Any engine can be made to look like one with a parallel compiler that takes its time.
  const COMPLETION_STATUS_KHR = 0x91b1;
  const gl = WebGL2RenderingContext.prototype;
  const real = { getExtension: gl.getExtension, getProgramParameter: gl.getProgramParameter };
  onTestFinished(() => void Object.assign(gl, real));
  let isSlow = true;
  const asked = new Set<number>();
  gl.getExtension = function (name: string) {
    return name === 'KHR_parallel_shader_compile' ? { COMPLETION_STATUS_KHR } : real.getExtension.call(this, name);
  };
  gl.getProgramParameter = function (program, name) {
    asked.add(name);
    return name === COMPLETION_STATUS_KHR ? !isSlow : real.getProgramParameter.call(this, program, name);
  };

  // Only a new context looks for the extension.
  await loseContexts();
  const view = mount(ripple);
  await until(() => asked.size);
  await frames(10);
  expect([...asked]).toEqual([COMPLETION_STATUS_KHR]);
  expect([view.root.dataset.state, canvasIn(view.root)]).toEqual(['loading', null]);
  expect(isPainted(view.root.querySelector('img'))).toBe(true);
  isSlow = false;
  await until(() => view.root.dataset.state === 'ready');
});
