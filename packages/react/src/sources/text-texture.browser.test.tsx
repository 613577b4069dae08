import { TextTexture, type TextTextureProps } from 'undula';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import fontUrl from '../../../../node_modules/storybook/assets/browser/nunito-sans-bold-italic.woff2?url';
import { probeGl, spyOn } from '../../../../test/gl-probe.js';
import { maxDifference, pixelAt, pixelsOf, psnr } from '../../../../test/pixels.js';
import { draw, frames, show, until } from '../../../../test/show.js';

const SIZE = { width: 200, height: 120 };
const text = (props: TextTextureProps) => <TextTexture color="#000" fontFamily="serif" {...props} />;

/** The box around every pixel with ink, as left, top, right and bottom. */
function inkOf({ width, height, data }: ImageData, [firstRow, endRow] = [0, height]): number[] {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = firstRow; y < endRow; y++)
    for (let x = 0; x < width; x++)
      if (data[4 * (y * width + x) + 3] > 40)
        [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  return [left, top, right, bottom];
}

const amountOfInk = ({ data }: ImageData) => data.reduce((sum, level, i) => sum + (i % 4 === 3 ? level / 255 : 0), 0);

function plainCanvas(width: number, height: number, paint: (context: CanvasRenderingContext2D) => void): ImageData {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  context.textRendering = 'geometricPrecision';
  paint(context);
  return context.getImageData(0, 0, width, height);
}

/** Where the browser has put each line of the twin. */
function twinLines(root: HTMLElement) {
  const words = root.querySelector('[data-undula=TextTexture] span').firstChild as Text;
  const range = document.createRange();
  const { x, y } = root.getBoundingClientRect();
  const lines = new Map<number, { left: number; right: number; top: number; bottom: number }>();
  for (const { index } of words.data.matchAll(/\S/g)) {
    range.setStart(words, index);
    range.setEnd(words, index + 1);
    const { left, right, top, bottom } = [...range.getClientRects()].findLast(({ width }) => width);
    const line = lines.get(top) ?? { left: Infinity, right: 0, top: top - y, bottom: bottom - y };
    lines.set(top, { ...line, left: Math.min(line.left, left - x), right: Math.max(line.right, right - x) });
  }
  return [...lines.values()];
}

it.each([1, 1.25, 2])('is what a canvas draws at pixel ratio %d, pixel for pixel', async (dpr) => {
  const props = { text: 'Sharp', fontSize: 40, lineHeight: 1.5, padding: 20, objectPosition: 'left top' };
  const pixels = await draw(text(props), { ...SIZE, dpr });
  const expected = plainCanvas(200 * dpr, 120 * dpr, (context) => {
    context.font = '700 40px serif';
    context.scale(dpr, dpr);
    const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = context.measureText('x');
    context.fillText('Sharp', 20, 20 + Math.floor((60 + ascent - descent) / 2));
  });
  expect(psnr(pixels, expected)).toBeGreaterThan(45);
});

describe('wraps as its twin does', () => {
  it.each<TextTextureProps>([
    { text: 'The quick brown fox jumps over a well-fed dog', fontSize: 18, align: 'left' },
    { text: 'The quick brown fox jumps over a well-fed dog' },
    { text: 'One\r\nand two more', align: 'right', fontFamily: 'sans-serif' },
    { text: 'Pneumonoultramicroscopicsilico', fontSize: 20, mirror: true },
  ])('%o', async (props) => {
    const view = await show(text({ ...props, lineHeight: 1.4 }), SIZE);
    const lines = twinLines(view.root);
    expect(lines.length).toBeGreaterThan(1);
    for (const line of lines) {
      const [left, , right] = inkOf(view.pixels, [Math.ceil(line.top), Math.floor(line.bottom)]);
      // Ink lies inside its advance, and WebKit hints the widths of the twin.
      const slack = 4 + 0.03 * (line.right - line.left);
      expect(Math.abs(left - line.left)).toBeLessThan(slack);
      expect(Math.abs(right - line.right)).toBeLessThan(slack);
    }
  });
});

