import { BlurFilter, ImageTexture, InvertFilter, VideoTexture } from 'undula';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { spyOn } from '../gl-probe.js';
import { isPainted, untilSteady } from '../page-probe.js';
import { loadAveraged, loadPixels, makePixels, maxDifference, pixelAt, psnr, urlOf } from '../pixels.js';
import { colorName, quadrantsOf, UPRIGHT } from '../quadrants.js';
import { servedFile } from '../server-client.js';
import { draw, mount, show, sleep, until } from '../show.js';

const blobOf = async (url: string) => (await fetch(url)).blob();

async function elementOf(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await new Promise((resolve) => (image.onload = resolve));
  return image;
}

const KINDS = {
  URL: async (url: string) => url,
  Blob: blobOf,
  element: elementOf,
  ImageBitmap: async (url: string) => createImageBitmap(await blobOf(url)),
};

describe.each(Object.entries(KINDS))('as a %s', (kind, make) => {
  test.each([64, 16])('EXIF 1 to 8 is upright at %i wide', async (width) => {
    for (let orientation = 1; orientation <= 8; orientation++) {
      const src = await make(`/fixtures/exif-${orientation}.jpg`);
      const pixels = await draw(<ImageTexture src={src} fit="contain" />, { width, height: 0.75 * width });
      expect([orientation, quadrantsOf(pixels), colorName(pixels, 0, 0)]).toEqual([orientation, UPRIGHT, 'red']);
    }
  });

  test.each(kind === 'ImageBitmap' ? [] : ['quadrants.svg', 'quadrants-no-size.svg'])(
    '%s enlarged is sharp',
    async (name) => {
      const pixels = await draw(<ImageTexture src={await make(`/fixtures/${name}`)} />, { width: 400, height: 300 });
      expect([pixelAt(pixels, 198, 10), pixelAt(pixels, 201, 10)]).toEqual([
        [255, 0, 0, 255],
        [0, 255, 0, 255],
      ]);
    },
  );

  // Colour is where the kinds of source could differ.
  const tagged = inject('dataFiles').filter((path) => /rgb-to-gbr|cmyk|basn6a16|g03n2c08/.test(path));
  test.each(tagged)('%s has the colours of an <img>', async (path) => {
    const truth = await loadAveraged(`/data/${path}`, 32, 32);
    const pixels = await draw(<ImageTexture src={await make(`/data/${path}`)} fit="fill" />, { width: 32, height: 32 });
    expect(psnr(pixels, truth)).toBeGreaterThan(27);
  });
});

test.each(inject('dataFiles').filter((path) => path.startsWith('images/')))('%s is what <img> shows', async (path) => {
  const url = `/data/${path}`;
  const { naturalWidth, naturalHeight } = await elementOf(url);
  const scale = Math.min(1, 300 / naturalWidth);
  const [width, height] = path.endsWith('.svg')
    ? [96, 96]
    : [naturalWidth, naturalHeight].map((n) => Math.round(n * scale));
  const pixels = await draw(<ImageTexture src={url} fit="fill" />, { width, height });
  // Scaled down, two good filters differ in fine detail.
  expect(psnr(pixels, await (scale < 1 ? loadAveraged : loadPixels)(url, width, height))).toBeGreaterThan(
    scale < 1 ? 28 : 45,
  );
});

describe('from another origin', () => {
  const inverted = (src: string) => (
    <InvertFilter amount={1}>
      <ImageTexture src={src} />
    </InvertFilter>
  );
  const INVERTED = 'cyan magenta yellow black';

  test('with CORS it works, and is downloaded once', async () => {
    const file = servedFile('/media/clip-poster.jpg', { cors: true, cacheable: true });
    expect(psnr(await draw(inverted(file.url)), await draw(inverted('/media/clip-poster.jpg')))).toBeGreaterThan(35);
    expect(await file.requests()).toHaveLength(1);
  });

  test('it works when a plain <img> has cached it without CORS headers', async () => {
    const { url } = servedFile('/fixtures/quadrants.png', { cors: 'when-asked', cacheable: true });
    await elementOf(url);
    expect(quadrantsOf(await draw(inverted(url)))).toBe(INVERTED);
  });

  test.each([
    ['img', (src: string) => <ImageTexture src={src} />, 'quadrants.png'],
    ['video', (src: string) => <VideoTexture src={src} />, 'quadrants.mp4'],
  ])('without CORS the %s twin shows it, and the error names CORS', async (tag, source, name) => {
    const view = await show(source(servedFile(`/fixtures/${name}`).url));
    const twin = view.root.querySelector<HTMLImageElement & HTMLVideoElement>(tag);
    await until(() => view.errors.length && (twin.naturalWidth || (twin.videoWidth && !twin.paused)));
    expect([view.root.dataset.state, isPainted(twin)]).toEqual(['fallback', true]);
    expect(view.errors).toEqual([expect.objectContaining({ code: 'cors', message: expect.stringContaining('CORS') })]);

    view.set(source(`/fixtures/${name}`));
    await until(() => view.root.dataset.state === 'ready');
    expect(quadrantsOf(view.pixels)).toBe(UPRIGHT);
  });
});

