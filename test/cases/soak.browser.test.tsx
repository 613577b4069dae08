import { render } from '@testing-library/react';
import {
  BlurFilter,
  ConvolutionFilter,
  HueRotateFilter,
  ImageTexture,
  RippleMesh,
  SepiaFilter,
  SwirlFilter,
  VideoTexture,
  VignetteFilter,
  WebcamTexture,
  WebGLCanvas,
} from 'undula';
import { expect, inject, test } from 'vitest';
import { watchCameras } from '../cameras.js';
import { probeGl } from '../gl-probe.js';
import { canvasIn, loseContexts, probeListeners, untilSteady } from '../page-probe.js';
import { maxDifference, pixelsOf, seededRandom } from '../pixels.js';
import { frames, until } from '../show.js';

/** WebKitGTK's GStreamer fails to decode, freezes or crashes when players come and go this fast. */
const HAS_VIDEO = inject('engine') !== 'webkit';

/** Each kind of layer, given a number from 0 to 1. */
const KINDS = [
  (x: number) => <ImageTexture src={x < 0.5 ? '/fixtures/quadrants.png' : '/media/lake.webp'} fit="contain" />,
  (x: number) => <ImageTexture src="/fixtures/disc.png" objectPosition={[x, x]} />,
  (x: number) => HAS_VIDEO && <VideoTexture src="/fixtures/frames.mp4" currentTime={(Math.floor(x * 50) + 0.5) / 30} />,
  (x: number) => <SepiaFilter amount={x < 0.2 ? 0 : x} />,
  (x: number) => <HueRotateFilter angle={({ hover }) => (hover ? 0 : 300 * x)} enabled={x > 0.2} />,
  (x: number) => <VignetteFilter amount={x} color={x < 0.5 ? 'currentColor' : 'teal'} />,
  (x: number) => <ConvolutionFilter kernel={x < 0.5 ? 'sharpen' : 'unsharp'} amount={x} />,
  (x: number) => <BlurFilter radius={Math.floor(4 * x)} />,
  (x: number) => <SwirlFilter angle={100 * x} />,
  (x: number) => (
    <RippleMesh amplitude={0.1 * x} segments={8}>
      <ImageTexture src="/fixtures/quadrants.svg" />
    </RippleMesh>
  ),
];

interface Card {
  id: number;
  width: number;
  hasCamera: boolean;
  layers: { id: number; kind: number; value: number }[];
}

const Layer = ({ kind, value }) => KINDS[kind](value);

function mountPage(initial: Card[]) {
  const drawn = new Map<number, ImageData>();
  const errors: Error[] = [];
  let draws = 0;
  const record = (id: number) => {
    const canvas = canvasIn(container.querySelector(`#card-${id}`));
    drawn.set(id, pixelsOf(canvas, canvas.width, canvas.height));
    draws++;
  };
  const page = (cards: Card[]) =>
    cards.map(({ id, width, layers, hasCamera }) => (
      <WebGLCanvas
        key={id}
        id={`card-${id}`}
        time={1}
        dpr={width > 200 ? 0.1 : 1}
        style={{ position: 'absolute', top: 0, width, height: 0.7 * width }}
        onDraw={() => record(id)}
        onError={(error) => errors.push(error)}
      >
        {hasCamera && <WebcamTexture />}
        {layers.map(({ id, ...layer }) => (
          <Layer key={id} {...layer} />
        ))}
      </WebGLCanvas>
    ));
  const { container, rerender, unmount } = render(page(initial));
  return {
    errors,
    unmount,
    set: (cards: Card[]) => rerender(page(cards)),
    async settle(cards: Card[]) {
      await until(() => container.querySelectorAll('[data-state=ready]').length === cards.length);
      await untilSteady(() => draws, 1000);
      return cards.map(({ id }) => drawn.get(id));
    },
  };
}

test(
  '1,000 random changes end in the pixels of a fresh mount, and leave nothing behind',
  { timeout: 120_000 },
  async () => {
    const [gl, listeners, cameras] = [probeGl(), probeListeners(), watchCameras()];
    const random = seededRandom(3);
    const below = (count: number) => Math.floor(random() * count);
    const insert = <T,>(list: T[], item: T) => list.splice(below(list.length + 1), 0, item);
    const take = <T,>(list: T[]) => list.splice(below(list.length), 1)[0];
    let nextId = 0;
    const newLayer = (kind = below(KINDS.length)) => ({ id: nextId++, kind, value: random() });
    const newCard = (): Card => ({ id: nextId++, width: 40, hasCamera: false, layers: [newLayer(0), newLayer()] });

    const cards = [newCard(), newCard(), newCard()];
    const page = mountPage(cards);
    const changes: ((card: Card) => unknown)[] = [
      () => (cards.length < 5 ? insert(cards, newCard()) : take(cards)),
      () => insert(cards, take(cards)),
      ({ layers }) => (layers.length < 5 ? insert(layers, newLayer()) : take(layers)),
      ({ layers }) => insert(layers, take(layers)),
      ({ layers }) => (layers[below(layers.length)].value = random()),
      ({ layers }) => (layers[below(layers.length)].value = random()),
      (card) => (card.width = random() < 0.2 ? 600 : 20 + below(50)),
      (card) => (card.hasCamera = random() < 0.1 && HAS_VIDEO),
    ];
    for (let step = 1; step <= 1000; step++) {
      const restore = step % 250 === 200 ? await loseContexts() : undefined;
      changes[below(changes.length)](cards[below(cards.length)]);
      page.set(cards);
      await restore?.();
      await (step % 8 ? Promise.resolve() : frames(1));
    }
    for (const card of cards) card.hasCamera = false;
    page.set(cards);

    const soaked = await page.settle(cards);
    expect(page.errors).toEqual([]);
    expect(listeners.live().length).toBeGreaterThan(0);
    page.unmount();
    await expect.poll(() => [gl.liveObjects, listeners.live(), cameras.liveTracks()]).toEqual([0, [], []]);

    const fresh = await mountPage(cards).settle(cards);
    expect(soaked.map((pixels, index) => maxDifference(pixels, fresh[index]))).toEqual(cards.map(() => 0));
  },
);
