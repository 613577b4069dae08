import type { Resource } from './gpu.js';
import type { Renderer } from './renderer.js';

/** The resources that a renderer's plan holds. */
export const holdingsOf = (renderer: Renderer | undefined): Resource[] =>
  [...(renderer?.held ?? [])].map(({ resource }) => resource);

/** The GPU memory of those, and of its targets. */
export function bytesHeldBy(renderer: Renderer): number {
  let bytes = holdingsOf(renderer).reduce((sum, resource) => sum + (resource.bytes ?? 0), 0);
  for (const { target } of renderer.jobs) {
    if (target) bytes += target.width * target.height * (target.float && renderer.gpu.float ? 8 : 4);
  }
  return bytes;
}
