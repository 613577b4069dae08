// A grid of cards, each of which sharpens an image of its own.
import { context2d, cover, generated, loadImage } from '../../inputs.js';
import { deviceSize, type Job, type Sources, type Stage } from '../../job.js';
import { expectSharpened } from '../../kits/convolution.js';
import type { Setting } from '../../protocol.js';
import { sharpened } from '../../reference/convolve.js';
import { blank, loadPicture, type Picture } from '../../reference/picture.js';

export const CARD = { width: 150, height: 110 };

const CROPS_ACROSS = 16;

export const gridStyle = ({ width }: Stage) => ({ display: 'flex', flexWrap: 'wrap', width: `${width}px` }) as const;

/** Overlapping crops of the photo, no two alike. */
async function cardImages({ photo, pixelRatio }: Setting, count: number) {
  const size = deviceSize({ ...CARD, pixelRatio });
  if (size.width !== CARD.width * pixelRatio || size.height !== CARD.height * pixelRatio) {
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
  for (let index = 0; index < count; index++) urls.push(await generated(`card-${index}`, () => crop(index)));
  return urls as Sources;
}

function sharpenedGrid(cards: Picture[], amount: number, stage: Stage) {
  const picture = blank(deviceSize(stage));
  const columns = stage.width / CARD.width;
  cards.forEach((card, index) => {
    const { width, height, data } = sharpened(card, amount, stage.pixelRatio);
    const corner = Math.floor(index / columns) * height * picture.width + (index % columns) * width;
    for (let y = 0; y < height; y++) {
      picture.data.set(data.subarray(y * width * 4, (y + 1) * width * 4), (corner + y * picture.width) * 4);
    }
  });
  return picture;
}

/** The parts of a job whose cards exactly fill the viewport. It has `images` different ones to show. */
export function grid(columns: number, rows: number, images = columns * rows) {
  return {
    viewport: { width: columns * CARD.width, height: rows * CARD.height },
    sources: (setting) => cardImages(setting, images),
    async expect(stage, phase) {
      const cards = await Promise.all(stage.sources.slice(0, columns * rows).map(loadPicture));
      return expectSharpened((amount) => sharpenedGrid(cards, amount, stage), phase, CARD, stage.pixelRatio);
    },
  } satisfies Partial<Job>;
}
