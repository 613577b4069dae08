// A grid of cards, each of which sharpens an image of its own.
import { context2d, cover, generated, loadImage, type Size } from '../../inputs.js';
import { deviceSize, type Job, type Sources, type Stage } from '../../job.js';
import { expectSharpened } from '../../kits/convolution.js';
import type { Setting } from '../../protocol.js';
import { sharpened } from '../../reference/convolve.js';
import { blank, loadPicture, type Picture } from '../../reference/picture.js';

export const CARD = { width: 150, height: 110 };

const CROPS_ACROSS = 16;

export const gridStyle = ({ width }: Stage) => ({ display: 'flex', flexWrap: 'wrap', width: `${width}px` }) as const;

/** Overlapping crops of the photo, no two alike. */
async function cardImages({ photo, pixelRatio }: Setting, count: number, card: Size) {
  const size = deviceSize({ ...card, pixelRatio });
  if (size.width !== card.width * pixelRatio || size.height !== card.height * pixelRatio) {
    throw new Error(`At pixel ratio ${pixelRatio} a card is not a whole number of pixels`);
  }
  let whole: OffscreenCanvas | undefined;
  const crop = async (index: number) => {
    whole ??= cover(await loadImage(photo), { width: size.width * 6, height: size.height * 5 });
    const context = context2d(size);
    const [column, row] = [index % CROPS_ACROSS, Math.floor(index / CROPS_ACROSS)];
    context.drawImage(whole, -Math.round((column * size.width) / 3), -Math.round((row * size.height) / 3.25));
    return context.canvas.convertToBlob();
  };
  const urls = [];
  for (let index = 0; index < count; index++)
    urls.push(await generated(`card-${size.width}-${index}`, () => crop(index)));
  return urls as Sources;
}

function sharpenedGrid(cards: Picture[], amount: number, stage: Stage) {
  const picture = blank(deviceSize(stage));
  cards.forEach((card, index) => {
    const { width, height, data } = sharpened(card, amount, stage.pixelRatio);
    const columns = picture.width / width;
    const corner = Math.floor(index / columns) * height * picture.width + (index % columns) * width;
    for (let y = 0; y < height; y++) {
      picture.data.set(data.subarray(y * width * 4, (y + 1) * width * 4), (corner + y * picture.width) * 4);
    }
  });
  return picture;
}

/** The parts of a job whose cards exactly fill the viewport. It has `images` different ones to show. */
export function grid(columns: number, rows: number, card: Size = CARD, images = columns * rows) {
  return {
    viewport: { width: columns * card.width, height: rows * card.height },
    sources: (setting) => cardImages(setting, images, card),
    async expect(stage, phase) {
      const cards = await Promise.all(stage.sources.slice(0, columns * rows).map(loadPicture));
      return expectSharpened((amount) => sharpenedGrid(cards, amount, stage), phase, card, stage.pixelRatio);
    },
  } satisfies Partial<Job>;
}
