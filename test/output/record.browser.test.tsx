import { ColorTexture, DisplaceFilter, ImageTexture, VideoTexture, WebcamTexture } from 'undula';
import { record } from 'undula/export';
import { expect, inject, onTestFinished, test } from 'vitest';
import { quadrantStream, refuseCamera, watchCameras } from '../cameras.js';
import { spyOn } from '../gl-probe.js';
import { colorName, quadrantsOf, UPRIGHT } from '../quadrants.js';
import { servedFile } from '../server-client.js';
import { mount, show, sleep, until } from '../show.js';
import { beepsOf, frameOf, framesOf, videoOf } from './files.js';

const SIZE = { width: 161, height: 120 };

test.each(['video/mp4', 'video/webm'])('a recording as %s can be sought, and lasts through a resize', async (type) => {
  const view = await show(<ColorTexture color="red" />, SIZE);
  const recording = record(view.handle, { type });
  await recording.started;
  const start = performance.now();
  await sleep(400);
  await view.update(<ColorTexture color="blue" />, { style: { width: 200, height: 200 } });
  await sleep(600);
  const seconds = (performance.now() - start) / 1000;
  const blob = await recording.stop();
  expect([blob.type, await recording.stop()]).toEqual([type, blob]);

  const video = await videoOf(blob);
  expect([video.videoWidth, video.videoHeight]).toEqual([162, 120]);
  expect(video.duration).toBeGreaterThan(seconds - 0.1);
  expect(video.duration).toBeLessThan(Infinity);
  for (const [time, color] of [
    [video.duration - 0.02, 'blue'],
    [0.1, 'red'],
  ] as const) {
    await new Promise((resolve) => Object.assign(video, { onseeked: resolve, currentTime: time }));
    await expect.poll(() => colorName(frameOf(video))).toBe(color);
  }
});

/** WebKitGTK cannot encode sound, and Firefox starts none on a machine that has no device for it. */
async function hasSound(): Promise<boolean> {
  if (inject('engine') === 'webkit') return false;
  const context = new AudioContext();
  await Promise.race([context.resume(), sleep(2000)]);
  const isRunning = context.state === 'running';
  void context.close();
  return isRunning;
}

test('it records a given sound, and leaves that running', async () => {
  const context = new AudioContext();
  onTestFinished(() => void context.close());
  const [tone, destination] = [context.createOscillator(), context.createMediaStreamDestination()];
  tone.connect(destination);
  tone.start();
  const { handle } = await show(<ColorTexture />, SIZE);
  const recording = record(handle, { audio: destination.stream });
  const code = inject('engine') === 'webkit' ? 'unsupported-type' : 'autoplay-blocked';
  if (!(await hasSound())) return expect(recording.started).rejects.toMatchObject({ code });
  await recording.started;
  await sleep(1000);
  expect((await beepsOf(await recording.stop())).length).toBeGreaterThan(0);
  expect(destination.stream.active).toBe(true);
});

test('`audio: true` opens the microphone for a camera, until the canvas has gone', async () => {
  const { requests, liveTracks } = watchCameras();
  const view = await show(<WebcamTexture stream={quadrantStream()} />, SIZE);
  const recording = record(view.handle, { audio: true });
  if (!(await hasSound())) {
    await recording.started.then(recording.stop, Boolean);
    return expect([requests, liveTracks()]).toEqual([[{ audio: true }], []]);
  }
  await recording.started;
  expect([requests, liveTracks().length]).toEqual([[{ audio: true }], 1]);
  await sleep(300);
  view.unmount();
  await expect.poll(liveTracks).toEqual([]);
  expect(new Set((await framesOf(await recording.stop())).map(quadrantsOf))).toEqual(new Set([UPRIGHT]));
});

test('`audio: true` leaves the microphone alone for a camera that is not in the picture', async () => {
  const { requests } = watchCameras();
  const map = <WebcamTexture stream={quadrantStream()} />;
  const view = await show([<ColorTexture key="a" />, <DisplaceFilter key="b" enabled={false} map={map} />], SIZE);
  await record(view.handle, { audio: true }).stop();
  expect(requests).toEqual([]);
});

