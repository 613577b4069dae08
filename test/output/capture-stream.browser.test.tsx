import {
  ColorTexture,
  ImageTexture,
  InvertFilter,
  LutFilter,
  RectShape,
  TrailFilter,
  WebcamTexture,
  type CanvasHandle,
  type CaptureOptions,
} from 'undula';
import { describe, expect, onTestFinished, test } from 'vitest';
import { quadrantStream } from '../cameras.js';
import { spyOn } from '../gl-probe.js';
import { makePixels, maxDifference, urlOf } from '../pixels.js';
import { colorName, MIRRORED, quadrantsOf, UPRIGHT } from '../quadrants.js';
import { servedFile } from '../server-client.js';
import { frames, mount, show, sleep, until } from '../show.js';
import { frameOf, videoOf } from './files.js';

const photo = <ImageTexture src="/fixtures/quadrants.png" />;
const INVERTED = 'cyan magenta yellow black';
/** Large enough for a context of its own. */
const LARGE = { width: 560, height: 420 };

function capture(handle: CanvasHandle, options?: CaptureOptions) {
  const stream = handle.captureStream(options);
  const [track] = stream.getVideoTracks();
  onTestFinished(() => track.stop());
  return { stream, track };
}

/** Everything that is put on the canvas behind a stream, which is more than any player would show. */
function watchPainted(onPaint?: () => void): Set<string> {
  const painted = new Set<string>();
  const papers = new Set<HTMLCanvasElement>();
  spyOn(HTMLCanvasElement.prototype, 'captureStream', (_, __, canvas) => papers.add(canvas));
  spyOn(CanvasRenderingContext2D.prototype, 'drawImage', (_, __, paper: CanvasRenderingContext2D) => {
    const { canvas } = paper;
    if (!papers.has(canvas)) return;
    painted.add(quadrantsOf(paper.getImageData(0, 0, canvas.width, canvas.height)));
    onPaint?.();
  });
  return painted;
}

/** The other end of a call within the page. */
async function callWith(stream: MediaStream): Promise<MediaStream> {
  const [caller, callee] = [new RTCPeerConnection(), new RTCPeerConnection()];
  onTestFinished(() => [caller, callee].forEach((peer) => peer.close()));
  caller.onicecandidate = ({ candidate }) => candidate && callee.addIceCandidate(candidate);
  callee.onicecandidate = ({ candidate }) => candidate && caller.addIceCandidate(candidate);
  caller.addTrack(stream.getVideoTracks()[0]);
  await caller.setLocalDescription();
  await callee.setRemoteDescription(caller.localDescription);
  await callee.setLocalDescription();
  await caller.setRemoteDescription(callee.localDescription);
  return new MediaStream(callee.getReceivers().map(({ track }) => track));
}

test('one track lasts through a resize, a lost context and scrolling away, in a call', async () => {
  const view = await show(photo, LARGE);
  const { stream, track } = capture(view.handle, { width: 320 });
  // WebKitGTK is built without WebRTC.
  const video = await videoOf('RTCPeerConnection' in window ? await callWith(stream) : stream);
  const sees = (colors: string) => expect.poll(() => quadrantsOf(frameOf(video)), { timeout: 15_000 }).toBe(colors);
  const inverted = <InvertFilter>{photo}</InvertFilter>;
  await sees(UPRIGHT);

  view.set(inverted, { style: { width: 480, height: 480 } });
  await sees(INVERTED);
  await until(() => video.videoWidth === video.videoHeight);

  view.root.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
  view.set(photo);
  await sees(UPRIGHT);

  view.set(photo, { style: { position: 'absolute', top: 20_000 } });
  await frames(5);
  view.set(inverted);
  await sees(INVERTED);

  view.set(photo, { style: { display: 'none' } });
  await sees(UPRIGHT);
  expect([track.readyState, view.errors]).toEqual(['live', []]);
}, 60_000);

test('it has the background, and is drawn at a `width` above the canvas', async () => {
  const stripes = makePixels(256, 192, (x) => (x % 2 ? [255, 255, 255, 255] : [0, 0, 0, 0]));
  const view = await show(<ImageTexture src={urlOf(stripes)} />, { background: 'black' });
  const video = await videoOf(capture(view.handle, { width: 256 }).stream);
  const onBlack = makePixels(256, 192, (x) => (x % 2 ? [255, 255, 255] : [0, 0, 0]));
  await until(() => video.videoWidth === 256 && maxDifference(frameOf(video), onBlack) < 40);
});

test('it keeps to `fps`, and a stopped track lets an unseen canvas sleep', async () => {
  let painted = 0;
  const view = await show(<ColorTexture color={({ time }) => `hsl(${time * 100} 100% 50%)`} />);
  watchPainted(() => painted++);
  const { track } = capture(view.handle, { fps: 5 });
  await until(() => painted);
  const start = performance.now();
  await until(() => painted > 4);
  expect(painted).toBeLessThanOrEqual(3 + (5 * (performance.now() - start)) / 1000);

  track.stop();
  view.root.style.cssText += 'position: absolute; top: 20000px';
  await until(async () => {
    const { draws } = view;
    await sleep(300);
    return view.draws === draws;
  });
});

