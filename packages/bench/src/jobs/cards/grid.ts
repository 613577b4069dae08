// A grid of cards, each of which sharpens an image of its own.
import { context2d, cover, generated, loadImage } from '../../inputs.js';
import { deviceSize, type Job, type Sources, type Stage } from '../../job.js';
import { sharpenAmount } from '../../kits/convolution.js';
import type { Setting } from '../../protocol.js';
import { sharpened } from '../../reference/convolve.js';
import { blank, loadPicture } from '../../reference/picture.js';

export const CARD = { width: 150, height: 110 };

const CROPS_ACROSS = 16;

export const gridStyle = ({ width }: Stage) => ({ display: 'flex', flexWrap: 'wrap', width: `${width}px` }) as const;

/** Overlapping crops of the photo, no two alike. */
async function cardImages({ photo, pixelRatio }: Setting, count: number) {
  const size = deviceSize({ ...CARD, pixelRatio });
  let whole: OffscreenCanvas | undefined;
  const crop = async (index: number) => {
    whole ??= cover(await loadImage(photo), { width: size.width * 6, height: size.height * 5 });
    const context = context2d(size);
    const [column, row] = [index % CROPS_ACROSS, Math.floor(index / CROPS_ACROSS)];
    context.drawImage(whole, -Math.round((column * size.width) / 3), -Math.round((row * size.height) / 3.25));
    return context.canvas.convertToBlob();
  };
  const urls = [];
  for (let index = 0; index < count; index++) urls.push(await generated(`card-${index}`, () => crop(index)));
  return urls as Sources;
}

/** The parts of a job whose cards exactly fill the viewport. It has `images` different ones to show. */
export function grid(columns: number, rows: number, images = columns * rows) {
  return {
    viewport: { width: columns * CARD.width, height: rows * CARD.height },
    sources: (setting) => cardImages(setting, images),
    async expect(stage, phase) {
      const picture = blank(deviceSize(stage));
      for (const [index, url] of stage.sources.slice(0, columns * rows).entries()) {
        const { width, height, data } = sharpened(await loadPicture(url), sharpenAmount(phase), stage.pixelRatio);
        const left = Math.round((index % columns) * CARD.width * stage.pixelRatio);
        const top = Math.round(Math.floor(index / columns) * CARD.height * stage.pixelRatio);
        for (let y = 0; y < Math.min(height, picture.height - top); y++) {
          const row = data.subarray(y * width * 4, (y * width + Math.min(width, picture.width - left)) * 4);
          picture.data.set(row, ((top + y) * picture.width + left) * 4);
        }
      }
      // Pixi's filter cannot clamp at the edge of a sprite.
      const inCard = (at: number, side: number) =>
        Math.abs((((at + 0.5) / stage.pixelRatio) % side) - side / 2) < side / 2 - 1;
      const includes = (x: number, y: number) => inCard(x, CARD.width) && inCard(y, CARD.height);
      return [{ what: 'picture', picture, minDecibels: 45, includes }];
    },
  } satisfies Partial<Job>;
}
