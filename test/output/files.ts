import { ALL_FORMATS, AudioBufferSink, BlobSource, Input, VideoSampleSink } from 'mediabunny';
import { inject } from 'vitest';
import { makePixels, pixelAt, pixelsOf } from '../pixels.js';

export async function imageOf(blob: Blob, width?: number, height?: number): Promise<ImageData> {
  const bitmap = await createImageBitmap(blob);
  const whole = pixelsOf(bitmap, bitmap.width, bitmap.height);
  return width ? shrink(whole, width, height) : whole;
}

/** Each pixel is the mean of those that it covers. Browsers differ too much in how they scale. */
function shrink(image: ImageData, width: number, height: number): ImageData {
  const [across, down] = [image.width / width, image.height / height];
  return makePixels(width, height, (x, y) => {
    const sum = [0, 0, 0, 0];
    let count = 0;
    for (let row = Math.round(y * down); row < Math.round((y + 1) * down); row++) {
      for (let column = Math.round(x * across); column < Math.round((x + 1) * across); column++, count++) {
        const pixel = pixelAt(image, column, row);
        pixel.forEach((level, i) => (sum[i] += i < 3 ? level * pixel[3] : level));
      }
    }
    return sum.map((total, i) => total / (i < 3 ? sum[3] : count));
  });
}

const open = (blob: Blob) => new Input({ source: new BlobSource(blob), formats: ALL_FORMATS });

/** Every frame of a video file, with its time. */
export async function framesOf(blob: Blob): Promise<(ImageData & { time: number })[]> {
  const frames = [];
  for await (const sample of new VideoSampleSink(await open(blob).getPrimaryVideoTrack()).samples()) {
    const pixels = pixelsOf(sample.toCanvasImageSource(), sample.displayWidth, sample.displayHeight);
    frames.push(Object.assign(pixels, { time: sample.timestamp }));
    sample.close();
  }
  return frames;
}

/** The seconds at which a file's sound starts after a silence. A file with no sound has no list. */
export async function beepsOf(blob: Blob): Promise<number[] | undefined> {
  const track = await open(blob).getPrimaryAudioTrack();
  if (!track) return undefined;
  // WebKitGTK crashes when sound from WebCodecs is read.
  const buffers =
    inject('engine') === 'webkit'
      ? [
          {
            buffer: await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(await blob.arrayBuffer()),
            timestamp: 0,
          },
        ]
      : new AudioBufferSink(track).buffers();
  const beeps: number[] = [];
  let lastLoud = -1;
  for await (const { buffer, timestamp } of buffers) {
    buffer.getChannelData(0).forEach((level, index) => {
      if (Math.abs(level) < 0.1) return;
      const time = timestamp + index / buffer.sampleRate;
      if (time - lastLoud > 0.1) beeps.push(time);
      lastLoud = time;
    });
  }
  return beeps;
}

export async function videoOf(source: Blob | MediaStream): Promise<HTMLVideoElement> {
  const video = Object.assign(document.createElement('video'), { muted: true });
  if (source instanceof Blob) video.src = URL.createObjectURL(source);
  else void Object.assign(video, { srcObject: source }).play().catch(Boolean);
  await new Promise((resolve, reject) => Object.assign(video, { onloadeddata: resolve, onerror: reject }));
  return video;
}

export const frameOf = (video: HTMLVideoElement): ImageData => pixelsOf(video, video.videoWidth, video.videoHeight);
