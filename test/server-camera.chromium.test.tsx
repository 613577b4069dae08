import { expect, test } from 'vitest';
import { cdp } from 'vitest/browser';

test('the fake camera shows red, green, blue and white quadrants', async () => {
  const stream = await navigator.mediaDevices.getUserMedia({ video: true });
  const video = Object.assign(document.createElement('video'), { srcObject: stream });
  await video.play();
  const context = new OffscreenCanvas(8, 8).getContext('2d')!;
  context.drawImage(video, 0, 0, 8, 8);
  stream.getTracks().forEach((track) => track.stop());

  const colourAt = (x: number, y: number) => [...context.getImageData(x, y, 1, 1).data.slice(0, 3)];
  const seen = [colourAt(1, 1), colourAt(6, 1), colourAt(1, 6), colourAt(6, 6)].flat();
  const wanted = [255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255];
  expect(Math.max(...seen.map((level, index) => Math.abs(level - wanted[index]!))), String(seen)).toBeLessThan(6);
});

test('a CDP call reaches the page', async () => {
  await cdp().send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-reduced-motion', value: 'reduce' }] });
  await expect.poll(() => matchMedia('(prefers-reduced-motion: reduce)').matches).toBe(true);
  await cdp().send('Emulation.setEmulatedMedia', { features: [] });
});
