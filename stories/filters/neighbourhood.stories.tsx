import type { Meta } from '@storybook/react-vite';
import {
  BloomFilter,
  BlurFilter,
  DropShadowFilter,
  EdgeFilter,
  GlareFilter,
  ImageTexture,
  MedianFilter,
  MotionBlurFilter,
  ProgressiveBlurFilter,
  UnsharpFilter,
  ZoomBlurFilter,
} from 'undula';
import { effectStory } from '../kit/effect-story.js';
import { colosseum, cutout, flowers, osprey, skyline, street } from '../media/index.js';

export default { title: 'Filters/Neighbourhood' } satisfies Meta;

export const Blur = effectStory(BlurFilter, { photo: flowers });
export const DropShadow = effectStory(DropShadowFilter, {
  photo: cutout,
  background: '#f3ede2',
  picture: (props) => (
    <DropShadowFilter {...props}>
      <ImageTexture src={cutout.src} width={cutout.width} height={cutout.height} fit="contain" />
    </DropShadowFilter>
  ),
});
export const Unsharp = effectStory(UnsharpFilter, { photo: osprey, isFine: true });
export const Edge = effectStory(EdgeFilter, { photo: colosseum, isFine: true });
export const Median = effectStory(MedianFilter, { photo: osprey, args: { radius: 4 } });
export const MotionBlur = effectStory(MotionBlurFilter, { photo: skyline });
export const ZoomBlur = effectStory(ZoomBlurFilter, { photo: street, args: { innerRadius: 60 } });
export const ProgressiveBlur = effectStory(ProgressiveBlurFilter, { photo: colosseum });
export const Bloom = effectStory(BloomFilter, { photo: skyline });
export const Glare = effectStory(GlareFilter, { photo: skyline });
