import { Activity, createRef, StrictMode } from 'react';
import { ConvolutionFilter, RippleMesh, VideoTexture } from 'undula';
import { expect, onTestFinished, test, vi } from 'vitest';
import { drawsOver } from '../../../../test/activity.js';
import { quadrantStream } from '../../../../test/cameras.js';
import { probeGl } from '../../../../test/gl-probe.js';
import { pixelAt, pixelsOf } from '../../../../test/pixels.js';
import { colorName, frameIndexOf, MIRRORED, quadrantsOf, UPRIGHT } from '../../../../test/quadrants.js';
import { servedFile } from '../../../../test/server-client.js';
import { draw, mount, show, until } from '../../../../test/show.js';

const QUADRANTS = '/fixtures/quadrants.mp4';
const FRAMES = '/fixtures/frames.mp4';
const middleOfFrame = (index: number) => (index + 0.5) / 30;

test.each(['mp4', 'webm'])('the first example shows an .%s the right way up, in StrictMode', async (extension) => {
  const onLoad = vi.fn();
  const view = await show(
    <RippleMesh amplitude={0.05} frequency={5} speed={3}>
      <ConvolutionFilter kernel="sharpen">
        <VideoTexture src={`/fixtures/quadrants.${extension}`} onLoad={onLoad} />
      </ConvolutionFilter>
    </RippleMesh>,
    { wrapper: StrictMode },
  );
  expect([view.root.dataset.state, quadrantsOf(view.pixels), view.errors]).toEqual(['ready', UPRIGHT, []]);
  expect(onLoad).toHaveBeenCalledOnce();
});

test('a Blob plays, in StrictMode too, and its URL ends with it', async () => {
  const ref = createRef<HTMLVideoElement>();
  const file = await (await fetch(QUADRANTS)).blob();
  const view = await show(<VideoTexture ref={ref} src={file} />, { wrapper: StrictMode });
  expect([quadrantsOf(view.pixels), view.errors]).toEqual([UPRIGHT, []]);
  const url = ref.current.src;
  view.unmount();
  await expect(fetch(url)).rejects.toThrow();
});

test.each(['URL', 'Blob'])('a %s that Activity hides goes on from where it was', async (kind) => {
  const url = '/fixtures/frames.mp4';
  const src = kind === 'URL' ? url : await (await fetch(url)).blob();
  const picture = (mode: 'visible' | 'hidden', currentTime?: number) => (
    <Activity mode={mode}>
      <VideoTexture src={src} playing={false} currentTime={currentTime} />
    </Activity>
  );
  const view = await show(picture('visible', 30.5 / 30));
  await view.update(picture('visible'));
  const video = view.root.querySelector('video');
  view.set(picture('hidden'));
  await until(() => !video.readyState);
  view.set(picture('visible'));
  expect(frameIndexOf(await view.handle.readPixels())).toBe(30);
});

test('by default it plays muted, inline and in a loop, and stops on unmount', async () => {
  const ref = createRef<HTMLVideoElement>();
  const view = await show(<VideoTexture ref={ref} src={FRAMES} />);
  const video = ref.current;
  await until(() => !video.paused);
  expect(video).toMatchObject({ muted: true, loop: true, playbackRate: 1 });
  expect(video.hasAttribute('playsinline')).toBe(true);
  await until(() => frameIndexOf(view.pixels) > 30);
  await until(() => frameIndexOf(view.pixels) < 30);
  view.unmount();
  await until(() => video.paused);
});

test('`playing` stops and starts it, a stopped video lets the canvas sleep, and `onStatus` tells', async () => {
  const onStatus = vi.fn();
  const video = (playing: boolean) => <VideoTexture src={FRAMES} {...{ playing, onStatus }} />;
  const view = await show(video(false));
  expect(frameIndexOf(view.pixels)).toBe(0);
  await until(async () => (await drawsOver(view)) === 0);
  view.set(video(true));
  await until(() => frameIndexOf(view.pixels) > 2);
  expect(onStatus).toHaveBeenLastCalledWith('playing');
  view.set(video(false));
  await until(async () => (await drawsOver(view, 12)) === 0);
  expect(onStatus).toHaveBeenLastCalledWith('paused');
});

test('without `loop` it rests on its last frame, and a re-render does not start it again', async () => {
  const ref = createRef<HTMLVideoElement>();
  const video = (mirror: boolean) => <VideoTexture ref={ref} src={FRAMES} loop={false} mirror={mirror} />;
  const view = await show(video(true));
  await until(() => ref.current.ended);
  await view.update(video(false));
  await drawsOver(view);
  expect(ref.current.ended).toBe(true);
  // A busy browser drops frames, the last one included.
  expect(frameIndexOf(view.pixels)).toBe(frameIndexOf(pixelsOf(ref.current, 64, 48)));
});

test('`muted` and `playbackRate` reach the element', async () => {
  const ref = createRef<HTMLVideoElement>();
  const view = await show(<VideoTexture ref={ref} src={FRAMES} playing={false} muted={false} playbackRate={2} />);
  expect([ref.current.muted, ref.current.playbackRate]).toEqual([false, 2]);
  await view.update(<VideoTexture ref={ref} src={FRAMES} playing={false} />);
  expect([ref.current.muted, ref.current.playbackRate]).toEqual([true, 1]);
});

