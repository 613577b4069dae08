import { fireEvent } from '@testing-library/react';
import { StrictMode } from 'react';
import { CircleShape, GroupShape, PolygonShape, RectShape, type Hit } from 'undula';
import { expect, test } from 'vitest';
import { pixelAt } from '../../../../test/pixels.js';
import { frames, show, sleep, until } from '../../../../test/show.js';

type View = Awaited<ReturnType<typeof show>>;

async function send(view: View, type: 'click' | 'pointerMove' | 'pointerDown' | 'pointerLeave', x = 0, y = 0) {
  const { left, top } = view.root.getBoundingClientRect();
  const place = { clientX: left + x, clientY: top + y };
  if (type === 'pointerLeave') view.root.dispatchEvent(new PointerEvent('pointerleave'));
  else fireEvent[type](document.elementFromPoint(place.clientX, place.clientY), place);
  await sleep(0);
}

function recorder() {
  const log: string[] = [];
  const note = (label: string) => (hit: Hit) => void log.push(`${label} ${hit.name}`);
  const hover = (label: string) => ({ onPointerEnter: note(`${label} enter`), onPointerLeave: note(`${label} leave`) });
  return { note, hover, take: () => log.splice(0) };
}

test('a click gives the point of the shape as it is drawn, under designWidth and StrictMode', async () => {
  const hits: Hit[] = [];
  const view = await show(
    <GroupShape translate={[64, 48]} rotate={90}>
      <RectShape name="card" x={-40} y={-20} width={80} height={40} onClick={(hit) => hits.push(hit)} />
    </GroupShape>,
    { designWidth: 128, wrapper: StrictMode },
  );
  await sleep(250);
  await send(view, 'click', 37, 34);
  await send(view, 'click', 50, 24);
  const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 3));
  expect(hits).toEqual([{ name: 'card', uv: near(0.75, 0.25), point: near(74, 68, 0), normal: [0, 0, 1] }]);
});

const NOTCHED = [
  [2, 2],
  [60, 4],
  [20, 20],
  [50, 46],
  [4, 40],
];
const scene = (onClick?: (hit: Hit) => void) => (
  <GroupShape onClick={onClick} rotate={4}>
    <PolygonShape name="0" points={NOTCHED} color="#f00" />
    <RectShape name="1" x={26} y={10} width={30} height={26} radius={12} rotate={-20} scale={[1, 0.8]} color="#0f0" />
    <CircleShape name="2" x={14} radius={9} color="#00f" />
  </GroupShape>
);

/** Points where the four pixels around agree, each with the channel that is full there, or -1. */
function* plainPoints({ pixels }: View) {
  for (let y = 1; y < 47; y += 4) {
    for (let x = 1; x < 63; x += 4) {
      const around = [0, 1, 2, 3].map((i) => `${pixelAt(pixels, x - (i & 1), y - (i >> 1))}`);
      const color = pixelAt(pixels, x, y);
      const isPure = color.every((level) => level % 255 === 0);
      if (isPure && new Set(around).size === 1) yield [x, y, color.indexOf(255)];
    }
  }
}

test('the shape that is hit is the one whose colour is there', async () => {
  let name: string;
  const view = await show(scene((hit) => (name = hit.name)));
  const seen = new Set();
  for (const [x, y, channel] of plainPoints(view)) {
    name = '-1';
    await send(view, 'click', x, y);
    expect([x, y, +name]).toEqual([x, y, channel]);
    seen.add(name);
  }
  expect(seen.size).toBe(4);
});

test('the twins lie where the shapes are drawn, also under designWidth', async () => {
  const view = await show(scene(), { designWidth: 80 });
  const twins = [...view.root.querySelectorAll<HTMLElement>('[data-undula=GroupShape] > *')];
  view.root.querySelector('[inert]').removeAttribute('inert');
  for (const twin of twins) twin.style.pointerEvents = 'auto';
  const { left, top } = view.root.getBoundingClientRect();
  const points = [...plainPoints(view)];
  const wrong = points.filter(([x, y, channel]) => {
    const twin = document
      .elementsFromPoint(left + x, top + y)
      .find((element) => twins.includes(element as HTMLElement));
    return twins.indexOf(twin as HTMLElement) !== channel;
  });
  // A browser tests a whole CSS pixel, so a point beside an edge may go either way.
  expect(wrong.length / points.length).toBeLessThan(0.02);
  expect(getComputedStyle(twins[2]).backgroundColor).toBe('rgb(0, 0, 255)');
});

test('enter and leave follow the pointer through groups and worn pictures', async () => {
  const { note, hover, take } = recorder();
  const view = await show(
    <GroupShape {...hover('group')} onPointerMove={note('group move')}>
      <RectShape name="a" width={20} {...hover('a')} />
      <RectShape name="b" x={20} width={20} {...hover('b')} onClick={note('b click')}>
        <CircleShape name="dot" radius={5} {...hover('dot')} onPointerMove={note('dot move')} />
      </RectShape>
      <RectShape pointerEvents="none" />
    </GroupShape>,
  );
  await send(view, 'pointerMove', 5, 5);
  expect(take()).toEqual(['group enter a', 'a enter a', 'group move a']);
  await send(view, 'pointerMove', 30, 24);
  await send(view, 'click', 30, 24);
  expect(take()).toEqual(['a leave a', 'b enter b', 'dot enter dot', 'dot move dot', 'b click b']);
  await send(view, 'pointerLeave');
  expect(take()).toEqual(['dot leave dot', 'b leave b', 'group leave b']);
});

test('a shape that moves under a still pointer is entered and left', async () => {
  const { hover, take } = recorder();
  const at = (x: number) => <CircleShape name="ball" x={x} radius={6} {...hover('ball')} />;
  const view = await show(at(0));
  await send(view, 'pointerMove', 32, 24);
  for (const x of [32, 33, 60]) await view.update(at(x));
  await frames(1);
  expect(take()).toEqual(['ball enter ball', 'ball leave ball']);
});

test("a drag and a click on the overlay's content are no clicks, and a handler that throws is reported", async () => {
  const fail = () => {
    throw new Error('oops');
  };
  const view = await show(<RectShape onClick={fail} />, { overlay: <div style={{ height: 10 }} /> });
  await send(view, 'click', 5, 5);
  await send(view, 'pointerDown', 5, 30);
  await send(view, 'click', 40, 30);
  expect(view.errors).toEqual([]);
  await send(view, 'click', 5, 30);
  await until(() => view.errors.length);
  expect(view.errors).toMatchObject([{ code: 'callback-failed', component: 'RectShape' }]);
});
