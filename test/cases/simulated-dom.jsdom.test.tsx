import { render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import * as undula from 'undula';
import { expect, test, vi } from 'vitest';

const { BlurFilter, ImageTexture, Stats, useWebcam, WebGLCanvas } = undula;

test('with no mocks the stand-in is found by role and name, and twins by their component', () => {
  const { container } = render(
    <WebGLCanvas alt="A lake">
      <BlurFilter>
        <ImageTexture src="/lake.jpg" />
      </BlurFilter>
    </WebGLCanvas>,
  );
  const picture = screen.getByRole('img', { name: 'A lake' });
  expect(picture.querySelector('[data-undula=BlurFilter] img').getAttribute('src')).toBe('/lake.jpg');
  expect(container.firstElementChild.getAttribute('data-state')).toBe('fallback');
});

test('every component mounts, updates and unmounts with a quiet console', async () => {
  const logs = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
  const components = Object.values<any>(undula).filter((value) => value.definition);
  const Status = () => <p>{useWebcam().status}</p>;
  const app = (width: number) => (
    <StrictMode>
      <WebGLCanvas style={{ width }} overlay={<Status />}>
        {components.map((Component, key) => (
          <Component key={key} />
        ))}
        <Stats />
      </WebGLCanvas>
    </StrictMode>
  );
  const { rerender, unmount } = render(app(100));
  rerender(app(200));
  await screen.findByText('insecure');
  unmount();
  await new Promise((resolve) => setTimeout(resolve, 300));
  expect(components.length).toBeGreaterThan(6);
  expect(logs.flatMap((log) => log.mock.calls)).toEqual([]);
});
