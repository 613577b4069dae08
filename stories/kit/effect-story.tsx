import type { StoryObj } from '@storybook/react-vite';
import type { ComponentType, CSSProperties, ReactNode } from 'react';
import { ImageTexture, WebGLCanvas } from 'undula';
import { lake, type DemoMedia } from '../media/index.js';
import { controlsFor, type Described } from './controls.js';

/** The frame that a story's picture hangs in. */
export const FRAME: CSSProperties = {
  width: '100%',
  maxWidth: 920,
  aspectRatio: '16 / 9',
  margin: '0 auto',
  borderRadius: 16,
};

export interface EffectStoryOptions<Props> {
  /** The photograph that a filter acts on. */
  photo?: DemoMedia;
  /** Draws the picture, where one photograph under the effect is not it. */
  picture?(props: Props): ReactNode;
  alt?: string;
  background?: string;
  /** Props that differ from the defaults. */
  args?: Partial<Props>;
}

/** A story of one filter or generated texture, with a control for each prop of its schema. */
export function effectStory<Props extends object>(
  Effect: ComponentType<Props> & Described,
  { photo = lake, picture, alt, background, args }: EffectStoryOptions<Props> = {},
): StoryObj<Props> {
  const isFilter = Effect.definition.role === 'filter';
  const controls = controlsFor(Effect);
  const plain = (props: Props) => (
    <Effect {...props}>
      {isFilter ? <ImageTexture src={photo.src} width={photo.width} height={photo.height} /> : undefined}
    </Effect>
  );
  return {
    args: { ...controls.args, ...args },
    argTypes: controls.argTypes,
    parameters: { effect: Effect, picture: picture ?? plain, background },
    render: (props: Props) => (
      <WebGLCanvas alt={alt ?? (isFilter ? photo.alt : Effect.definition.name)} background={background} style={FRAME}>
        {(picture ?? plain)(props)}
      </WebGLCanvas>
    ),
  } as unknown as StoryObj<Props>;
}
