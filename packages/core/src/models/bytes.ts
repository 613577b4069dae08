import type { Job } from './job.js';
import { invalid } from './limits.js';
import type { ModelImage } from './model.js';

export type Bytes = Uint8Array<ArrayBuffer>;

export const textOf = (bytes: Bytes): string => new TextDecoder().decode(bytes);

/** The first bytes, one letter for each, to compare with a format's signature. */
export const headOf = (bytes: Bytes, length: number): string => String.fromCharCode(...bytes.subarray(0, length));

/** Unlike `fetch`, this needs no leave from a content security policy. */
export function bytesOfDataUri(uri: string): Bytes {
  const comma = uri.indexOf(',');
  const letters = uri.slice(comma + 1).replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  let binary: string;
  try {
    binary = /;base64$/i.test(uri.slice(0, comma)) ? atob(letters) : letters;
  } catch (thrown) {
    throw invalid(`the data URI ${uri.slice(0, 40)}… is not valid base64`, thrown);
  }
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

const IMAGE_SIGNATURES = {
  png: /^\x89PNG/,
  jpeg: /^\xff\xd8/,
  webp: /^RIFF.{4}WEBP/s,
  avif: /^.{4}ftyp/s,
  gif: /^GIF8/,
  bmp: /^BM/,
};

/** Servers and files mislabel images, and some answer a missing one with a page, so the content decides the type. */
export function imageOf(name: string, bytes: Bytes, job: Job): ModelImage {
  const head = headOf(bytes, 12);
  const [type] = Object.entries(IMAGE_SIGNATURES).find(([, signature]) => signature.test(head)) ?? [];
  if (!type) throw invalid(`the texture ${name} is not a PNG, JPEG, WebP, AVIF, GIF or BMP image`);
  const image = { name, blob: new Blob([bytes], { type: `image/${type}` }) };
  job.onImage?.(image);
  return image;
}
