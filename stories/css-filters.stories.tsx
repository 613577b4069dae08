import type { Meta } from '@storybook/react-vite';
import {
  BrightnessFilter,
  ContrastFilter,
  GrayscaleFilter,
  HueRotateFilter,
  InvertFilter,
  SaturateFilter,
  SepiaFilter,
} from 'undula';
import { effectStory } from './kit/effect-story.js';
import { colosseum, flowers, lake, osprey, street } from './media/index.js';

export default { title: 'Filters/As in CSS' } satisfies Meta;

export const Brightness = effectStory(BrightnessFilter, { photo: flowers });
export const Contrast = effectStory(ContrastFilter, { photo: lake });
export const Saturate = effectStory(SaturateFilter, { photo: street });
export const Grayscale = effectStory(GrayscaleFilter, { photo: osprey });
export const Sepia = effectStory(SepiaFilter, { photo: colosseum });
export const Invert = effectStory(InvertFilter, { photo: street });
export const HueRotate = effectStory(HueRotateFilter, { photo: flowers });