test('`currentTime` shows exactly that frame, and the last of many quick changes wins', async () => {
  const video = (index: number) => <VideoTexture src={FRAMES} playing={false} currentTime={middleOfFrame(index)} />;
  const view = await show(video(37));
  expect(frameIndexOf(view.pixels)).toBe(37);
  for (const index of [3, 50, 22, 8, 44]) {
    view.set(video(index));
    await drawsOver(view, 1);
  }
  await expect.poll(() => frameIndexOf(view.pixels)).toBe(44);
  view.set(video(1000));
  await expect.poll(() => frameIndexOf(view.pixels)).toBeOneOf([59, 1000 % 60]);
});

test("the canvas's `time` picks the frame, round the loop too", async () => {
  expect(frameIndexOf(await draw(<VideoTexture src={FRAMES} />, { time: middleOfFrame(21) }))).toBe(21);
  expect(frameIndexOf(await draw(<VideoTexture src={FRAMES} />, { time: middleOfFrame(130) }))).toBe(10);
});

test('it uploads once for each new frame, however often the canvas draws', async () => {
  const view = await show(
    <RippleMesh amplitude={1e-4} segments={2}>
      <VideoTexture src={FRAMES} />
    </RippleMesh>,
  );
  const gl = probeGl();
  const seen: number[] = [];
  const onDraw = () => seen.at(-1) !== frameIndexOf(view.pixels) && seen.push(frameIndexOf(view.pixels));
  view.set(
    <RippleMesh amplitude={1e-4} segments={2}>
      <VideoTexture src={FRAMES} />
    </RippleMesh>,
    { onDraw },
  );
  await until(() => seen.length > 15);
  // A busy machine can announce a frame that was already taken.
  expect(gl.uploads).toBeLessThanOrEqual(seen.length + 5);
  expect(gl.links + gl.allocations).toBe(0);
});

test('a poster is shown, with the effects, until the video starts', async () => {
  const { url } = servedFile(FRAMES, { cors: true, delay: 1000 });
  const view = mount(<VideoTexture src={url} poster="/fixtures/quadrants.png" mirror />);
  await expect.poll(() => quadrantsOf(view.pixels), { interval: 10 }).toBe(MIRRORED);
  await until(() => /^((black|white) ?){4}$/.test(quadrantsOf(view.pixels)));
  expect(view.errors).toEqual([]);
});

test('a new `src` takes over with no blank frame between', async () => {
  const view = await show(<VideoTexture src={FRAMES} />);
  const seen = new Set<string>();
  view.set(<VideoTexture src={servedFile(QUADRANTS, { cors: true, delay: 100 }).url} />, {
    onDraw: () => seen.add(colorName(view.pixels, 0.7, 0.3)),
  });
  await until(() => quadrantsOf(view.pixels) === UPRIGHT);
  expect(seen).not.toContain('clear');
});

test("a `stream` is shown, and its tracks stay the owner's", async () => {
  const stream = quadrantStream();
  const view = await show(<VideoTexture stream={stream} />);
  await expect.poll(() => quadrantsOf(view.pixels)).toBe(UPRIGHT);
  view.unmount();
  await drawsOver(view, 3);
  expect(stream.active).toBe(true);
});

test("the user's own `element` is followed, and left alone", async () => {
  const element = Object.assign(document.createElement('video'), { src: FRAMES, muted: true, preload: 'auto' });
  onTestFinished(() => element.pause());
  const ref = createRef<HTMLVideoElement>();
  const view = await show(<VideoTexture ref={ref} element={element} />);
  expect(ref.current).toBe(element);
  expect(element).toMatchObject({ paused: true, loop: false });
  element.currentTime = middleOfFrame(12);
  await expect.poll(() => frameIndexOf(view.pixels)).toBe(12);
  await element.play();
  await until(() => frameIndexOf(view.pixels) > 14);
  view.unmount();
  await drawsOver(view, 2);
  expect(element.paused && !element.ended).toBe(false);
  expect(element.getAttribute('src')).toBe(FRAMES);
});

test('`fit` and `objectPosition` place it', async () => {
  const box = { width: 128, height: 48 };
  const drawn = await draw(<VideoTexture src={QUADRANTS} fit="contain" objectPosition="right" />, box);
  expect([0.25, 0.6, 0.9].map((x) => colorName(drawn, x, 0.25))).toEqual(['clear', 'red', 'green']);
  expect(quadrantsOf(await draw(<VideoTexture src={QUADRANTS} objectPosition={[0, 1]} />, box))).toBe(
    'blue white blue white',
  );
});

test.each([
  ['right', 'beside'],
  ['bottom', 'below'],
] as const)('`packedAlpha` takes alpha from the %s', async (side, name) => {
  const drawn = await draw(<VideoTexture src={`/fixtures/alpha-${name}.mp4`} packedAlpha={side} />);
  const alphas = [
    [16, 12],
    [48, 12],
    [16, 36],
    [48, 36],
  ].map(([x, y]) => Math.round(pixelAt(drawn, x, y)[3] / 85));
  expect([alphas, quadrantsOf(drawn)]).toEqual([[3, 2, 1, 0], 'red green clear clear']);
});

test('the canvas takes the aspect ratio of the video', async () => {
  const view = await show(<VideoTexture src={QUADRANTS} />, { style: { width: 80, height: undefined } });
  expect(view.root.offsetHeight).toBe(60);
});

test('off screen it stops playing and uploading, and it goes on when it is back', async () => {
  const ref = createRef<HTMLVideoElement>();
  const view = await show(<VideoTexture ref={ref} src={FRAMES} />);
  await until(() => !ref.current.paused);
  view.root.style.marginTop = '5000px';
  await until(() => ref.current.paused);
  const gl = probeGl();
  expect([await drawsOver(view), gl.uploads]).toEqual([0, 0]);
  view.root.style.marginTop = '0';
  await until(() => !ref.current.paused && gl.uploads > 2);
});
