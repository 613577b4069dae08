import type { Meta } from '@storybook/react-vite';
import { AsciiFilter, ChromaticFilter, GlitchFilter, HalftoneFilter, PixelateFilter } from 'undula';
import { effectStory } from '../kit/effect-story.js';
import { colosseum, dunes, osprey, skyline } from '../media/index.js';

export default { title: 'Filters/Style' } satisfies Meta;

export const Pixelate = effectStory(PixelateFilter, { photo: colosseum });
export const Halftone = effectStory(HalftoneFilter, { photo: dunes, isFine: true });
export const Newsprint = effectStory(HalftoneFilter, { photo: colosseum, isFine: true, args: { mode: 'mono' } });
export const Ascii = effectStory(AsciiFilter, { photo: colosseum, isFine: true });
export const Chromatic = effectStory(ChromaticFilter, { photo: osprey });
export const Glitch = effectStory(GlitchFilter, { photo: skyline });
