import { Activity, useEffect, useRef, useState } from 'react';
import {
  Camera,
  CanvasTexture,
  CircleShape,
  ColorTexture,
  DisplaceFilter,
  ImageTexture,
  PlaneMesh,
  RippleMesh,
  Scene,
  TrailFilter,
  useFrame,
  VideoTexture,
  type RippleHandle,
} from 'undula';
import { renderToBlob, renderToVideo } from 'undula/export';
import { describe, expect, inject, test } from 'vitest';
import { probeGl, spyOn } from '../gl-probe.js';
import { pixelAt, psnr, urlOf } from '../pixels.js';
import { colorName, frameIndexOf, quadrantsOf, UPRIGHT } from '../quadrants.js';
import { servedFile } from '../server-client.js';
import { beepsOf, framesOf, imageOf, videoOf } from './files.js';

const FRAMES = '/fixtures/frames.mp4';
const SOUND = '/fixtures/frames-sound.mp4';
/** WebKitGTK can copy sound, but not decode it. */
const decodesSound = inject('engine') !== 'webkit';
const SMALL = { width: 64, height: 48 };

const rendered = async (...given: Parameters<typeof renderToVideo>) => framesOf(await renderToVideo(...given));
const count = (length: number, at: (index: number) => number) => Array.from({ length }, (_, index) => at(index));

describe('each frame is the one for its time', () => {
  test('of a whole file, at its own size and length, with progress', async () => {
    const progress: number[] = [];
    const blob = await renderToVideo(<VideoTexture src={FRAMES} />, { onProgress: (share) => progress.push(share) });
    const frames = await framesOf(blob);
    expect(frames.map(frameIndexOf)).toEqual(count(60, (i) => i));
    expect(frames.map(({ time }) => Math.round(time * 30))).toEqual(count(60, (i) => i));
    expect(progress).toEqual(count(61, (i) => (i + 1) / 61));
    const video = await videoOf(blob);
    expect([video.videoWidth, video.videoHeight, video.duration]).toEqual([160, 120, expect.closeTo(2, 1)]);
  });

  test.each([
    ['at another rate', {}, { fps: 24, duration: 0.5 }, count(12, (i) => Math.floor((i * 30) / 24))],
    ['round a loop', {}, { time: 1.9, duration: 0.2 }, [57, 58, 59, 0, 1, 2]],
    ['past the end', { loop: false }, { time: 1.9, duration: 0.2 }, [57, 58, 59, 59, 59, 59]],
    ['at twice the speed', { playbackRate: 2, playing: true }, { duration: 0.2 }, [0, 2, 4, 6, 8, 10]],
    ['scrubbed backwards', { currentTime: ({ time }) => 1 - 3 * time }, { duration: 0.2 }, [30, 27, 24, 21, 18, 15]],
  ])('%s', async (_, props, options, expected) => {
    const frames = await rendered(<VideoTexture src={FRAMES} {...props} />, { ...SMALL, ...options });
    expect(frames.map(frameIndexOf)).toEqual(expected);
  });

  test('however slow the drawing is', async () => {
    const slowly = () => {
      for (const end = performance.now() + 50; performance.now() < end;);
      return [0.5, 0.5] as const;
    };
    const video = <VideoTexture src={FRAMES} objectPosition={({ time }) => (time >= 0 ? slowly() : [0, 0])} />;
    expect((await rendered(video, { ...SMALL, duration: 0.2 })).map(frameIndexOf)).toEqual([0, 1, 2, 3, 4, 5]);
  });

  test('of a Blob, with its sound', async () => {
    const blob = await renderToVideo(<VideoTexture src={await (await fetch(SOUND)).blob()} />, { duration: 0.7 });
    expect((await framesOf(blob)).map(frameIndexOf)).toEqual(count(21, (index) => index));
    expect(await beepsOf(blob)).toHaveLength(1);
  });

  test('when the context is lost part of the way through', async () => {
    let reads = 0;
    spyOn(WebGL2RenderingContext.prototype, 'readPixels', (_, __, gl) => {
      if (++reads === 8) gl.getExtension('WEBGL_lose_context').loseContext();
    });
    const frames = await rendered(<VideoTexture src={FRAMES} />, { duration: 0.2 });
    expect(frames.map(frameIndexOf)).toEqual([0, 1, 2, 3, 4, 5]);
  });

  test('of an animated image, where the browser decodes animations', async () => {
    const green = 'ImageDecoder' in window ? 'green' : 'red';
    const frames = await rendered(<ImageTexture src="/fixtures/red-green.gif" />, { ...SMALL, fps: 20, duration: 0.3 });
    expect(frames.map((frame) => colorName(frame))).toEqual(['red', 'red', green, green, 'red', 'red']);
  });

  test('of a canvas that `useFrame` paints', async () => {
    const paper = document.createElement('canvas').getContext('2d');
    function Painted() {
      useFrame(({ time }) => {
        paper.fillStyle = ['red', 'lime', 'blue'][Math.round(time * 30)];
        paper.fillRect(0, 0, 300, 150);
      });
      return <CanvasTexture element={paper.canvas} />;
    }
    const frames = await rendered(<Painted />, { ...SMALL, duration: 0.1 });
    expect(frames.map((frame) => colorName(frame))).toEqual(['red', 'green', 'blue']);
  });

  test('of state that `useFrame` sets', async () => {
    function Light() {
      const [color, setColor] = useState('red');
      useFrame(({ time }) => setColor(time < 0.15 ? 'red' : 'blue'));
      return <ColorTexture color={color} />;
    }
    const frames = await rendered(<Light />, { ...SMALL, fps: 10, duration: 0.4 });
    expect(frames.map((frame) => colorName(frame))).toEqual(['red', 'red', 'blue', 'blue']);
  });
});

