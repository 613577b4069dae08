import { frames } from './show.js';

/** How many times a canvas draws over the next `count` frames of the page. */
export async function drawsOver(view: { readonly draws: number }, count = 8): Promise<number> {
  const before = view.draws;
  await frames(count);
  return view.draws - before;
}
