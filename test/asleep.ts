import { expect, vi } from 'vitest';
import { frames, sleep } from './show.js';

/** Checks that a canvas has come to rest: it draws nothing, and nothing on the page asks for frames. */
export async function expectAsleep(view: { draws: number }): Promise<void> {
  await frames(4);
  const { draws } = view;
  const requests = vi.spyOn(window, 'requestAnimationFrame');
  await sleep(80);
  const asked = requests.mock.calls.length;
  requests.mockRestore();
  expect({ draws: view.draws - draws, asked }).toEqual({ draws: 0, asked: 0 });
}