test('a trail builds up and fades', async () => {
  const picture = (
    <TrailFilter duration={0.5}>
      <CircleShape x={({ time }) => (time < 0.1 ? 12 : 50)} y={24} radius={10} color="white" />
    </TrailFilter>
  );
  const levels = (await rendered(picture, { ...SMALL, fps: 10, duration: 0.8 })).map(
    (frame) => pixelAt(frame, 12, 24)[1],
  );
  expect(levels[1]).toBeGreaterThan(100);
  expect(levels[1]).toBeLessThan(levels[0] - 50);
  expect(levels[2]).toBeLessThan(levels[1] - 30);
  expect(levels[7]).toBeLessThan(10);
});

test('a drop spreads and dies', async () => {
  function Pond() {
    const ref = useRef<RippleHandle>(null);
    useFrame(({ time }) => time === 0.25 && ref.current.drop([0.5, 0.5]));
    return (
      <RippleMesh ref={ref} trigger="press" amplitude={0.2}>
        <ImageTexture src="/fixtures/quadrants.png" />
      </RippleMesh>
    );
  }
  const frames = await rendered(<Pond />, { width: 128, height: 96, fps: 4, duration: 4, quality: 1 });
  expect(psnr(frames[3], frames[0])).toBeLessThan(psnr(frames[15], frames[0]) - 6);
});

test('a picture is drawn only for the frames in which it changes', async () => {
  let reads = 0;
  spyOn(WebGL2RenderingContext.prototype, 'readPixels', () => reads++);
  await renderToVideo(<ColorTexture />, { ...SMALL, duration: 1, fps: 1 });
  const forOneFrame = reads;
  const picture = <ColorTexture color={({ time }) => (time < 0.5 ? 'red' : 'blue')} />;
  const frames = await rendered(picture, { ...SMALL, duration: 1, fps: 4 });
  expect([reads / forOneFrame, ...frames.map((frame) => colorName(frame))]).toEqual([3, 'red', 'red', 'blue', 'blue']);
});

test('no uniform is looked up after the first frame', async () => {
  let lookups = 0;
  spyOn(WebGL2RenderingContext.prototype, 'getUniformLocation', () => lookups++);
  let early: number;
  const onProgress = () => (early ??= lookups);
  await renderToVideo(<VideoTexture src={FRAMES} />, { ...SMALL, duration: 0.2, onProgress });
  expect(lookups).toBe(early);
});

