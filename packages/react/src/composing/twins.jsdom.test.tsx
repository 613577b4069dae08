import { render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import {
  CanvasTexture,
  FlipbookTexture,
  GLLayer,
  Layer,
  PixelTexture,
  TextTexture,
  Transition,
  WebGLCanvas,
} from 'undula';
import { expect, it, vi } from 'vitest';

const app = (word: string) => (
  <WebGLCanvas alt="Everything">
    <FlipbookTexture frames={['/a.png', '/b.png']} frame={1} />
    <CanvasTexture draw={(context) => context.fillRect(0, 0, 1, 1)} />
    <PixelTexture width={4} height={4} ref={(pixels) => pixels?.fillRect(0, 0, 1, 1, 'red')} />
    <GLLayer setup={(gl) => ({ draw: () => gl.clear(gl.COLOR_BUFFER_BIT) })} />
    <Layer opacity={0.5} blend="multiply">
      <Transition>
        <TextTexture key={word} text={word} />
      </Transition>
    </Layer>
  </WebGLCanvas>
);

it('hydrates quietly, and a transition shows only its present child', () => {
  const errors = vi.spyOn(console, 'error');
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(app('<First>'));
  expect(screen.getByText('<First>')).toBeTruthy();
  const { rerender } = render(app('<First>'), { container, hydrate: true });
  rerender(app('Second'));
  expect(container.textContent).toBe('Second');
  const { opacity, mixBlendMode } = container.querySelector<HTMLElement>('[data-undula=Layer]').style;
  expect([opacity, mixBlendMode]).toEqual(['0.5', 'multiply']);
  expect([...container.querySelectorAll('img')].map((img) => img.parentElement.style.opacity)).toEqual(['0', '']);
  expect(errors).not.toHaveBeenCalled();
});
