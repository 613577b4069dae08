import { Problem } from '../../errors.js';
import type { Gpu } from '../../gl/gpu.js';
import type { Media } from '../../gl/media.js';
import { paintOnto } from '../../gl/upload.js';
import { once } from '../../models/job.js';
import { loadModel } from '../../models/load-model.js';
import type { LoadModelOptions, Model, ModelImage, ModelProgress, ModelSource } from '../../models/model.js';

/** One of a model's images, with straight alpha. Colours go in an sRGB texture, which filters in linear light. */
class ModelMedia implements Media {
  readonly version = 1;
  readonly #bitmap: ImageBitmap;
  readonly #isColor: boolean;

  constructor(bitmap: ImageBitmap, isColor: boolean) {
    this.#bitmap = bitmap;
    this.#isColor = isColor;
  }

  upload({ gl, maxSize }: Gpu): number {
    const bitmap = this.#bitmap;
    const [width, height] = [Math.min(bitmap.width, maxSize), Math.min(bitmap.height, maxSize)];
    if (!width) return 0;
    const fits = width === bitmap.width && height === bitmap.height;
    const pixels = fits ? bitmap : paintOnto(document.createElement('canvas'), bitmap, width, height);
    gl.texImage2D(gl.TEXTURE_2D, 0, this.#isColor ? gl.SRGB8_ALPHA8 : gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return 4 * width * height;
  }
}

export interface ReadyModel extends Model {
  /** There is none for an image that could not be decoded. */
  mediaOf(image: ModelImage, isColor: boolean): Media | undefined;
}

/** Each image decodes as soon as it has come, while the rest of the model downloads and is parsed. */
async function loadReadyModel(src: ModelSource, options: LoadModelOptions & { signal: AbortSignal }) {
  const { signal } = options;
  const media = new Map<ModelImage, Media[]>();
  const decode = once(async (image: ModelImage): Promise<Problem[]> => {
    try {
      const bitmap = await createImageBitmap(image.blob, { colorSpaceConversion: 'none', premultiplyAlpha: 'none' });
      if (signal.aborted) bitmap.close();
      signal.addEventListener('abort', () => bitmap.close());
      media.set(image, [new ModelMedia(bitmap, false), new ModelMedia(bitmap, true)]);
      return [];
    } catch (cause) {
      return [new Problem('decode-failed', `its texture ${image.name} is not an image that can be read`, cause)];
    }
  });
  const model = await loadModel(src, { ...options, onImage: decode });
  const problems = model.problems.concat(...(await Promise.all(model.images.map(decode))));
  return { ...model, problems, mediaOf: (image, isColor) => media.get(image)?.[+isColor] } satisfies ReadyModel;
}

type ProgressListener = (progress: ModelProgress) => void;

interface Loan {
  readonly model: Promise<ReadyModel>;
  readonly borrowers: Set<ProgressListener>;
  readonly controller: AbortController;
  latest?: ModelProgress;
}

const loans = /* @__PURE__ */ new Map<unknown, Loan>();

/** Loads a model once for all who show it. Once the last has let go, the download stops and the images are freed. */
export function borrowModel(
  src: ModelSource,
  crossOrigin: LoadModelOptions['crossOrigin'],
  onProgress: ProgressListener,
): { model: Promise<ReadyModel>; release(): void } {
  const key = typeof src === 'string' || src instanceof URL ? `${crossOrigin} ${src}` : src;
  const forget = () => loans.get(key) === loan && loans.delete(key);

  function begin(): Loan {
    const controller = new AbortController();
    const { signal } = controller;
    const tellAll = (progress: ModelProgress) => loan.borrowers.forEach((tell) => tell((loan.latest = progress)));
    const model = Promise.resolve().then(() => loadReadyModel(src, { signal, crossOrigin, onProgress: tellAll }));
    // The next to ask tries again.
    model.catch(forget);
    return { model, borrowers: new Set(), controller };
  }

  const loan: Loan = loans.get(key) ?? begin();
  loans.set(key, loan);
  loan.borrowers.add(onProgress);
  // One who joins late is told how far it has come, once this has returned.
  if (loan.latest) queueMicrotask(() => loan.borrowers.has(onProgress) && onProgress(loan.latest as ModelProgress));
  return {
    model: loan.model,
    release() {
      loan.borrowers.delete(onProgress);
      if (loan.borrowers.size) return;
      forget();
      loan.controller.abort();
    },
  };
}
