import { renderToString } from 'react-dom/server';
import {
  BlurFilter,
  ImageTexture,
  RippleMesh,
  Stats,
  useWebcam,
  VideoTexture,
  WebcamTexture,
  WebGLCanvas,
} from 'undula';
import { expect, test, vi } from 'vitest';

test('in bare Node it renders the stand-in, with no warning', () => {
  const logs = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
  const Booth = () => <WebcamTexture stream={useWebcam().stream} />;
  const html = renderToString(
    <WebGLCanvas alt="A lake" overlay={<h1>Summer</h1>}>
      <RippleMesh>
        <BlurFilter radius={4}>
          <ImageTexture src="/lake.jpg" width={300} height={200} />
        </BlurFilter>
      </RippleMesh>
      <VideoTexture src="/clip.mp4" poster="/poster.jpg" />
      <Booth />
      <Stats />
    </WebGLCanvas>,
  );
  for (const part of ['aria-label="A lake"', '<h1>Summer', 'src="/lake.jpg"', 'poster="/poster.jpg"', 'blur(4px)']) {
    expect(html).toContain(part);
  }
  expect(html).toContain('viewBox="0 0 300 200"');
  expect(html).not.toMatch(/autoplay/i);
  expect(logs.flatMap((log) => log.mock.calls)).toEqual([]);
});
