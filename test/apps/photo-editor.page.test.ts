import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { accessibilityFaults, downloadFrom, eventually, look, openApp } from './user.js';

const [WIDTH, HEIGHT] = [48, 32];
const colourAt = (x: number, y: number) => [5 * x, 7 * y, 60];
const pixelOf = ({ data, width }: PNG, x: number, y: number) => [...data.subarray(4 * (y * width + x)).subarray(0, 3)];

function gradient() {
  const picture = new PNG({ width: WIDTH, height: HEIGHT });
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    picture.data.set([...colourAt(at % WIDTH, Math.floor(at / WIDTH)), 255], 4 * at);
  }
  return PNG.sync.write(picture);
}

const file = (name: string, content: string | Buffer) => ({ name, mimeType: '', buffer: Buffer.from(content) });

test('a visitor exports the sample, tries wrong files, and edits a photo of their own', async () => {
  const { page, complaints } = await openApp('PhotoEditor');
  const exported = () => downloadFrom(page.getByRole('button', { name: 'Export', exact: true }));
  const alert = () => page.getByRole('alert').textContent();
  const meanLevel = async () =>
    Number(/\d+/.exec((await page.getByRole('img', { name: 'Histogram' }).getAttribute('aria-label'))!));

  await page.getByText('6000 × 4000 · 24 megapixels').waitFor();
  const levelBefore = await meanLevel();
  await page.getByRole('slider', { name: 'exposure' }).press('Home');
  await eventually(meanLevel).toBeLessThan(levelBefore - 15);

  await page.getByRole('button', { name: 'Reset all' }).press('Enter');
  const sample = await exported();
  const frameHeader = sample.bytes.indexOf('ffc00011', 0, 'hex');
  const sides = [7, 5].map((offset) => sample.bytes.readUInt16BE(frameHeader + offset));
  expect([sample.name, ...sides]).toEqual(['dunes-edited.jpeg', 6000, 4000]);

  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(['Milk, eggs'], 'list.jpg', { type: 'image/jpeg' }));
    return dragged;
  });
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await eventually(alert).toContain('list.jpg is not a photo');
  await page.getByText('dunes.jpg ·').waitFor();

  await page.getByLabel('Open photo').setInputFiles(file('own.png', gradient()));
  await page.getByText(`own.png · ${WIDTH} × ${HEIGHT}`).waitFor();
  expect(await alert()).toBe('');
  await page.getByLabel('Open .cube').setInputFiles(file('negative.CUBE', 'LUT_1D_SIZE 2\r\n1 1 1\r\n0 0 0\r\n'));
  await page.getByRole('slider', { name: 'strength' }).waitFor();
  await page.getByLabel('Open .cube').setInputFiles(file('short.cube', 'LUT_3D_SIZE 2\n0 0 0\n'));
  await eventually(alert).toContain('not opened. short.cube');

  // The kernel reads the pixel to the right, and the table that was accepted still inverts it.
  await page.getByLabel('row 2, column 2').fill('0');
  await page.getByLabel('row 2, column 3').fill('1');
  await page.getByLabel('Format').selectOption('PNG');
  const own = await exported();
  const result = PNG.sync.read(own.bytes);
  expect([own.name, result.width, result.height]).toEqual(['own-edited.png', WIDTH, HEIGHT]);
  for (const x of [2, 24, 45]) {
    const errors = pixelOf(result, x, 10).map((level, channel) => level - (255 - colourAt(x + 1, 10)[channel]));
    expect(Math.max(...errors.map(Math.abs))).toBeLessThanOrEqual(1);
  }

  const divider = page.getByRole('slider', { name: 'Before and after' });
  const shownBlue = async () => pixelOf(await look(divider), 160, 160)[2];
  await divider.press('End');
  await eventually(shownBlue).toBe(60);
  await divider.click({ position: { x: 20, y: 20 } });
  await eventually(shownBlue).toBe(195);

  expect(await accessibilityFaults(page)).toEqual([]);
  expect(complaints()).toEqual([]);
}, 180_000);
