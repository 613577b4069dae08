import type { Meta } from '@storybook/react-vite';
import { FlagMesh, ImageTexture, RippleMesh, Transition as TransitionEffect } from 'undula';
import { effectStory } from '../kit/effect-story.js';
import { colosseum, dunes, lake, skyline } from '../media/index.js';

export default { title: 'Filters/Sheets and transitions' } satisfies Meta;

export const Ripple = effectStory(RippleMesh, {
  alt: `${skyline.alt}, on a rippling sheet`,
  picture: (props) => (
    <RippleMesh {...props}>
      <ImageTexture src={skyline.src} />
    </RippleMesh>
  ),
});

export const Flag = effectStory(FlagMesh, {
  alt: `${colosseum.alt}, on a waving flag`,
  picture: (props) => (
    <FlagMesh {...props}>
      <ImageTexture src={colosseum.src} />
    </FlagMesh>
  ),
});

export const Transition = effectStory(TransitionEffect, {
  alt: 'A sand dune melts into a mountain lake',
  args: { effect: 'liquid', progress: 0.5 },
  picture: (props) => (
    <TransitionEffect {...props} to={<ImageTexture src={lake.src} />}>
      <ImageTexture src={dunes.src} />
    </TransitionEffect>
  ),
});
