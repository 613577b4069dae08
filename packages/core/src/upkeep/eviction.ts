import type { Gpu } from '../gl/gpu.js';

/** How many programs and samplers a context in use keeps for plans to come. */
const MAX_LINGERING = 48;

/** Frees what no plan holds, apart from the latest `spared` of the things that linger. */
export function evict({ entries, targets }: Gpu, spared = MAX_LINGERING): void {
  if (!spared) targets.trim?.();
  for (const [key, { resource, users }] of [...entries].reverse()) {
    if (users || (resource.lingers && spared-- > 0)) continue;
    entries.delete(key);
    resource.dispose();
  }
}
