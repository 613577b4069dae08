import { cleanup, render } from '@testing-library/react';
import { ImageTexture, InvertFilter, RippleMesh, SepiaFilter, VideoTexture, WebGLCanvas } from 'undula';
import { expect, onTestFinished, test } from 'vitest';
import { probeGl, spyOn } from '../gl-probe.js';
import { probeFrameRequests, untilSteady } from '../page-probe.js';
import { maxDifference } from '../pixels.js';
import { show, sleep, until } from '../show.js';

const CLIP = '/fixtures/frames.mp4';

async function expectNoWork(): Promise<void> {
  const [gl, page] = [probeGl(), probeFrameRequests()];
  await untilSteady(() => page.requests + gl.draws);
  gl.reset();
  page.requests = 0;
  await sleep(500);
  expect({ draws: gl.draws, uploads: gl.uploads, ...page }).toEqual({ draws: 0, uploads: 0, requests: 0 });
}

const moving = (
  <RippleMesh>
    <VideoTexture src={CLIP} />
  </RippleMesh>
);

test('a still canvas draws nothing and asks for no frame', async () => {
  await show(
    <SepiaFilter amount={({ hover }) => (hover ? 0 : 1)} ease={0.3}>
      <ImageTexture src="/fixtures/quadrants.png" />
    </SepiaFilter>,
  );
  await expectNoWork();
});

test.each([
  ['just off screen', { marginTop: '110vh' }],
  ['far off screen', { marginTop: '900vh' }],
  ['under display: none', { display: 'none' }],
])('nor does a moving one %s, whose video rests too', async (_, style) => {
  const view = await show(moving);
  view.set(moving, { style });
  await expectNoWork();
  const video = view.root.querySelector('video');
  expect(video.paused).toBe(true);

  const { draws } = view;
  view.set(moving, { style: {} });
  await until(() => view.draws > draws + 2 && !video.paused);
});

test('what was edited just off screen is right in the first frame after a jump to it', async () => {
  const picture = (amount: number) => (
    <InvertFilter amount={amount}>
      <ImageTexture src="/fixtures/quadrants.png" />
    </InvertFilter>
  );
  const view = await show(picture(1));
  const inverted = view.pixels;
  await view.update(picture(0.1));
  view.set(picture(0.1), { style: { marginTop: '110vh' } });
  await expectNoWork();
  view.set(picture(1));
  await expectNoWork();

  onTestFinished(() => scrollTo(0, 0));
  // Resize observers run after a frame's other callbacks, and before it is painted.
  const painted = new Promise<ImageData>((resolve) => {
    const observer = new ResizeObserver(() => (observer.disconnect(), resolve(view.pixels)));
    observer.observe(view.root);
  });
  view.root.scrollIntoView();
  expect(maxDifference(await painted, inverted)).toBe(0);
});

test('a moving canvas in a hidden tab draws nothing', async () => {
  const view = await show(moving);
  const setVisibility = (value: string) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  onTestFinished(() => setVisibility('visible'));
  setVisibility('hidden');
  await expectNoWork();
  const { draws } = view;
  setVisibility('visible');
  await until(() => view.draws > draws + 2);
});

function tenViews(source: React.ReactNode) {
  const view = (key: number) => (
    <WebGLCanvas key={key} style={{ width: 60 + 4 * key, height: 48, float: 'left' }}>
      {source}
    </WebGLCanvas>
  );
  const { container } = render(<>{Array.from({ length: 10 }, (_, key) => view(key))}</>);
  return until(() => container.querySelectorAll('[data-state=ready]').length === 10).then(() => container);
}

test('ten views of one image share one decode and one upload', async () => {
  const gl = probeGl();
  let decodes = 0;
  spyOn(window, 'createImageBitmap', () => decodes++);
  await tenViews(<ImageTexture src="/media/lake.webp" />);
  await untilSteady(() => gl.draws);
  expect({ decodes, uploads: gl.uploads }).toEqual({ decodes: 1, uploads: 1 });
});

const playing = () => [...document.querySelectorAll('video')].filter(({ paused }) => !paused);

/** In WebKitGTK, one of ten videos that load together often stalls for good, as plain ones do. Then it starts over. */
async function tenPlayingViews(attempts = 10): Promise<HTMLVideoElement> {
  await tenViews(<VideoTexture src={`${CLIP}?${attempts}`} loop={false} />);
  await until(() => playing().length);
  await sleep(400);
  const [video] = playing();
  if (video.readyState > video.HAVE_CURRENT_DATA || !attempts) return video;
  cleanup();
  await sleep(300);
  return tenPlayingViews(attempts - 1);
}

test('ten views of 30 fps video share one player, and one upload for each of its frames', async () => {
  const video = await tenPlayingViews();
  const gl = probeGl();
  let frames = 0;
  const count = () => ++frames && video.requestVideoFrameCallback(count);
  video.requestVideoFrameCallback(count);
  expect(playing()).toHaveLength(1);
  await new Promise((resolve) => video.addEventListener('ended', resolve));
  expect(frames).toBeGreaterThan(5);
  // The first and last frames are announced by events as well.
  expect(Math.abs(gl.uploads - frames)).toBeLessThanOrEqual(3);
});

test('video goes on where the browser sends no frame callbacks', async () => {
  const { prototype } = HTMLVideoElement;
  const real = prototype.requestVideoFrameCallback;
  prototype.requestVideoFrameCallback = () => 1;
  onTestFinished(() => void (prototype.requestVideoFrameCallback = real));
  const view = await show(<VideoTexture src={CLIP} loop={false} playbackRate={0.5} />);
  await until(() => view.draws > 12);
});
