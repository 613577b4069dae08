import { render, screen } from '@testing-library/react';
import { createElement } from 'react';
import { expect, test, vi } from 'vitest';
import { App } from './src/app.js';

test('the example renders quietly in jsdom', async () => {
  const logs = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
  const { container, unmount } = render(createElement(App));

  expect(screen.getByRole('img', { name: 'A flower opening' })).toBeTruthy();
  expect(container.querySelector('[data-undula="ConvolutionFilter"]')).not.toBeNull();
  await expect.poll(() => container.querySelector('[data-state]')?.getAttribute('data-state')).toBe('fallback');
  unmount();
  expect(logs.flatMap((log) => log.mock.calls)).toEqual([]);
});
