import { fireEvent, render } from '@testing-library/react';
import { ColorTexture, RectShape, SepiaFilter, type Frame } from 'undula';
import { expect, onTestFinished, test, vi } from 'vitest';
import { probeListeners } from '../page-probe.js';
import { frames, show, until, type ShowOptions } from '../show.js';

/** Shows a sleeping canvas with a prop that reads `name` from the frame. */
async function showReader<Name extends keyof Frame>(name: Name, options?: ShowOptions) {
  let seen: Frame[Name];
  const amount = (frame: Frame) => ((seen = frame[name]), 1);
  const view = await show(
    <SepiaFilter amount={amount}>
      <ColorTexture />
    </SepiaFilter>,
    options,
  );
  await frames(4);
  return { view, read: () => seen };
}

test.each(['scaleX(-1)', 'rotate(120deg)', 'perspective(150px) rotateY(40deg) rotateX(25deg)'])(
  "under %s the pointer is right, over the overlay's content too",
  async (transform) => {
    const { view, read } = await showReader('pointer', {
      dir: 'rtl',
      style: { transform, margin: 50 },
      overlay: <b style={{ position: 'absolute', left: '25%', top: '75%' }} />,
    });
    const dot = view.root.querySelector('b');
    const { x, y } = dot.getBoundingClientRect();
    fireEvent.pointerMove(dot, { clientX: x, clientY: y });
    // Some engines round a made-up event to whole pixels.
    await expect.poll(read).toEqual([expect.closeTo(0.25, 1), expect.closeTo(0.75, 1)]);
  },
);

test('a sleeping canvas follows the element that is in `eventSource` now', async () => {
  const [first, second] = render([<button key={1} />, <button key={2} />]).getAllByRole('button');
  const eventSource = { current: first };
  const { read } = await showReader('hover', { eventSource });
  eventSource.current = second;
  fireEvent.pointerOver(second);
  await until(read);
});

test('a press lasts while another finger comes and goes', async () => {
  const { view, read } = await showReader('pressed');
  fireEvent.pointerDown(view.root, { pointerId: 2, isPrimary: true });
  fireEvent.pointerDown(document.body, { pointerId: 3 });
  fireEvent.pointerUp(document.body, { pointerId: 3 });
  await until(read);
  fireEvent.pointerUp(document.body, { pointerId: 2, isPrimary: true });
  await until(() => !read());
});

test("a press ends when it opens the browser's menu", async () => {
  const { view, read } = await showReader('pressed');
  fireEvent.pointerDown(view.root, { button: 2, isPrimary: true });
  await until(read);
  fireEvent.contextMenu(view.root);
  await expect.poll(read).toBe(false);
});

test('`scroll` follows a shift of layout that brings the canvas into view', async () => {
  const { view, read } = await showReader('scroll', { style: { marginTop: '110vh' } });
  view.root.style.marginTop = '50vh';
  await until(() => read() > 0.4);
});

test('a shape that scrolls under a resting pointer is entered', async () => {
  const onPointerEnter = vi.fn();
  const view = await show(<RectShape y={100} height={100} onPointerEnter={onPointerEnter} />, { height: 1000 });
  const { left, top } = view.root.getBoundingClientRect();
  fireEvent.pointerMove(view.root, { clientX: left + 10, clientY: top + 50 });
  await frames(2);
  expect(onPointerEnter).not.toHaveBeenCalled();
  onTestFinished(() => scrollTo(0, 0));
  scrollTo(0, 100);
  await until(() => onPointerEnter.mock.calls.length);
});

test('a canvas that unmounts during a capture stops listening for input', async () => {
  const listeners = probeListeners();
  const { view } = await showReader('hover');
  await view.handle.captureStream();
  expect(listeners.live()).toContain('pointerup');
  view.unmount();
  expect(listeners.live()).not.toContain('pointerup');
});