test.each([
  ['track', (stream: MediaStream) => stream.getTracks()[0].clone()],
  ['stream', (stream: MediaStream) => stream.clone().clone().getTracks()[0]],
])('a clone of the %s outlives its original, and ends with the canvas', async (_, cloneOf) => {
  const view = await show(photo);
  const { stream, track } = capture(view.handle);
  const clone = cloneOf(stream);
  track.stop();
  const video = await videoOf(new MediaStream([clone]));
  view.set(<InvertFilter>{photo}</InvertFilter>);
  await until(() => quadrantsOf(frameOf(video)) === INVERTED);
  view.unmount();
  await until(() => clone.readyState === 'ended');
});

test('it goes on in a tab that says it is hidden and gives no animation frames', async () => {
  const painted = watchPainted();
  const view = await show(photo);
  capture(view.handle);
  await until(() => painted.size);
  const { requestAnimationFrame } = window;
  const withheld: FrameRequestCallback[] = [];
  window.requestAnimationFrame = (callback) => withheld.push(callback);
  Object.defineProperty(document, 'visibilityState', { value: 'hidden', configurable: true });
  onTestFinished(() => {
    window.requestAnimationFrame = requestAnimationFrame;
    for (const callback of withheld) window.requestAnimationFrame(callback);
    delete (document as any).visibilityState;
    document.dispatchEvent(new Event('visibilitychange'));
  });
  document.dispatchEvent(new Event('visibilitychange'));
  await sleep(100);
  view.set(<InvertFilter>{photo}</InvertFilter>);
  await until(() => painted.has(INVERTED));
});

describe.each([
  ['its own context', LARGE],
  ['the shared context', { crowded: true }],
])('on %s', (_, size) => {
  test('a camera is unmirrored in the stream only, and what is over it stays put', async () => {
    const picture = (
      <TrailFilter duration={0.2}>
        <WebcamTexture stream={quadrantStream()} />
        <RectShape x={0} y={0} width={8} height={8} color="black" />
      </TrailFilter>
    );
    const view = await show(picture, { ...size, designWidth: 64 });
    const plain = await videoOf(capture(view.handle).stream);
    const mirrored = await videoOf(capture(view.handle, { mirror: true }).stream);
    await until(() => quadrantsOf(frameOf(plain)) === UPRIGHT && quadrantsOf(frameOf(mirrored)) === MIRRORED);
    expect([quadrantsOf(view.pixels), colorName(frameOf(plain), 0.04, 0.04)]).toEqual([MIRRORED, 'black']);
  });

  test("it never shows another canvas's pixels, and ends with its own", async () => {
    const painted = watchPainted();
    const other = <ColorTexture color={({ time }) => `rgb(255 0 ${255 - ((time * 50) % 20)})`} />;
    const view = await show(photo, size);
    await show(other);
    const { track } = capture(view.handle);
    const ended = new Promise((resolve) => (track.onended = resolve));
    await until(() => painted.size);
    await view.settle();
    view.unmount();
    await show(other, size);
    await ended;
    expect([[...painted], track.readyState]).toEqual([[UPRIGHT], 'ended']);
  });
});

describe('a camera is never seen before its filter is ready', () => {
  const TURNED = 'blue red green white';
  const slowTable = (switches = {}) => servedFile('/fixtures/turn.cube', { cors: true, delay: 500, ...switches }).url;

  test('from the start', async () => {
    const camera = <WebcamTexture stream={quadrantStream()} />;
    const painted = watchPainted();
    capture(mount(<LutFilter src={slowTable()}>{camera}</LutFilter>).handle);
    await until(() => painted.has(TURNED));
    painted.delete('clear clear clear clear');
    expect([...painted]).toEqual([TURNED]);
  });

  test.each([
    ['is loading', {}],
    ['fails', { status: 404 }],
  ])('when one filter gives way to another that %s', async (_, switches) => {
    const camera = <WebcamTexture key="camera" stream={quadrantStream()} />;
    const painted = watchPainted();
    const view = await show([camera, <InvertFilter key="first" />]);
    capture(view.handle);
    await until(() => painted.has(INVERTED));
    view.set([camera, <LutFilter key="second" src={slowTable(switches)} />]);
    await until(() => painted.has(TURNED) || view.errors.length);
    await sleep(300);
    expect([...painted].filter((colors) => colors !== TURNED)).toEqual([INVERTED]);
  });
});

test.each([
  [{ width: 20_000 }, 'limit-exceeded'],
  [{ fps: -1 }, 'invalid-prop'],
])('%o is reported, and ends the track', async (options, code) => {
  const view = await show(photo);
  const { track } = capture(view.handle, options);
  await until(() => track.readyState === 'ended' && view.errors.length);
  expect(view.errors).toMatchObject([{ code }]);
});
