import { context2d, cover, generated, loadImage, photoAtCanvasSize } from '../../inputs.js';
import { deviceSize, type Job, type Sources, type Stage } from '../../job.js';
import type { Setting } from '../../protocol.js';
import { pictureOf } from '../../reference/picture.js';

export type Variety = Omit<Job, 'order' | 'targets'> & Partial<Pick<Job, 'targets'>>;

export type Paper = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;

type Paint = (paper: Paper, stage: Stage, phase: number, images: HTMLImageElement[]) => void;

/** Expects what the browser's own 2D canvas shows, painted over black in CSS pixels with the job's images. */
export const painted =
  (minDecibels: number, paint: Paint): Job['expect'] =>
  async (stage, phase) => {
    const paper = context2d(deviceSize(stage));
    paper.scale(stage.pixelRatio, stage.pixelRatio);
    paper.fillRect(0, 0, stage.width, stage.height);
    paint(paper, stage, phase, await Promise.all(stage.sources.map(loadImage)));
    return [{ what: 'picture', picture: pictureOf(paper.canvas, paper.canvas), minDecibels }];
  };

/** The photo at the size of the canvas, painted over. */
function altered(name: string, setting: Setting, alter: (paper: Paper, photo: OffscreenCanvas) => void) {
  const size = deviceSize(setting);
  return generated(`${name}-${size.width}x${size.height}`, async () => {
    const paper = context2d(size);
    alter(paper, cover(await loadImage(setting.photo), size));
    return paper.canvas.convertToBlob();
  });
}

/** The photo and then `count` − 1 others like it, each in other colours and the right or wrong way up. */
export const photos = (count: number) => async (setting: Setting) => {
  const others = Array.from({ length: count - 1 }, (_, index) =>
    altered(`turned-${index}`, setting, (paper, photo) => {
      paper.filter = `hue-rotate(${70 * (index + 1)}deg)`;
      if (index % 2 === 0) paper.setTransform(-1, 0, 0, -1, photo.width, photo.height);
      paper.drawImage(photo, 0, 0);
    }),
  );
  return [...(await photoAtCanvasSize(setting)), ...(await Promise.all(others))] satisfies Sources;
};

/** The photo, opaque in the middle and fading to nothing well before its sides. */
export const cutOut = (setting: Setting) =>
  altered('cut-out', setting, (paper, photo) => {
    const [x, y] = [photo.width / 2, photo.height / 2];
    const fade = paper.createRadialGradient(x, y, y / 2, x, y, 1.3 * y);
    fade.addColorStop(0, 'black');
    fade.addColorStop(1, 'transparent');
    paper.fillStyle = fade;
    paper.fillRect(0, 0, photo.width, photo.height);
    paper.globalCompositeOperation = 'source-in';
    paper.drawImage(photo, 0, 0);
  });
