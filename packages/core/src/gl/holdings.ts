import type { Resource } from './gpu.js';
import type { Renderer } from './renderer.js';

/** The resources and the targets that a renderer's plan holds. */
export const holdingsOf = (renderer: Renderer | undefined): Resource[] => [
  ...[...(renderer?.held ?? [])].map(({ resource }) => resource),
  ...(renderer?.jobs ?? []).flatMap(({ target }) => target ?? []),
];
