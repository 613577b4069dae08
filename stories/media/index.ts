import posterUrl from './clip-poster.jpg';
import clipUrl from './clip.mp4';
import colosseumUrl from './colosseum.webp';
import cutoutUrl from './cutout.webp';
import dunesUrl from './dunes.webp';
import earthUrl from './earth.webp';
import flowersUrl from './flowers.webp';
import greenScreenUrl from './green-screen.mp4';
import lakeUrl from './lake.webp';
import ospreyUrl from './osprey.webp';
import stereoLeftUrl from './stereo-left.jpg';
import stereoRightUrl from './stereo-right.jpg';
import streetUrl from './street.webp';

/** A picture or a clip for the stories. CREDITS.md says where each comes from. */
export interface DemoMedia {
  src: string;
  width: number;
  height: number;
  alt: string;
}

export const dunes: DemoMedia = {
  src: dunesUrl,
  width: 1920,
  height: 1280,
  alt: 'A line of hikers climbs an orange sand dune under a pale blue sky',
};

export const lake: DemoMedia = {
  src: lakeUrl,
  width: 1280,
  height: 720,
  alt: 'Snowy mountains and dark forest above a still lake',
};

export const flowers: DemoMedia = {
  src: flowersUrl,
  width: 1280,
  height: 853,
  alt: 'Clusters of small blue flowers against dark green leaves',
};

export const colosseum: DemoMedia = {
  src: colosseumUrl,
  width: 1280,
  height: 720,
  alt: 'The arches of the Colosseum glow amber against a turquoise sky',
};

export const street: DemoMedia = {
  src: streetUrl,
  width: 1280,
  height: 720,
  alt: 'A low golden sun shines down a city street between snowy rooftops',
};

export const osprey: DemoMedia = {
  src: ospreyUrl,
  width: 1280,
  height: 720,
  alt: 'A brown and white osprey perches on a bare branch among pines',
};

export const photos = { dunes, lake, flowers, colosseum, street, osprey };

/** Loops seamlessly: 5 s at 30 fps, without sound. `poster` is its first frame. */
export const clip: DemoMedia & { poster: string } = {
  src: clipUrl,
  poster: posterUrl,
  width: 1280,
  height: 720,
  alt: 'The Singapore skyline at dusk, its coloured lights shimmering in the bay',
};

/** The first frame of `clip`, as a photograph. */
export const skyline: DemoMedia = { src: posterUrl, width: clip.width, height: clip.height, alt: clip.alt };

/** Has a transparent background and a soft edge. */
export const cutout: DemoMedia = {
  src: cutoutUrl,
  width: 600,
  height: 400,
  alt: 'A cluster of blue flowers with one pink bud',
};

/** Loops seamlessly: 3 s at 30 fps. `keyColor` is the middle of the unevenly lit screen's range. */
export const greenScreen: DemoMedia & { keyColor: string } = {
  src: greenScreenUrl,
  keyColor: '#19a940',
  width: 640,
  height: 360,
  alt: 'A cluster of blue flowers sways in front of a green screen',
};

export const stereoLeft: DemoMedia = {
  src: stereoLeftUrl,
  width: 640,
  height: 426,
  alt: 'Blue flowers in front of dark leaves, as the left eye sees them',
};

export const stereoRight: DemoMedia = {
  ...stereoLeft,
  src: stereoRightUrl,
  alt: 'Blue flowers in front of dark leaves, as the right eye sees them',
};

/** Equirectangular, with north at the top and longitude 0 in the middle. */
export const earth: DemoMedia = {
  src: earthUrl,
  width: 2048,
  height: 1024,
  alt: 'A cloudless satellite map of the whole Earth',
};
