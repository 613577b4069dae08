import { listen, type Cleanup } from '../events.js';
import type { Stage } from '../page/stage.js';

const watching = new WeakMap<Stage, { ratio: number; stop: Cleanup }>();

/** A query can only tell when the ratio stops being one value, so each change needs a new one. */
export function followPixelRatio(stage: Stage): void {
  const { window } = stage;
  const ratio = stage.isNear ? window?.devicePixelRatio : undefined;
  const old = watching.get(stage);
  if (ratio === old?.ratio) return;
  old?.stop();
  watching.delete(stage);
  if (!window || !ratio) return;
  const stop = listen(window.matchMedia(`(resolution: ${ratio}dppx)`), 'change', () => stage.conditionsChanged());
  watching.set(stage, { ratio, stop });
}
