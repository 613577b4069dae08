import { expect, test } from 'vitest';
import { accessibilityFaults, difference, eventually, look, openApp } from './user.js';

test('a visitor ripples the hero, picks a finish, scrolls, chooses a card and switches the theme', async () => {
  const { page, complaints } = await openApp('ProductPage');
  const button = (name: string) => page.getByRole('button', { name });
  const drawn = (name: string) => page.locator('[data-state="ready"]').getByRole('img', { name });

  await button('Pause video').press('Enter');
  await button('Play video').waitFor();
  await drawn('skyline').waitFor();
  const sky = async () => (await page.screenshot({ clip: { x: 0, y: 120, width: 360, height: 120 } })).toString('hex');
  await eventually(async () => (await sky()) === (await sky())).toBe(true);
  const calm = await sky();
  await eventually(async () => {
    await page.mouse.click(180, 180);
    return (await sky()) === calm;
  }).toBe(false);

  await page.getByRole('link', { name: 'Choose your finish' }).press('Enter');
  const rednessOf = async (name: string) => {
    const { data } = await look(drawn(name));
    return data.filter((red, at) => at % 4 === 0 && red > data[at + 1] + 60).length;
  };
  await eventually(() => rednessOf('in Clay')).toBeGreaterThan(5000);
  await page.getByRole('radio', { name: 'Clay' }).press('ArrowRight');
  await eventually(() => rednessOf('in Sage')).toBe(0);
  const front = await look(drawn('in Sage'));
  await button('Dial').press('Enter');
  await eventually(async () => difference(front, await look(drawn('in Sage')))).toBeGreaterThan(3);
  await button('Add to bag').press('Enter');
  await page.getByText('A pair in Sage is in your bag.').waitFor();
  await page.getByText('Bag 1').waitFor();

  // The street is golden and the lake is blue.
  const reveal = page.getByRole('img', { name: 'melts' });
  const warmthAt = async (block: ScrollLogicalPosition) => {
    await reveal.evaluate((element, block) => element.scrollIntoView({ block }), block);
    const { data } = await look(drawn('melts'));
    return data.reduce((sum, red, at) => (at % 4 ? sum : sum + red - data[at + 2]), 0) / (data.length / 4);
  };
  await eventually(() => warmthAt('end')).toBeGreaterThan(20);
  await eventually(() => warmthAt('start')).toBeLessThan(-10);

  expect(await page.getByRole('checkbox').count()).toBe(24);
  const card = page.getByRole('listitem').filter({ hasText: 'Pines at dusk' });
  await card.scrollIntoViewIfNeeded();
  await page.mouse.move(0, 0);
  const cover = card.locator('[data-state="ready"]');
  const resting = await look(cover);
  await card.hover();
  await eventually(async () => difference(resting, await look(cover))).toBeGreaterThan(10);
  await card.getByRole('checkbox').press('Space');
  await page.getByText('1 chosen').waitFor();

  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('switch', { name: 'Dark mode', checked: false }).press('Enter');
  await page.getByRole('switch', { checked: true }).waitFor();
  expect((await look(page.getByRole('banner'))).data[0]).toBeLessThan(30);
  expect(complaints()).toEqual([]);
}, 180_000);
