import type { Meta } from '@storybook/react-vite';
import { AsciiFilter, ChromaticFilter, GlitchFilter, HalftoneFilter, PixelateFilter } from 'undula';
import { effectStory } from '../kit/effect-story.js';
import { colosseum, dunes, flowers, osprey, skyline } from '../media/index.js';

export default { title: 'Filters/Style' } satisfies Meta;

export const Pixelate = effectStory(PixelateFilter, { photo: colosseum });
export const Halftone = effectStory(HalftoneFilter, { photo: dunes });
export const Newsprint = effectStory(HalftoneFilter, { photo: osprey, args: { mode: 'mono', cellSize: 6 } });
export const Ascii = effectStory(AsciiFilter, { photo: flowers });
export const Chromatic = effectStory(ChromaticFilter, { photo: osprey });
export const Glitch = effectStory(GlitchFilter, { photo: skyline });
