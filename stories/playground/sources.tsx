import { UndulaError } from 'undula';
import { renderToBlob } from 'undula/export';
import { clip, colosseum, cutout, dunes, flowers, greenScreen, lake, street, type DemoMedia } from '../media/index.js';
import { Tag } from './look.js';
import { Asset, elementOf } from './picture.js';

export interface Source {
  readonly kind: 'image' | 'video' | 'camera';
  readonly name: string;
  readonly alt: string;
  readonly width: number;
  readonly height: number;
  readonly tag: Tag;
  /** An image of it, for thumbnails. */
  readonly still?: string | Blob;
}

const STILL_WIDTH = 480;

export const tagFor = (kind: Source['kind'], name: string, src: string | Blob) =>
  new Tag(kind === 'video' ? 'VideoTexture' : 'ImageTexture', { src: new Asset(name, src) });

function sample(name: string, { src, alt, width, height }: DemoMedia, poster?: string): Source {
  const kind = name.endsWith('.mp4') ? 'video' : 'image';
  return { kind, name, alt, width, height, tag: tagFor(kind, name, src), still: poster ?? src };
}

export const SAMPLES = {
  Skyline: sample('skyline.mp4', clip, clip.poster),
  Colosseum: sample('colosseum.webp', colosseum),
  Dunes: sample('dunes.webp', dunes),
  Lake: sample('lake.webp', lake),
  Street: sample('street.webp', street),
  Flowers: sample('flowers.webp', flowers),
  'Cut-out': sample('cutout.webp', cutout),
  Chroma: sample('green-screen.mp4', greenScreen, cutout.src),
};

export function cameraSource(stream: MediaStream, deviceId: string | undefined, still: Source['still']): Source {
  const { width = 1280, height = 720 } = stream.getVideoTracks()[0]?.getSettings() ?? {};
  const tag = new Tag('WebcamTexture', { stream }, [], deviceId);
  return { kind: 'camera', name: 'camera', alt: 'Your camera', width, height, tag, still };
}

export const stemOf = (fileName: string) => fileName.replace(/(?<=.)\.\w+$/, '');

type Facts = Pick<Source, 'kind' | 'width' | 'height'>;

const loads = (element: HTMLElement, event: string) =>
  new Promise<boolean>((resolve) => {
    element.addEventListener(event, () => resolve(true));
    element.addEventListener('error', () => resolve(false));
  });

/** Goes by what is in the file, since its name and its type may both be wrong. */
async function factsOf(url: string): Promise<Facts | undefined> {
  const image = Object.assign(new Image(), { src: url });
  // An SVG may have no size of its own.
  if (await loads(image, 'load')) return { kind: 'image', width: image.width || 300, height: image.height || 150 };

  const video = Object.assign(document.createElement('video'), { src: url, preload: 'metadata' });
  await loads(video, 'loadedmetadata');
  const { videoWidth: width, videoHeight: height } = video;
  video.removeAttribute('src');
  video.load();
  return width ? { kind: 'video', width, height } : undefined;
}

/** Without WebGL nothing can be checked, and the stand-in shows what it can. */
function unlessWithoutWebgl(thrown: unknown): undefined {
  if (!(thrown instanceof UndulaError && thrown.code === 'no-webgl')) throw thrown;
}

/** Rejects unless the file can be drawn. */
export async function openFile(file: File): Promise<Source> {
  const url = URL.createObjectURL(file);
  const facts = await factsOf(url).finally(() => URL.revokeObjectURL(url));
  if (!facts) throw new Error('It is not an image or a video that this browser can read.');
  const tag = tagFor(facts.kind, file.name, file);
  const size = { width: STILL_WIDTH, height: (STILL_WIDTH * 2) / 3 };
  const still = await renderToBlob(elementOf(tag), size).catch(unlessWithoutWebgl);
  return { ...facts, name: file.name, alt: stemOf(file.name), tag, still };
}

export const isLut = (file: File) => /\.cube$/i.test(file.name);
