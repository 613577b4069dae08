import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useRef } from 'react';
import {
  BloomFilter,
  CanvasTexture as Canvas,
  FlipbookTexture as Flipbook,
  GradientTexture,
  PixelTexture as Pixels,
  TextTexture as Text,
  WebGLCanvas,
  type CanvasDraw,
  type PixelHandle,
} from 'undula';
import { effectStory, FRAME } from '../kit/effect-story.js';
import { photos } from '../media/index.js';

export default { title: 'Textures/Sources' } satisfies Meta;

export const TextTexture = effectStory(Text, {
  alt: 'Words on a gradient: Type that stays sharp at any size',
  args: { text: 'Type that stays sharp at any size', color: '#fff', padding: 72, letterSpacing: -0.03, lineHeight: 1 },
  picture: (props) => (
    <>
      <GradientTexture />
      <Text {...props} />
    </>
  ),
});

const STRANDS = 28;

const drawRibbon: CanvasDraw = (context, { time, size: [width, height] }) => {
  context.lineWidth = 1.5;
  for (let strand = 0; strand < STRANDS; strand++) {
    const share = strand / STRANDS;
    context.strokeStyle = `oklch(0.78 0.16 ${200 + 170 * share})`;
    context.beginPath();
    for (let x = 0; x <= width + 6; x += 6) {
      const along = x / width;
      const wave = Math.sin(7 * along + 2.4 * share - time) + 0.6 * Math.sin(12 * along - 3 * share + 0.7 * time);
      context.lineTo(x, height * (0.5 + 0.22 * wave * Math.sin(Math.PI * along)));
    }
    context.stroke();
  }
};

export const CanvasTexture = effectStory(Canvas, {
  alt: 'A glowing ribbon of coloured lines, drawn on a 2D canvas',
  background: '#070914',
  picture: (props) => (
    <BloomFilter>
      <Canvas {...props} draw={drawRibbon} />
    </BloomFilter>
  ),
});

export const FlipbookTexture = effectStory(Flipbook, {
  alt: 'Four photographs, shown one after another',
  args: { fps: 1, frames: [photos.colosseum, photos.lake, photos.street, photos.osprey].map(({ src }) => src) },
});

const [COLUMNS, ROWS] = [64, 36];

function Hills() {
  const pixels = useRef<PixelHandle>(null);
  useEffect(() => {
    for (let column = 0; column < COLUMNS; column++) {
      const top = Math.round(ROWS * (0.55 + 0.16 * Math.sin(column / 7) + 0.06 * Math.sin(column / 2.9)));
      for (let depth = 0; top + depth < ROWS; depth++) {
        const color = `oklch(${0.88 - depth / 32} 0.15 ${90 - 9 * depth})`;
        pixels.current?.fillRect(column, top + depth, 1, 1, color);
      }
    }
  }, []);
  return <Pixels ref={pixels} width={COLUMNS} height={ROWS} />;
}

export const PixelTexture: StoryObj = {
  render: () => (
    <WebGLCanvas alt="Hills of coloured squares at dusk" style={FRAME}>
      <GradientTexture colors={['#141a4d', '#7a3b8f', '#ff9d6b']} angle={180} />
      <Hills />
    </WebGLCanvas>
  ),
};