it('grows to fit, and covers or fills when told to', async () => {
  const [left, , right] = inkOf(await draw(text({ text: 'HHHH', padding: 10 }), SIZE));
  expect([left >= 10 && left < 16, right <= 190 && right > 184]).toEqual([true, true]);
  const heightOf = async (fit: TextTextureProps['fit']) => {
    const [, top, , bottom] = inkOf(await draw(text({ text: 'HHHH', fit }), SIZE));
    return bottom - top;
  };
  const [contain, cover, fill] = [await heightOf('contain'), await heightOf('cover'), await heightOf('fill')];
  expect(cover).toBeGreaterThan(1.3 * contain);
  expect(Math.abs(fill - cover)).toBeLessThan(2);
});

it.each(['left top', 'right bottom'])('keeps glyphs that overhang, at the %s', async (objectPosition) => {
  const word = 'jỄ\u0302\u0302f';
  const props = { text: word, fontSize: 60, fontStyle: 'italic', lineHeight: 0.6, padding: 0, objectPosition } as const;
  const whole = plainCanvas(300, 300, (context) => {
    context.font = 'italic 700 60px serif';
    context.fillText(word, 80, 180);
  });
  expect(amountOfInk(await draw(text(props), SIZE)) / amountOfInk(whole)).toBeCloseTo(1, 1.7);
});

describe('a web font that arrives late', () => {
  const addFont = (face: FontFace) => (
    document.fonts.add(face),
    onTestFinished(() => void document.fonts.delete(face))
  );
  const faceOf = (name: string) => new FontFace(name, `url(${fontUrl})`, { weight: '700' });

  it('is drawn once it is added, on a sleeping canvas', async () => {
    const element = text({ text: 'Late', fontFamily: '"Late One", monospace' });
    const view = await show(element, SIZE);
    const fallback = view.pixels;
    await frames(3);
    addFont(await faceOf('Late One').load());
    await until(() => maxDifference(view.pixels, fallback) > 100);
    expect(maxDifference(view.pixels, await draw(element, SIZE))).toBe(0);
  });

  it('holds back `ready` and onLoad until it has loaded', async () => {
    const onLoad = vi.fn();
    const face = faceOf('Late Two');
    addFont(face);
    const element = text({ text: 'Late', fontFamily: '"Late Two", monospace', onLoad: () => onLoad(face.status) });
    const view = await show(element, SIZE);
    expect(onLoad.mock.calls).toEqual([['loaded']]);
    expect(maxDifference(view.pixels, await draw(element, SIZE))).toBe(0);
  });
});

it("follows the theme's colour, and otherwise uploads nothing more", async () => {
  const element = () => <TextTexture text="█" fit="cover" padding={0} />;
  const view = await show(element(), { style: { color: '#f00' } });
  expect(pixelAt(view.pixels, 32, 24)).toEqual([255, 0, 0, 255]);
  const probe = probeGl();
  await view.update(element());
  expect(probe.uploads).toBe(0);
  view.root.style.color = '#00f';
  await until(() => pixelAt(view.pixels, 32, 24)[2] === 255);
});

it('paints again once a reset of the GPU has wiped its 2D canvas', async () => {
  let context: CanvasRenderingContext2D;
  spyOn(CanvasRenderingContext2D.prototype, 'fillText', (_, __, painter) => (context = painter));
  const { pixels } = await show(text({ text: 'Hi' }));
  context.reset();
  context.canvas.dispatchEvent(new Event('contextrestored'));
  expect(maxDifference(pixelsOf(context.canvas, 64, 48), pixels)).toBeLessThan(1.5);
});

it('keeps text as text, and refuses a family that is not one and text past the limit', async () => {
  const markup = '<img src=x> &amp;';
  const view = await show(text({ text: markup, fontFamily: 'x; background: red' }), SIZE);
  expect([view.root.textContent, view.root.querySelector('img')]).toEqual([markup, null]);
  await view.update(text({ text: 'x'.repeat(10_001) }));
  expect(view.errors.map(({ code }) => code)).toEqual(['invalid-prop', 'limit-exceeded']);
});
