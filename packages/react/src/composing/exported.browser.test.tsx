import { CanvasTexture, FlipbookTexture, GLLayer, Layer, PixelTexture, TextTexture, Transition } from 'undula';
import { renderToBlob } from 'undula/export';
import { expect, it } from 'vitest';
import { makePixels, maxDifference, pixelsOf, urlOf } from '../../../../test/pixels.js';
import { draw } from '../../../../test/show.js';

const frames = [0, 255].map((blue) => urlOf(makePixels(64, 48, (x) => [4 * x, 0, blue])));
const text = <TextTexture text="Hi" color="#0f0" fontFamily="serif" padding={2} />;

it.each(
  Object.entries({
    FlipbookTexture: <FlipbookTexture frames={frames} fps={1} />,
    CanvasTexture: <CanvasTexture draw={(context, { time }) => context.fillRect(0, 0, 10 * time, 20)} />,
    PixelTexture: <PixelTexture width={4} height={3} ref={(pixels) => pixels?.fillRect(1, 1, 2, 1, 'red')} />,
    GLLayer: <GLLayer setup={(gl) => (gl.clearColor(1, 0, 1, 1), { draw: () => gl.clear(gl.COLOR_BUFFER_BIT) })} />,
    Layer: <Layer mask={text} children={<FlipbookTexture frames={frames} frame={0} />} />,
    Transition: <Transition effect="wipe" progress={0.5} to={<FlipbookTexture frames={frames} />} children={text} />,
  }),
)('exports %s as the screen shows it', async (_, picture) => {
  const shown = await draw(picture, { time: 1.5 });
  const blob = await renderToBlob(picture, { width: 64, height: 48, time: 1.5 });
  expect(Math.max(...shown.data)).toBe(255);
  // Firefox rounds a translucent pixel each time it is encoded, decoded or read back.
  expect(maxDifference(pixelsOf(await createImageBitmap(blob), 64, 48), shown)).toBeLessThanOrEqual(3);
});
