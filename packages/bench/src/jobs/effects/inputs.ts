import { context2d, generated, loadImage, photoAtCanvasSize } from '../../inputs.js';
import type { Sources, Stage } from '../../job.js';
import type { Setting } from '../../protocol.js';

export const COPY = 'Plain copy';
export const LUT_SIDE = 32;
/** Bright, since the page is black. */
export const SHADOW_COLOR = '#ff8000';

/** The entries of a warm look, with red changing fastest, as in a .cube file. */
export const lutEntries = () =>
  Array.from({ length: LUT_SIDE ** 3 }, (_, index) => {
    const along = (axis: number) => (Math.floor(index / LUT_SIDE ** axis) % LUT_SIDE) / (LUT_SIDE - 1);
    return [along(0) ** 0.7, 0.8 * along(1) + 0.2 * along(0), along(2) ** 1.5] as const;
  });

const cubeFile = async () =>
  new Blob([
    `LUT_3D_SIZE ${LUT_SIDE}\n`,
    ...lutEntries().map((entry) => `${entry.map((level) => level.toFixed(4)).join(' ')}\n`),
  ]);

/** An oval of the photo, with nothing around it. */
async function cutOut(photo: string) {
  const image = await loadImage(photo);
  const context = context2d(image);
  context.ellipse(image.width / 2, image.height / 2, image.width / 3, image.height / 3, 0, 0, 2 * Math.PI);
  context.clip();
  context.drawImage(image, 0, 0);
  return context.canvas.convertToBlob();
}

/** A displacement map of slow waves. */
function waves() {
  const side = 256;
  const context = context2d({ width: side, height: side });
  const level = (at: number) => 128 + 100 * Math.sin(at / 8);
  const bytes = Array.from({ length: side * side }, (_, at) => [level(at / side), level(at % side), 0, 255]);
  context.putImageData(new ImageData(new Uint8ClampedArray(bytes.flat()), side), 0, 0);
  return context.canvas.convertToBlob();
}

export async function effectSources(setting: Setting): Promise<Sources> {
  const [photo] = await photoAtCanvasSize(setting);
  const others = [generated('cut-out', () => cutOut(photo)), generated('waves', waves), generated('cube', cubeFile)];
  return [photo, ...(await Promise.all(others))];
}

export const inputsOf = ({ sources }: Stage) => ({
  photo: sources[0],
  cutOut: sources[1]!,
  waves: sources[2]!,
  cube: sources[3]!,
});

/** What a shelf says of its effects: for each, how it does less than Undula's. */
export const notesOf = (effects: object, notes: Record<string, string>) =>
  Object.fromEntries(Object.keys(effects).map((name) => [name, notes[name] ?? '']));