test('a video is worn by a mesh, under another layer, and nothing is left on the GPU', async () => {
  const picture = (
    <>
      <Scene>
        <Camera orthographic position={[0, 0, 2]} />
        <PlaneMesh shading="unlit">
          <VideoTexture src={FRAMES} />
        </PlaneMesh>
      </Scene>
      <VideoTexture src="/fixtures/quadrants.mp4" fit="fill" />
      <CircleShape x={32} y={24} radius={6} color="black" />
    </>
  );
  const options = { ...SMALL, duration: 0.1 };
  const expected = await imageOf(await renderToBlob(picture, options));
  const probe = probeGl();
  const [first] = await rendered(picture, options);
  expect([quadrantsOf(first), colorName(first)]).toEqual([quadrantsOf(expected), 'black']);
  await expect.poll(() => probe.liveObjects, { timeout: 3000 }).toBe(0);
});

test('with no size given, a large photograph is scaled down to 4K', async () => {
  let size: number[];
  const controller = new AbortController();
  const Sized = () => {
    useFrame((frame) => {
      size = [...frame.size];
      controller.abort();
    });
    return <ImageTexture src={urlOf(new ImageData(4200, 2800))} />;
  };
  await expect(renderToVideo(<Sized />, { duration: 1, signal: controller.signal })).rejects.toThrow();
  expect(size).toEqual([3642, 2428]);
});

test('packed alpha lets the background through, and an odd size is made even', async () => {
  const video = <VideoTexture src="/fixtures/alpha-beside.mp4" packedAlpha="right" />;
  const [frame] = await rendered(video, { width: 65, height: 49, duration: 0.1, background: 'magenta' });
  expect([frame.width, frame.height, colorName(frame, 0.25, 0.25), colorName(frame, 0.75, 0.75)]).toEqual([
    66,
    50,
    'red',
    'magenta',
  ]);
});

describe.each(['video/mp4', 'video/webm'])('as %s', (type) => {
  test('the picture is upright', async () => {
    const blob = await renderToVideo(<VideoTexture src="/fixtures/quadrants.webm" />, { type, duration: 0.1 });
    expect([blob.type, ...(await framesOf(blob)).map(quadrantsOf)]).toEqual([type, UPRIGHT, UPRIGHT, UPRIGHT]);
  });

  test.each([
    ['from the start', {}, { duration: 1.2 }, [0.5, 1]],
    ['from later on, round a loop', {}, { time: 1.2, duration: 1.5 }, [0.3, 1.3]],
    ['at twice the speed', { playbackRate: 2 }, {}, [0.25, 0.5, 0.75]],
    ['at half the speed', { playbackRate: 0.5 }, { duration: 2.4 }, [1, 2]],
  ])('the sound is kept %s', async (when, props, options, expected) => {
    const rendering = renderToVideo(<VideoTexture src={SOUND} {...props} />, { ...SMALL, fps: 10, type, ...options });
    const isCopied = type === 'video/mp4' && when === 'from the start';
    if (!isCopied && !decodesSound) return expect(rendering).rejects.toThrow(/pass audio: false/);
    const beeps = await beepsOf(await rendering);
    expect(beeps).toHaveLength(expected.length);
    for (const [index, time] of beeps.entries()) expect(Math.abs(time - expected[index])).toBeLessThan(1 / 30);
  });
});

test.each(['src', 'key'])('the sound ends at a cut to a video with another `%s`', async (changed) => {
  function Cut() {
    const [isCut, setIsCut] = useState(false);
    useFrame(({ time }) => setIsCut(time > 0.7));
    return <VideoTexture key={+(isCut && changed === 'key')} src={isCut ? FRAMES : SOUND} />;
  }
  const blob = await renderToVideo(<Cut />, { ...SMALL, duration: 1.2, fps: 5, type: 'video/mp4' });
  expect(await beepsOf(blob)).toEqual([expect.closeTo(0.5, 1)]);
});

