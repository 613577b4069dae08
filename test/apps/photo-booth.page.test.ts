import { expect, test } from 'vitest';
import { accessibilityFaults, downloadFrom, eventually, openApp } from './user.js';

function watchCameras() {
  const seen = ((window as any).cameras = { requests: 0, tracks: [] as MediaStreamTrack[] });
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (constraints) => {
    seen.requests++;
    const stream = await open(constraints);
    seen.tracks.push(...stream.getTracks());
    return stream;
  };
}

test('a visitor is denied the camera, allows it, picks another, and leaves with a photo and a clip', async () => {
  const { page, complaints } = await openApp('PhotoBooth', {
    without: ['--use-fake-ui', '--use-fake-device', '--use-file-for-fake'],
    flags: ['--deny-permission-prompts', '--use-fake-device-for-media-stream=device-count=2,fps=5'],
    initScript: watchCameras,
  });
  const button = (name: string) => page.getByRole('button', { name });
  const liveCameras = () =>
    page.evaluate<string[]>('cameras.tracks.filter((it) => it.readyState === "live").map((it) => it.label)');

  await page.getByRole('radio', { name: 'Natural' }).press('ArrowRight');
  await page.getByRole('img', { name: 'in the Noir look' }).waitFor();
  expect(await page.evaluate('cameras.requests')).toBe(0);

  await button('Start the camera').press('Enter');
  await page.getByText('The camera is blocked').waitFor();
  await page.context().grantPermissions(['camera']);
  await button('Try again').press('Enter');
  await page.getByRole('img', { name: 'Your camera' }).waitFor();
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Take a photo');
  expect(await page.getByRole('radio').count()).toBe(9);
  expect(await liveCameras()).toEqual(['fake_device_0']);

  await page.getByLabel('Which camera').selectOption({ label: 'fake_device_1' });
  await eventually(liveCameras).toEqual(['fake_device_1']);

  await button('Take a photo').press('Enter');
  await button('Cancel the countdown').press('Enter');
  await button('Take a photo').press('Enter');
  await page.locator('[aria-live]').getByText(/[123]/).waitFor();
  const photo = await downloadFrom(page.getByRole('link', { name: 'Download photo 1' }));
  expect([photo.name, photo.bytes.toString('hex', 0, 2)]).toEqual(['booth-photo-1.jpeg', 'ffd8']);
  const { width, colour, lightest } = await page.getByAltText('Your photo 1').evaluate(async (image: any) => {
    await image.decode();
    const context = new OffscreenCanvas(16, 16).getContext('2d')!;
    context.drawImage(image, 0, 0, 16, 16);
    const { data } = context.getImageData(0, 0, 16, 16);
    const pixels = Array.from({ length: 256 }, (_, at) => [...data.slice(4 * at, 4 * at + 3)]);
    const colour = Math.max(...pixels.map((pixel) => Math.max(...pixel) - Math.min(...pixel)));
    return { width: image.naturalWidth, colour, lightest: Math.max(...pixels.flat()) };
  });
  expect(width).toBeGreaterThanOrEqual(640);
  expect(colour).toBeLessThan(4);
  // The fake camera is dark green with a light wedge that grows from nothing, and this look darkens it further.
  expect(lightest).toBeGreaterThan(12);

  // A clip that is cut short by turning the camera off is kept.
  await button('Record').press('Enter');
  await page.getByRole('timer').filter({ hasNotText: '0:00' }).waitFor();
  expect(await page.getByRole('alert').textContent()).toBe('');
  await button('Turn off').press('Enter');
  expect(await page.locator(':focus').textContent()).toBe('Start the camera');
  const clip = await downloadFrom(page.getByRole('link', { name: 'Download clip 2' }));
  expect(clip.name).toMatch(/^booth-clip-2\.(mp4|webm)$/);
  await eventually(() => page.getByLabel('Your clip 2').evaluate((video: any) => video.duration)).toBeGreaterThan(0.5);
  expect(await liveCameras()).toEqual([]);

  expect(await page.getByRole('listitem').count()).toBe(2);
  expect(await accessibilityFaults(page)).toEqual([]);
  await button('Delete photo 1').press('Enter');
  expect(await page.getByRole('listitem').count()).toBe(1);
  expect(complaints()).toEqual([]);
}, 180_000);
