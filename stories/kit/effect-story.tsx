import type { StoryObj } from '@storybook/react-vite';
import type { ComponentType, CSSProperties, ReactNode } from 'react';
import { ImageTexture, WebGLCanvas } from 'undula';
import { lake, type DemoMedia } from '../media/index.js';
import { controlsFor, type Described } from './controls.js';

const FRAME_WIDTH = 920;

/** The frame that a story's picture hangs in. */
export const FRAME: CSSProperties = {
  width: '100%',
  maxWidth: FRAME_WIDTH,
  aspectRatio: '16 / 9',
  margin: '0 auto',
  borderRadius: 16,
};

/** A picture may be transparent, or as dark as the page. */
const OUTLINED: CSSProperties = { ...FRAME, background: 'var(--surface)', boxShadow: '0 0 0 1px var(--line)' };

const ENABLED = { control: 'boolean', description: 'Switch it off to compare the picture with its input.' } as const;

export interface EffectStoryOptions<Props> {
  /** The photograph that a filter acts on. */
  photo?: DemoMedia;
  /** Draws the picture, where one photograph under the effect is not it. */
  picture?(props: Props): ReactNode;
  alt?: string;
  background?: string;
  /** Its pattern is as fine as the pixels, so it keeps its size in a narrow frame. Other effects shrink with theirs. */
  isFine?: boolean;
  /** Props that differ from the defaults. */
  args?: Partial<Props>;
}

/** A story of one filter or generated texture, with a control for each prop of its schema. */
export function effectStory<Props extends object>(
  Effect: ComponentType<Props> & Described,
  { photo = lake, picture, alt, background, isFine, args }: EffectStoryOptions<Props> = {},
): StoryObj<Props> {
  const isFilter = Effect.definition.role === 'filter';
  const controls = controlsFor(Effect);
  const plain = (props: Props) => (
    <Effect {...props}>
      {isFilter ? <ImageTexture src={photo.src} width={photo.width} height={photo.height} /> : undefined}
    </Effect>
  );
  return {
    args: { ...controls.args, ...(isFilter && { enabled: true }), ...args },
    argTypes: { ...controls.argTypes, ...(isFilter && { enabled: ENABLED }) },
    parameters: { effect: Effect, picture: picture ?? plain, background },
    render: (props: Props) => (
      <WebGLCanvas
        alt={alt ?? (isFilter ? photo.alt : Effect.definition.name)}
        background={background}
        designWidth={isFine ? undefined : FRAME_WIDTH}
        style={OUTLINED}
      >
        {(picture ?? plain)(props)}
      </WebGLCanvas>
    ),
  } as unknown as StoryObj<Props>;
}