test.each([
  ['lacks its last bytes', (file: Blob) => [file.slice(0, -2)]],
  [
    'has ANIMAL in a comment',
    (file: Blob) => [file.slice(0, 2), Uint8Array.of(255, 254, 0, 8), 'ANIMAL', file.slice(2)],
  ],
])('a JPEG that %s is what <img> shows', async (_, partsOf) => {
  const file = new Blob(partsOf(await blobOf('/fixtures/exif-1.jpg')), { type: 'image/jpeg' });
  const truth = await loadPixels(URL.createObjectURL(file));
  expect(maxDifference(await draw(<ImageTexture src={file} />), truth)).toBeLessThan(2);
});

test('an image wider than the texture limit is scaled, not refused', async () => {
  const src = urlOf(makePixels(20_000, 2, (x) => (x < 10_000 ? [255, 0, 0] : [0, 0, 255])));
  const pixels = await draw(<ImageTexture src={src} />);
  expect([colorName(pixels, 0.02), colorName(pixels, 0.98)]).toEqual(['red', 'blue']);
});

test('a large picture in a small box does not shimmer, and holds at most 4 times the pixels shown', async () => {
  const held: number[] = [];
  spyOn(WebGL2RenderingContext.prototype, 'texImage2D', (_, args) =>
    held.push(args.at(-1)?.width * args.at(-1)?.height),
  );
  const src = urlOf(makePixels(1500, 1125, (x, y) => Array(3).fill((x + y) % 2 ? 255 : 0)));
  const pixels = await draw(<ImageTexture src={src} />, { width: 70, height: 50 });
  expect(
    maxDifference(
      pixels,
      makePixels(70, 50, () => [128, 128, 128]),
    ),
  ).toBeLessThanOrEqual(6);
  expect(held).toHaveLength(1);
  expect(held[0]).toBeLessThanOrEqual(4 * 70 * 50);
});

test("the user's own <img>, shrunk by CSS, is sharp and whole", async () => {
  const element = document.body.appendChild(await elementOf('/fixtures/quadrants.png'));
  onTestFinished(() => element.remove());
  element.style.cssText = 'width: 5px; height: 9px';
  expect(maxDifference(await draw(<ImageTexture src={element} />), await loadPixels(element.src))).toBe(0);
});

test('an <img> whose object URL has been revoked still shows', async () => {
  const element = await elementOf(URL.createObjectURL(await blobOf('/fixtures/quadrants.png')));
  URL.revokeObjectURL(element.src);
  expect(quadrantsOf(await draw(<ImageTexture src={element} />))).toBe(UPRIGHT);
});

test('the same frame is as bright from an image as from a video', async () => {
  const size = { width: 256, height: 32 };
  const image = await draw(<ImageTexture src="/fixtures/ramp.png" />, size);
  expect(maxDifference(await draw(<VideoTexture src="/fixtures/ramp.mp4" />, size), image)).toBeLessThanOrEqual(12);
});

test('a blurred white disc on transparent black has no dark rim', async () => {
  const { data } = await draw([<ImageTexture key={1} src="/fixtures/disc.png" />, <BlurFilter key={2} radius={4} />]);
  const reds = data.filter((_, i) => i % 4 === 0 && data[i + 3] > 16 && data[i + 3] < 240);
  expect(reds.length).toBeGreaterThan(200);
  expect(Math.min(...reds)).toBeGreaterThan(235);
});

describe('animated', () => {
  const plays = 'ImageDecoder' in window;

  test.each(['gif', 'webp', 'png'])(
    '%s plays where there is an ImageDecoder, and else shows its first frame',
    async (type) => {
      const colors: string[] = [];
      const view = mount(<ImageTexture src={`/fixtures/red-green.${type}`} />, {
        onDraw: () => colors.at(-1) !== colorName(view.pixels) && colors.push(colorName(view.pixels)),
      });
      await until(() => colors.length);
      await (plays ? until(() => colors.length >= 4) : sleep(400));
      expect(colors.slice(0, 4).toSorted()).toEqual(plays ? ['green', 'green', 'red', 'red'] : ['red']);

      view.set(<ImageTexture src={`/fixtures/red-green.${type}`} />, { paused: true });
      await untilSteady(() => view.draws);
    },
  );

  test('a GIF that plays once rests on its last frame', async () => {
    const view = await show(<ImageTexture src="/fixtures/red-green-once.gif" />);
    await sleep(300);
    await untilSteady(() => view.draws);
    expect(colorName(view.pixels)).toBe(plays ? 'green' : 'red');
  });
});
