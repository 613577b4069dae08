import { ImageTexture, RippleMesh } from 'undula';
import { expect, onTestFinished, test } from 'vitest';
import { cdp } from 'vitest/browser';
import { drawsOver } from '../../../../test/activity.js';
import { quadrantsOf, UPRIGHT } from '../../../../test/quadrants.js';
import { show, until } from '../../../../test/show.js';

test('`reducedMotion` stills the picture by default, and `ignore` lets it move', async () => {
  await cdp().send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-reduced-motion', value: 'reduce' }] });
  onTestFinished(async () => void (await cdp().send('Emulation.setEmulatedMedia', { features: [] })));
  const ripple = (
    <RippleMesh segments={8}>
      <ImageTexture src="/fixtures/quadrants.png" />
    </RippleMesh>
  );
  const view = await show(ripple);
  await until(async () => (await drawsOver(view)) === 0);
  expect(quadrantsOf(view.pixels)).toBe(UPRIGHT);
  view.set(ripple, { reducedMotion: 'ignore' });
  await until(async () => (await drawsOver(view)) > 3);
});
