import { act } from '@testing-library/react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import {
  BlurFilter,
  defineFilter,
  ImageTexture,
  PixelateFilter,
  SepiaFilter,
  VideoTexture,
  WebcamTexture,
  WebGLCanvas,
} from 'undula';
import { expect, onTestFinished, test, vi } from 'vitest';
import { canvasIn, isPainted, loseContexts } from '../page-probe.js';
import { colorName } from '../quadrants.js';
import { servedFile } from '../server-client.js';
import { frames, mount, show, until } from '../show.js';

const IMAGE = '/fixtures/quadrants.png';
const image = <ImageTexture src={IMAGE} width={64} height={48} />;

/** All the CSS filters over an element. */
function filtersOver(element: Element): string {
  return element ? `${getComputedStyle(element).filter} ${filtersOver(element.parentElement)}` : '';
}

function serve(app: React.ReactNode) {
  const container = document.body.appendChild(document.createElement('div'));
  container.style.width = '128px';
  container.innerHTML = renderToString(app);
  onTestFinished(() => container.remove());
  return container;
}

test.each([
  ['an image', image, 'img'],
  ['a video', <VideoTexture src="/fixtures/quadrants.mp4" width={160} height={120} />, 'video'],
])("the server's HTML shows %s, and hydrates after it has loaded with no warning or shift", async (_, source, tag) => {
  const app = (
    <WebGLCanvas alt="Quadrants">
      <SepiaFilter amount={0.5}>{source}</SepiaFilter>
    </WebGLCanvas>
  );
  const container = serve(app);
  const twin = container.querySelector<HTMLImageElement & HTMLVideoElement>(tag);
  await until(() => twin.naturalWidth || twin.readyState);
  expect([isPainted(twin), twin.clientWidth, twin.clientHeight]).toEqual([true, 128, 96]);
  expect(filtersOver(twin)).toContain('sepia(0.5)');

  const logged = vi.spyOn(console, 'error');
  const root = await act(async () => hydrateRoot(container, app));
  await until(() => container.querySelector('[data-state=ready]'));
  expect([container.querySelector(tag), isPainted(twin), container.clientHeight]).toEqual([twin, false, 96]);
  expect(logged).not.toHaveBeenCalled();
  act(() => root.unmount());
});

test("a colour cannot break out of the server's styles", () => {
  const container = serve(<WebGLCanvas background="red;position:fixed">{image}</WebGLCanvas>);
  expect(container.innerHTML).not.toContain('fixed');
});

test('until every source has loaded the stand-in is what shows, and it is out of reach of focus', async () => {
  const slow = servedFile('/fixtures/disc.png', { cors: true, delay: 600 });
  const view = mount([<ImageTexture key={1} src={IMAGE} />, <ImageTexture key={2} src={slow.url} />]);
  await frames(5);
  const twin = view.root.querySelector('img');
  expect([view.root.dataset.state, isPainted(twin), canvasIn(view.root)]).toEqual(['loading', true, null]);
  expect(twin.closest('[inert][aria-hidden=true]')).not.toBe(null);
  await until(() => view.root.dataset.state === 'ready');
  expect([isPainted(twin), twin.isConnected]).toEqual([false, true]);
});

const Redact = defineFilter({ name: 'Redact', conceals: true, color: 'return vec4(0, 0, 0, 1);' });

