import { render } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { CircleShape, GroupShape, ImageTexture, PolygonShape, RectShape, WebGLCanvas } from 'undula';
import { expect, test, vi } from 'vitest';

const badge = (x: number) => (
  <WebGLCanvas alt="A badge">
    <RectShape x={x} width={80} height={20} color="teal" />
    <GroupShape rotate={({ time }) => 30 + time}>
      <PolygonShape
        points={[
          [0, 0],
          [10, 0],
          [0, 20],
        ]}
        colors={['red', 'blue']}
      />
      <CircleShape>
        <ImageTexture src="/face.png" />
      </CircleShape>
    </GroupShape>
  </WebGLCanvas>
);

test("the server's HTML shows the shapes, which do not size the canvas", () => {
  const html = renderToString(badge(4));
  for (const part of ['background:teal', 'rotate(30deg)', 'clip-path:polygon(0% 0%,100% 0%,0% 100%)', '/face.png']) {
    expect(html).toContain(part);
  }
  expect(html).toContain('viewBox="0 0 600 300"');
});

test('in jsdom the twins can be found, and the console is quiet', () => {
  const logged = vi.spyOn(console, 'error');
  const { container, rerender } = render(badge(4));
  rerender(badge(8));
  expect(container.querySelector('[data-undula=GroupShape] [data-undula=CircleShape] img')).not.toBeNull();
  expect(logged).not.toHaveBeenCalled();
  logged.mockRestore();
});
