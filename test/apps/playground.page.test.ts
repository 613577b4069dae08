import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { accessibilityFaults, downloadFrom, eventually, look, openApp } from './user.js';

const colourOf = ({ data }: PNG) =>
  data.reduce((sum, red, at) => (at % 4 ? sum : sum + Math.abs(red - data[at + 2])), 0) / (data.length / 4);

test('on a phone, a visitor starts from a preset, compares, adds an effect and leaves with a file', async () => {
  const { page, origin, complaints } = await openApp('Playground', {
    context: { viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' },
  });
  const sent: string[] = [];
  page.on('request', (request) => {
    if (request.method() !== 'GET' || new URL(request.url()).origin !== origin) sent.push(request.url());
  });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const shownColour = async () => colourOf(await look(page.locator('.pg-picture')));

  await button('Colosseum').press('Enter');
  await button('Noir').press('Enter');
  await eventually(shownColour).toBeLessThan(1);
  await button('Compare').press('Enter');
  await page.getByRole('slider', { name: 'Before and after' }).press('End');
  await eventually(shownColour).toBeGreaterThan(20);

  await button('Add effect').press('Enter');
  await page.keyboard.type('sepia');
  await page.keyboard.press('Enter');
  await eventually(() => page.getByLabel('JSX', { exact: true }).textContent()).toContain('<SepiaFilter />');
  await page.getByRole('combobox', { name: 'Size' }).selectOption('640');
  const saved = await downloadFrom(button('Download PNG'));
  const picture = PNG.sync.read(saved.bytes);
  expect([saved.name, picture.width, picture.height]).toEqual(['colosseum-undula.png', 640, 360]);
  expect(colourOf(picture)).toBeGreaterThan(5);

  expect(await accessibilityFaults(page)).toEqual([]);
  expect([sent, complaints()]).toEqual([[], []]);
}, 180_000);