test.each([
  ['a blur', <BlurFilter radius={9}>{image}</BlurFilter>],
  ['a live blur', <BlurFilter radius={({ hover }) => (hover ? 0 : 9)}>{image}</BlurFilter>],
  ['a pixelation', <PixelateFilter>{image}</PixelateFilter>],
  ['a filter that conceals', <Redact>{image}</Redact>],
  ['a childless blur', [image, <BlurFilter radius={9} />]],
  ['a childless filter that conceals', [image, <Redact />]],
])('what %s hides stays hidden in the stand-in', async (_, picture) => {
  const children = [picture].flat().map((child, key) => ({ ...child, key: `${key}` }));
  expect(serve(<WebGLCanvas>{children}</WebGLCanvas>).innerHTML).toMatch(/filter:[^;"]*blur\([1-9]/);
  const view = await show(children);
  const restore = await loseContexts();
  expect(filtersOver(view.root.querySelector('img'))).toMatch(/blur\([1-9]/);
  await restore();
});

test('a covered twin is not restyled for new numbers, and has them before it is next painted', async () => {
  const Framed = defineFilter({
    name: 'Framed',
    props: { gap: { type: 'length', default: 0 } },
    color: 'return color;',
    standIn: ({ gap }) => (gap ? { paddingTop: gap, '--gap': gap } : { lineHeight: 2 }),
  });
  const picture = (radius: number) => (
    <Framed gap={radius - 1}>
      <BlurFilter radius={radius}>{image}</BlurFilter>
    </Framed>
  );
  const view = await show(picture(1));
  await view.settle();
  const [frame, blur] = [...view.root.querySelectorAll<HTMLElement>('[data-undula]')].map(({ style }) => style);
  const styles = () => [blur.filter, frame.paddingTop, frame.getPropertyValue('--gap'), frame.lineHeight];
  await view.update(picture(9));
  expect(styles()).toEqual(['blur(1px)', '', '', '2']);

  const uncovered = new Promise((resolve) => {
    const observer = new MutationObserver(() => (observer.disconnect(), queueMicrotask(() => resolve(styles()))));
    observer.observe(view.root.querySelector('[inert]'), { attributeFilter: ['style'] });
  });
  const restore = await loseContexts();
  expect(await uncovered).toEqual(['blur(9px)', '8px', '8', '']);
  // These are the styles that React last wrote.
  await view.update(picture(1));
  expect(styles()).toEqual(['blur(1px)', '', '', '2']);
  await restore();
});

test('a filtered camera has no stand-in, and a bare one has', async () => {
  const picture = (filtered: boolean) => (
    <>
      <WebcamTexture />
      {filtered && <SepiaFilter />}
    </>
  );
  expect(isPainted(serve(<WebGLCanvas>{picture(false)}</WebGLCanvas>).querySelector('video'))).toBe(false);
  const view = await show(picture(false));
  const restore = await loseContexts();
  const twin = view.root.querySelector('video');
  expect(isPainted(twin)).toBe(true);
  view.set(picture(true));
  // Before the browser can paint.
  await Promise.resolve();
  expect(isPainted(twin)).toBe(false);
  await restore();
});

test('a concealed picture is never drawn bare while the next one, which is not concealed, loads', async () => {
  const picture = (src: string, enabled: boolean) => (
    <Redact enabled={enabled}>
      <ImageTexture src={src} />
    </Redact>
  );
  const seen = new Set<string>();
  const view = mount(picture(IMAGE, true), { onDraw: () => seen.add(colorName(view.pixels, 0.4, 0.4)) });
  await until(() => seen.size);
  view.set(picture(servedFile('/fixtures/disc.png', { cors: true, delay: 300 }).url, false));
  await until(() => seen.has('white'));
  expect([...seen]).toEqual(['black', 'white']);
});

test('a run of childless filters is one backdrop filter, in their order, as their props change', async () => {
  const chain = (enabled: boolean) => [
    <ImageTexture key="below" src={IMAGE} />,
    <ImageTexture key="above" src={IMAGE} fit="contain" />,
    <SepiaFilter key="first" amount={0.25} />,
    <SepiaFilter key="second" amount={0.5} />,
    <SepiaFilter key="third" amount={0.75} enabled={enabled} />,
  ];
  const view = await show(chain(true));
  const backdrops = () =>
    [...view.root.querySelectorAll('[data-undula=SepiaFilter]')].map((twin) => getComputedStyle(twin).backdropFilter);
  const restore = await loseContexts();
  expect(backdrops()).toEqual(['none', 'none', 'sepia(0.25) sepia(0.5) sepia(0.75)']);
  view.set(chain(false));
  await frames(1);
  expect(backdrops()).toEqual(['none', 'sepia(0.25) sepia(0.5)', 'none']);
  await restore();
});

test('on a single source they are a filter of that source', async () => {
  const view = await show(
    <>
      {image}
      <SepiaFilter amount={0.25} />
      <BlurFilter radius={2} />
    </>,
  );
  const restore = await loseContexts();
  const twins = [...view.root.querySelectorAll('[data-undula]')].map((twin) => getComputedStyle(twin));
  expect(twins.map(({ backdropFilter }) => backdropFilter)).toEqual(['none', 'none', 'none']);
  expect(twins[0].filter).toBe('sepia(0.25) blur(2px)');
  await restore();
});
