import { BlurFilter, ColorTexture, ConvolutionFilter, ImageTexture, TrailFilter, VideoTexture } from 'undula';
import { expect, test } from 'vitest';
import { canvasIn } from '../page-probe.js';
import { pixelAt, psnr } from '../pixels.js';
import { colorName, quadrantsOf, UPRIGHT } from '../quadrants.js';
import { servedFile } from '../server-client.js';
import { draw, frames, mount, show, until } from '../show.js';

const IMAGE = '/fixtures/quadrants.png';
const slow = (path: string, delay: number) => servedFile(path, { cors: true, delay }).url;

test('a source that is replaced while its canvas is far away shows on coming back, with no error', async () => {
  const blurred = (key: string) => (
    <BlurFilter radius={1}>
      <ImageTexture key={key} src={IMAGE} />
    </BlurFilter>
  );
  const view = await show(blurred('first'));
  await view.settle();
  const live = canvasIn(view.root);
  view.root.style.marginTop = '500vh';
  await until(() => canvasIn(view.root) !== live);
  expect(canvasIn(view.root)).not.toBeNull();
  view.set(blurred('second'));
  await frames(2);
  expect(view.errors.map(({ message }) => message)).toEqual([]);
  const before = view.draws;
  view.root.style.marginTop = '';
  await until(() => view.draws > before);
  expect(quadrantsOf(view.pixels)).toBe(UPRIGHT);
});

test('a filter with memory that is at rest follows the removal and the reordering of its sources', async () => {
  const trail = (...colors: string[]) => (
    <TrailFilter>
      {colors.map((color) => (
        <ColorTexture key={color} color={color} />
      ))}
    </TrailFilter>
  );
  const view = await show(trail('red', 'lime', 'blue'), { paused: true });
  await frames(3);
  view.set(trail('red', 'lime'));
  await expect.poll(() => colorName(view.pixels)).toBe('green');
  await frames(3);
  view.set(trail('lime', 'red'));
  await expect.poll(() => colorName(view.pixels)).toBe('red');
});

test('a concealed poster does not show under the props that were meant for the next one', async () => {
  const video = (poster: string, radius: number) => (
    <BlurFilter radius={radius}>
      <VideoTexture src={slow('/fixtures/frames.mp4', 3000)} poster={poster} playing={false} />
    </BlurFilter>
  );
  const seen: string[] = [];
  const view = mount(video(IMAGE, 40), { onDraw: () => seen.push(`${pixelAt(view.pixels, 16, 12)}`) });
  await until(() => view.draws);
  const before = view.draws;
  view.set(video(slow('/fixtures/disc.png', 300), 0));
  await until(() => view.draws > before);
  expect(seen).not.toContain('255,0,0,255');
});

test.each([
  ['has not started', '/fixtures/frames.mp4'],
  ['has no file yet', null],
])('a snapshot waits for the poster of a video that %s, and no frame is blank', async (_, src) => {
  const seen: string[] = [];
  const video = <VideoTexture src={src} poster={slow(IMAGE, 400)} playing={false} />;
  const view = mount(video, { onDraw: () => seen.push(colorName(view.pixels)) });
  expect(quadrantsOf(await view.handle.readPixels())).toBe(UPRIGHT);
  expect(seen).not.toContain('clear');
});

test('a video whose `muted` and `loop` are null has their defaults', async () => {
  const view = await show(<VideoTexture src="/fixtures/frames-sound.mp4" muted={null} loop={null} />);
  const { muted, loop } = view.root.querySelector('video');
  expect([muted, loop]).toEqual([true, true]);
});

test('a kernel that goes between presets, arrays and mistakes draws what a fresh mount does', async () => {
  const steps = [
    { kernel: 'edge' },
    { kernel: [1, 2, 1, 2, 4, 2, 1, 2, 1], divisor: 32 },
    { kernel: 'gaussianBlur', divisor: 32 },
    { kernel: 'unsharp' },
    { kernel: 'sobelX', preserveAlpha: false },
    { kernel: 'sobelX', bias: 0.5 },
    { kernel: 'identity', divisor: 2 },
  ] as const;
  const convolved = (props) => (
    <ConvolutionFilter step={3} {...props}>
      <ImageTexture src={IMAGE} />
    </ConvolutionFilter>
  );
  const view = await show(convolved({}));
  for (const props of steps) {
    expect(psnr(await view.update(convolved(props)), await draw(convolved(props)))).toBeGreaterThan(50);
    if (props.kernel === 'unsharp') await view.update(convolved({ kernel: [1, 2] }));
  }
  expect(view.errors.map(({ code }) => code)).toEqual(['invalid-kernel']);
});
