import { ImageTexture } from 'undula';
import { renderToBlob } from 'undula/export';
import { dunes } from '../../media/index.js';

export interface Photo {
  file: File;
  width: number;
  height: number;
}

const SAMPLE_SIZE = { width: 6000, height: 4000 };

/** A JPEG as large as a 24-megapixel camera's, enlarged from a demo photograph so that none has to be shipped. */
export async function makeSample(signal: AbortSignal): Promise<Photo> {
  const type = 'image/jpeg';
  const blob = await renderToBlob(<ImageTexture src={dunes.src} />, { ...SAMPLE_SIZE, type, signal });
  return { file: new File([blob], 'dunes.jpg', { type }), ...SAMPLE_SIZE };
}

/** Rejects a file that the browser cannot show, before it can take the place of the photo being edited. */
export async function openPhoto(file: File): Promise<Photo> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a photo that this browser reads. Try a JPEG, PNG or WebP.`);
  });
  const { width, height } = bitmap;
  bitmap.close();
  return { file, width, height };
}