test('a video that is hidden just as its file opens is there once it is shown', async () => {
  const { url } = servedFile(FRAMES, { cors: true, delay: 30 });
  const slow = servedFile('/fixtures/disc.png', { cors: true, delay: 250 }).url;
  function Blink() {
    const [mode, setMode] = useState<'visible' | 'hidden'>('visible');
    useEffect(() => {
      setTimeout(setMode, 10, 'hidden');
      setTimeout(setMode, 190, 'visible');
    }, []);
    return (
      <>
        <ImageTexture src={slow} />
        <Activity mode={mode}>
          <VideoTexture src={url} />
        </Activity>
      </>
    );
  }
  expect((await rendered(<Blink />, { ...SMALL, time: 1, duration: 1 / 30 })).map(frameIndexOf)).toEqual([30]);
});

test('a video in a prop of a disabled filter gives neither the length nor the sound', async () => {
  const picture = (
    <>
      <DisplaceFilter enabled={false} map={<VideoTexture src={SOUND} />} />
      <VideoTexture src={FRAMES} playbackRate={2} />
    </>
  );
  const blob = await renderToVideo(picture, { ...SMALL, fps: 2 });
  expect([(await framesOf(blob)).length, await beepsOf(blob)]).toEqual([2, undefined]);
});

test('`audio: false` leaves the sound out', async () => {
  const blob = await renderToVideo(<VideoTexture src={SOUND} />, { ...SMALL, duration: 0.1, audio: false });
  expect(await beepsOf(blob)).toBeUndefined();
});

describe('it rejects', () => {
  test('on an abort, and closes its codecs', async () => {
    const codecs = new Set<{ state: string }>();
    for (const kind of [VideoEncoder, VideoDecoder]) spyOn(kind.prototype, 'configure', (_, __, it) => codecs.add(it));
    const controller = new AbortController();
    let frames = 0;
    const onProgress = () => ++frames === 5 && controller.abort();
    const options = { ...SMALL, duration: 1000, audio: decodesSound, signal: controller.signal, onProgress };
    await expect(renderToVideo(<VideoTexture src={SOUND} />, options)).rejects.toMatchObject({ name: 'AbortError' });
    expect([frames, document.querySelector('body > [inert]')]).toEqual([5, null]);
    await expect.poll(() => new Set([...codecs].map(({ state }) => state))).toEqual(new Set(['closed']));
  });

  test('a `time` that leaves nothing of the video, saying so', async () => {
    await expect(renderToVideo(<VideoTexture src={FRAMES} />, { time: 3 })).rejects.toThrow(/its end at 2\.00 s/);
  });

  test('a type that cannot be encoded, naming those that can', async () => {
    const refusal = { code: 'unsupported-type', message: expect.stringMatching(/can encode video\/\w+;codecs=/) };
    await expect(renderToVideo(<ColorTexture />, { duration: 1, type: 'image/gif' })).rejects.toMatchObject(refusal);
  });

  test.each([
    ['a missing file', <VideoTexture src={servedFile(FRAMES, { cors: true, status: 404 }).url} />, {}, 'load-failed'],
    ['a file without CORS', <VideoTexture src={servedFile(FRAMES).url} />, {}, 'cors'],
    ['a file that is no video', <VideoTexture src="/fixtures/not-an-image.png" />, {}, 'decode-failed'],
    ['a picture with no length', <ColorTexture />, SMALL, 'invalid-prop'],
    ['a rate of 0', <ColorTexture />, { duration: 1, fps: 0 }, 'invalid-prop'],
    ['an endless video', <ColorTexture />, { duration: Infinity }, 'invalid-prop'],
    ['a side past the limit', <ColorTexture />, { duration: 1, width: 20_000 }, 'limit-exceeded'],
  ])('%s', async (_, picture, options, code) => {
    await expect(renderToVideo(picture, options)).rejects.toMatchObject({ name: 'UndulaError', code });
  });
});
