import type { Meta } from '@storybook/react-vite';
import {
  BulgeFilter,
  DisplaceFilter,
  GlassFilter,
  ImageTexture,
  KaleidoscopeFilter,
  NoiseTexture,
  SwirlFilter,
  TransformFilter,
} from 'undula';
import { effectStory } from '../kit/effect-story.js';
import { colosseum, flowers, lake, skyline, street } from '../media/index.js';

export default { title: 'Filters/Warp' } satisfies Meta;

export const Transform = effectStory(TransformFilter, { args: { rotate: -8, scale: [0.75, 0.75] } });
export const Displace = effectStory(DisplaceFilter, {
  photo: colosseum,
  args: { distance: 60 },
  picture: (props) => (
    <DisplaceFilter {...props} map={<NoiseTexture channels featureSize={120} octaves={2} speed={3} />}>
      <ImageTexture src={colosseum.src} />
    </DisplaceFilter>
  ),
});
export const Bulge = effectStory(BulgeFilter, { photo: skyline });
export const Swirl = effectStory(SwirlFilter, { photo: lake });
export const Kaleidoscope = effectStory(KaleidoscopeFilter, { photo: colosseum, args: { angle: 270 } });
export const Glass = effectStory(GlassFilter, { photo: street });
export const HammeredGlass = effectStory(GlassFilter, { photo: street, args: { pattern: 'hammered', cellSize: 32 } });
export const RippledGlass = effectStory(GlassFilter, { photo: colosseum, args: { pattern: 'rippled' } });
export const FrostedTiles = effectStory(GlassFilter, {
  photo: flowers,
  args: { pattern: 'tiles', cellSize: 90, frost: 8 },
});
