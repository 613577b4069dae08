import { render } from '@testing-library/react';
import { CanvasTexture, ImageTexture, SepiaFilter, WebGLCanvas, type Point } from 'undula';
import { expect, onTestFinished, test, vi } from 'vitest';
import { canvasIn, untilSteady } from '../page-probe.js';
import { quadrantsOf, UPRIGHT } from '../quadrants.js';
import { frames, mount, show, until } from '../show.js';

const image = <ImageTexture src="/fixtures/quadrants.png" width={64} height={48} fit="fill" />;
const sizeOf = (element: Element) => [element.clientWidth, element.clientHeight];

test.each([100, 600])('through a CSS transition from %i wide, no frame is blank or stretched', async (width) => {
  const view = await show(image, { width, height: 300, style: { transition: 'width 0.5s linear' } });
  const seen: { css: number; pixels: number; picture: string }[] = [];
  // Made after the kit's own, so this runs after it and just before the paint.
  const observer = new ResizeObserver(([{ contentRect }]) =>
    seen.push({ css: contentRect.width, pixels: canvasIn(view.root).width, picture: quadrantsOf(view.pixels) }),
  );
  observer.observe(view.root);
  onTestFinished(() => observer.disconnect());
  await frames(1);
  view.root.style.width = `${width + 200}px`;
  await until(() => seen.at(-1)?.css === width + 200);
  expect(seen.length).toBeGreaterThan(1);
  expect(seen.filter(({ css, pixels, picture }) => Math.abs(css - pixels) > 1 || picture !== UPRIGHT)).toEqual([]);
});

test.each([
  ['a flex row', { display: 'flex', alignItems: 'start' }, { flex: 1 }, [100, 75]],
  ['a flex column', { display: 'flex', flexDirection: 'column', height: 60 }, { flex: 1 }, [200, 30]],
  ['a grid', { display: 'grid', gridTemplateColumns: '1fr 1fr' }, {}, [100, 75]],
  ['a box of its own aspect ratio', {}, { aspectRatio: '4' }, [200, 50]],
  ['a minimum height', {}, { minHeight: 300 }, [200, 300]],
  ['a maximum height', {}, { maxHeight: 40 }, [200, 40]],
] as const)('it shrinks with %s', async (_, parent, style, size) => {
  const page = (width: number) => (
    <div style={{ ...parent, width }}>
      <WebGLCanvas dpr={1} style={style}>
        {image}
      </WebGLCanvas>
      <WebGLCanvas style={style}>{image}</WebGLCanvas>
    </div>
  );
  const { container, rerender } = render(page(800));
  const root = container.querySelector('[data-state]');
  await until(() => canvasIn(root));
  rerender(page(200));
  expect(sizeOf(root)).toEqual(size);
  await expect.poll(() => [canvasIn(root).width, canvasIn(root).height]).toEqual(size);
});

test('a class decides its position and size, and with no width it is as wide as an <img>', async () => {
  const { container } = render(
    <div style={{ position: 'relative', width: 300, height: 90, display: 'flex', alignItems: 'start' }}>
      <style>{'.behind { position: absolute; inset: 0 }'}</style>
      <WebGLCanvas className="behind">{image}</WebGLCanvas>
      <WebGLCanvas>{image}</WebGLCanvas>
    </div>,
  );
  expect([...container.querySelectorAll('[data-state]')].map(sizeOf)).toEqual([
    [300, 90],
    [64, 48],
  ]);
});

test.each([{ width: 0 }, { display: 'none' }])('with %o it waits quietly for a size', async (style) => {
  const view = mount(image, { style });
  await frames(5);
  expect(view.draws).toBe(0);
  view.set(image, { style: {} });
  await until(() => quadrantsOf(view.pixels) === UPRIGHT);
  expect(view.errors).toEqual([]);
});

async function showPointer(style: object) {
  const seen = { pointer: undefined as Point };
  const wrapper = ({ children }) => <div style={{ margin: 40, height: 2000, ...style }}>{children}</div>;
  const view = await show(<SepiaFilter amount={({ pointer }) => (seen.pointer = pointer)[0]}>{image}</SepiaFilter>, {
    wrapper,
    width: 200,
    height: 100,
  });
  await untilSteady(() => view.draws, 100);
  const moveTo = (clientX: number, clientY: number) =>
    view.root.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY, bubbles: true }));
  const expectPointer = (x: number, y: number) =>
    expect.poll(() => seen.pointer).toEqual([expect.closeTo(x, 2), expect.closeTo(y, 2)]);
  return { view, moveTo, expectPointer };
}

test('under a scaled ancestor its size is its layout, and the pointer is mapped through the scale', async () => {
  const { view, moveTo, expectPointer } = await showPointer({ transform: 'scale(0.5)', transformOrigin: '0 0' });
  expect([view.pixels.width, view.pixels.height]).toEqual([200, 100]);
  const { left, top } = view.root.getBoundingClientRect();
  moveTo(left + 25, top + 40);
  await expectPointer(0.25, 0.8);
});

test('when it moves without resizing, the pointer is still right', async () => {
  const { view, moveTo, expectPointer } = await showPointer({});
  view.root.style.marginLeft = '100px';
  const { left, top } = view.root.getBoundingClientRect();
  moveTo(left + 50, top + 20);
  await expectPointer(0.25, 0.2);
  onTestFinished(() => scrollTo(0, 0));
  scrollTo(0, 30);
  await expectPointer(0.25, 0.5);
});

test('a new shape that is found during a resize raises no error on the page', async () => {
  const onError = vi.fn();
  addEventListener('error', onError);
  onTestFinished(() => removeEventListener('error', onError));
  const paper = Object.assign(document.createElement('canvas'), { width: 40, height: 20 });
  const view = await show(<CanvasTexture element={paper} live={false} />, { style: { height: 'auto' } });
  await frames(4);
  paper.height = 40;
  view.root.style.width = '100px';
  await until(() => view.root.offsetHeight === 100);
  expect(onError).not.toHaveBeenCalled();
});