test('`audio: true` takes the sound of a video that is still loading, where <video> has captureStream', async () => {
  const { url } = servedFile('/fixtures/frames-sound.mp4', { cors: true, delay: 300 });
  const { handle } = mount(<VideoTexture src={url} />, SIZE);
  const audio = 'captureStream' in HTMLVideoElement.prototype && (await hasSound());
  const beeps = await beepsOf(await record(handle, { audio, duration: 1.5 }).finished);
  expect(!!beeps?.length).toBe(audio);
});

test('a sound that has been stopped is refused by name', async () => {
  const context = new AudioContext();
  onTestFinished(() => void context.close());
  const { stream } = context.createMediaStreamDestination();
  stream.getTracks()[0].stop();
  const { started } = record(mount(<ColorTexture />).handle, { audio: stream });
  await expect(started).rejects.toThrow(/audio must be a sound that has not been stopped/);
});

test('one that is stopped at once has a frame', async () => {
  const { handle } = await show(<ImageTexture src="/fixtures/quadrants.png" />, SIZE);
  expect((await framesOf(await record(handle).stop())).map(quadrantsOf)).toEqual([UPRIGHT]);
});

test('with a `duration` it stops by itself, and tells its progress', async () => {
  const { handle } = await show(<ColorTexture color={({ time }) => `hsl(${time * 100} 100% 50%)`} />, SIZE);
  const shares: number[] = [];
  const blob = await record(handle, { duration: 1, onProgress: (share) => shares.push(share) }).finished;
  expect(Math.abs((await videoOf(blob)).duration - 1)).toBeLessThan(0.05);
  expect([shares.length > 1, shares.at(-1), shares]).toEqual([true, 1, shares.toSorted((a, b) => a - b)]);
});

test('`finished` gives the file once the canvas has gone', async () => {
  const view = await show(<ImageTexture src="/fixtures/quadrants.png" />, SIZE);
  const recording = record(view.handle);
  await recording.started;
  view.unmount();
  expect(quadrantsOf((await framesOf(await recording.finished))[0])).toBe(UPRIGHT);
});

test.each([
  ['`cancel()` at once', false, false],
  ['`cancel()` later', true, false],
  ['an abort', true, true],
])('%s rejects it, and lets go of the encoder, the microphone and the canvas', async (_, waits, aborts) => {
  const encoders = new Set<VideoEncoder>();
  spyOn(VideoEncoder.prototype, 'configure', (_, __, encoder) => encoders.add(encoder));
  const { liveTracks } = watchCameras();
  const view = await show(<WebcamTexture stream={quadrantStream()} />, SIZE);
  const controller = new AbortController();
  const recording = record(view.handle, { audio: inject('engine') === 'chromium', signal: controller.signal });
  if (waits) await recording.started;
  if (aborts) controller.abort(new RangeError('Enough'));
  else recording.cancel();
  await expect(recording.stop()).rejects.toMatchObject({ name: aborts ? 'RangeError' : 'AbortError' });

  view.root.style.cssText += 'position: absolute; top: 20000px';
  await until(async () => {
    const { draws } = view;
    await sleep(200);
    return view.draws === draws;
  });
  expect([liveTracks(), [...encoders].filter(({ state }) => state !== 'closed')]).toEqual([[], []]);
});

test.each([
  ['a file that is missing', <ImageTexture src="/fixtures/missing.png" />, 'load-failed'],
  ['a camera that is denied', <WebcamTexture />, 'camera-denied'],
])('a canvas with only %s is refused, and not waited for', async (_, picture, code) => {
  refuseCamera('NotAllowedError');
  await expect(record(mount(picture).handle, { duration: 1 }).finished).rejects.toMatchObject({ code });
});

test.each([
  [{ duration: 0 }, 'invalid-prop'],
  [{ type: 'video/x-none' }, 'unsupported-type'],
  [{ width: 20_000 }, 'limit-exceeded'],
  [{ audio: true }, 'camera-denied'],
])('%o is refused', async (options, code) => {
  refuseCamera('NotAllowedError');
  const view = await show(<WebcamTexture stream={quadrantStream()} />, SIZE);
  const recording = record(view.handle, options);
  await expect(recording.started).rejects.toMatchObject({ code });
  await expect(recording.stop()).rejects.toMatchObject({ code });
});
