import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import {
  GLLayer as RawLayer,
  GradientTexture,
  GrayscaleFilter,
  ImageTexture,
  Layer as Group,
  Transition as Change,
  WebGLCanvas,
  type TransitionName,
  type TransitionProps,
} from 'undula';
import { controlsFor } from './kit/controls.js';
import { effectStory, FRAME } from './kit/effect-story.js';
import { knot } from './kit/knot.js';
import { colosseum, dunes, lake, street } from './media/index.js';

export default { title: 'Composing' } satisfies Meta;

export const Layer = effectStory(Group, {
  alt: 'A grey mountain lake, tinted violet and orange inside a rounded window',
  args: { blend: 'color', clip: [0.08, 0.12, 0.84, 0.76], clipRadius: 40 },
  picture: (props) => (
    <>
      <GrayscaleFilter>
        <ImageTexture src={lake.src} />
      </GrayscaleFilter>
      <Group {...props}>
        <GradientTexture />
      </Group>
    </>
  ),
});

const EFFECTS: TransitionName[] = ['liquid', 'ripple', 'dissolve', 'zoom', 'iris', 'wipe', 'push', 'fade'];
const SLIDES = [dunes, colosseum, lake, street];

function Slideshow(props: TransitionProps) {
  const [{ turn, effect }, setState] = useState({ turn: 0, effect: EFFECTS[0] });
  const photo = SLIDES[turn % SLIDES.length] ?? dunes;
  return (
    <div className="stack">
      <WebGLCanvas alt={photo.alt} style={FRAME}>
        <Change {...props} effect={effect}>
          <ImageTexture key={photo.src} src={photo.src} />
        </Change>
      </WebGLCanvas>
      <div className="row" style={{ gap: 8 }} role="group" aria-label="Go to the next photograph by">
        {EFFECTS.map((name) => (
          <button key={name} onClick={() => setState({ turn: turn + 1, effect: name })}>
            {name}
          </button>
        ))}
      </div>
      <p className="caption">Each button goes to the next photograph by that effect.</p>
    </div>
  );
}

const timing = controlsFor(Change, ['duration', 'easing']);

/** Each button changes the child's key. */
export const Transition: StoryObj<TransitionProps> = {
  args: { ...timing.args, duration: 1.4 },
  argTypes: timing.argTypes,
  render: (props) => <Slideshow {...props} />,
};

/** Every named effect, held at one `progress`. */
export const TransitionEffects: StoryObj<TransitionProps> = {
  args: { progress: 0.5 },
  argTypes: controlsFor(Change, ['progress']).argTypes,
  render: ({ progress }) => (
    <div className="stack">
      <div className="tiles">
        {EFFECTS.map((effect) => (
          <figure key={effect}>
            <WebGLCanvas alt={`From dunes to the Colosseum by ${effect}`} style={{ ...FRAME, aspectRatio: '4 / 5' }}>
              <Change effect={effect} progress={progress} to={<ImageTexture src={colosseum.src} />}>
                <ImageTexture src={dunes.src} />
              </Change>
            </WebGLCanvas>
            <figcaption className="caption">{effect}</figcaption>
          </figure>
        ))}
      </div>
    </div>
  ),
};

export const GLLayer = effectStory(RawLayer, {
  alt: 'A glossy knot turns in front of a dark blue gradient',
  args: { antialias: true },
  picture: (props) => (
    <>
      <GradientTexture type="radial" colors={['#2a2f6e', '#090b1c']} />
      <RawLayer {...props} setup={knot} />
    </>
  ),
});
