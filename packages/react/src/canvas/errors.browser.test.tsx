import { render } from '@testing-library/react';
import { ConvolutionFilter, ImageTexture, RippleMesh, UndulaError, VideoTexture, WebGLCanvas } from 'undula';
import { expect, onTestFinished, test, vi } from 'vitest';
import { grid } from '../../../../test/kernels.js';
import { MIRRORED, quadrantsOf, UPRIGHT } from '../../../../test/quadrants.js';
import { servedFile } from '../../../../test/server-client.js';
import { frames, show, until } from '../../../../test/show.js';

const QUADRANTS = '/fixtures/quadrants.png';
const picture = <ImageTexture src={QUADRANTS} />;
const ones = (width: number, height: number) => grid(width, height, () => 1);

function quietConsole() {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  return logged;
}

async function expectOneError(view: { errors: UndulaError[] }, code: string, component: string, cause: RegExp) {
  await until(() => view.errors.length);
  expect(view.errors).toMatchObject([{ code, component }]);
  const [error] = view.errors;
  expect(error).toBeInstanceOf(UndulaError);
  expect(error.message).toMatch(cause);
  expect(error.message).toContain(error.fix);
}

test.each([
  ['even-sided', ones(4, 3), 'invalid-kernel', /4×3.*odd/],
  [
    'ragged',
    [
      [1, 1, 1],
      [1, 1],
      [1, 1, 1],
    ],
    'invalid-kernel',
    /ragged: row 1/,
  ],
  ['oversized', ones(33, 33), 'limit-exceeded', /33×33.*31/],
  ['huge and flat', new Float32Array(1001 * 1001), 'limit-exceeded', /1001×1001.*31/],
  ['NaN', [[1, NaN, 1]], 'invalid-kernel', /kernel\[0\]\[1\] is NaN/],
  ['infinite', [[Infinity]], 'invalid-kernel', /Infinity/],
  ['textual', [['1', '2', '3']], 'invalid-kernel', /finite number/],
  ['flat, unsquare', [1, 2, 3], 'invalid-kernel', /square/],
  ['empty', [], 'invalid-kernel', /empty/],
  ['misspelt', 'sharpn', 'invalid-kernel', /"sharpn".*sharpen/],
  ['inherited', 'constructor', 'invalid-kernel', /"constructor"/],
])('a kernel that is %s is named once, and the picture passes through', async (_, kernel: any, code, cause) => {
  const filter = (weights: any) => <ConvolutionFilter kernel={structuredClone(weights)}>{picture}</ConvolutionFilter>;
  const view = await show(filter(kernel));
  expect(quadrantsOf(await view.update(filter(kernel)))).toBe(UPRIGHT);
  await expectOneError(view, code, 'ConvolutionFilter', cause);
  expect(quadrantsOf(await view.update(filter([[1, -1, 0]])))).toBe('black black black black');
});

const BAD_FILES = [
  ['a 404', () => servedFile(QUADRANTS, { cors: true, status: 404 }).url, 'load-failed', /quadrants\.png.*404/],
  ['a 500', () => servedFile(QUADRANTS, { cors: true, status: 500 }).url, 'load-failed', /500/],
  ['a file of text', () => '/fixtures/not-an-image.png', 'decode-failed', /not-an-image\.png.* is not an? /],
] as const;

test.each(BAD_FILES)(
  'an image that is %s is named, the rest lives, and a good one mends it',
  async (_, url, code, cause) => {
    const onError = vi.fn();
    const view = await show(
      <>
        {picture}
        <ImageTexture src={url()} onError={onError} />
      </>,
    );
    await expectOneError(view, code, 'ImageTexture', cause);
    expect([onError.mock.calls, quadrantsOf(view.pixels)]).toEqual([[view.errors], UPRIGHT]);
    view.set(
      <>
        {picture}
        <ImageTexture src={QUADRANTS} mirror />
      </>,
    );
    await expect.poll(() => quadrantsOf(view.pixels)).toBe(MIRRORED);
  },
);

test.each(BAD_FILES)(
  'a video that is %s is named, the rest lives, and a good one mends it',
  async (_, url, code, cause) => {
    const view = await show(
      <>
        {picture}
        <VideoTexture src={url()} />
      </>,
    );
    await expectOneError(view, code, 'VideoTexture', cause);
    expect(quadrantsOf(view.pixels)).toBe(UPRIGHT);
    view.set(
      <>
        {picture}
        <VideoTexture src="/fixtures/quadrants.mp4" mirror />
      </>,
    );
    await expect.poll(() => quadrantsOf(view.pixels)).toBe(MIRRORED);
  },
);

test.each([
  ['an empty Blob', new Blob(), 'decode-failed', /not an image/],
  ['a number', 42, 'invalid-prop', /src/],
])('an image that is %s is named', async (_, src: any, code, cause) => {
  const view = await show(
    <>
      {picture}
      <ImageTexture src={src} />
    </>,
  );
  await expectOneError(view, code, 'ImageTexture', cause);
  expect(quadrantsOf(view.pixels)).toBe(UPRIGHT);
});

const fail = () => {
  throw new Error('no luck');
};

test.each([
  [{ amplitude: NaN }, 'invalid-prop', /amplitude is NaN/],
  [{ frequency: '5' }, 'invalid-prop', /frequency/],
  [{ origin: [0.5] }, 'invalid-prop', /origin.*2 finite numbers/],
  [{ trigger: 'click' }, 'invalid-prop', /trigger is click.*always, press/],
  [{ segments: 'many' }, 'invalid-prop', /segments/],
  [{ speed: () => Infinity }, 'invalid-prop', /speed is Infinity/],
  [{ decay: fail }, 'callback-failed', /no luck/],
])('a ripple given %o names it once, and uses the default', async (props: object, code, cause) => {
  const view = await show(<RippleMesh {...props}>{picture}</RippleMesh>);
  await frames(4);
  await expectOneError(view, code, 'RippleMesh', cause);
  expect(quadrantsOf(view.pixels)).toBe(UPRIGHT);
});

test.each([{ dpr: 0 }, { designWidth: -1 }, { background: 'no-such-colour' }, { time: NaN }])(
  'a canvas given %o names it, and draws',
  async (props) => {
    const view = await show(picture, props);
    await expectOneError(view, 'invalid-prop', 'WebGLCanvas', new RegExp(Object.keys(props)[0]));
    expect(quadrantsOf(view.pixels)).toBe(UPRIGHT);
  },
);

test('with no `onError`, a failure goes to the console once', async () => {
  const logged = quietConsole();
  const view = await show(<RippleMesh amplitude={() => NaN}>{picture}</RippleMesh>, { onError: undefined });
  await view.update(<RippleMesh amplitude={() => NaN}>{picture}</RippleMesh>);
  expect(logged.mock.calls).toMatchObject([[{ code: 'invalid-prop' }]]);
});

test('only a component outside any canvas throws', () => {
  quietConsole();
  expect(() => render(picture)).toThrow(expect.objectContaining({ code: 'outside-canvas', component: 'ImageTexture' }));
  expect(() =>
    render(
      <WebGLCanvas>
        <ConvolutionFilter kernel={[]} />
      </WebGLCanvas>,
    ),
  ).not.toThrow();
});
