import { Pace } from '../page/pace.js';
import type { Stage } from '../page/stage.js';

const paces = new WeakMap<Stage, Pace>();

/** Whether the frame at `now` comes too soon for the canvas's `maxFps`. */
export function isTooSoon(stage: Stage, now: number): boolean {
  if (!paces.has(stage)) paces.set(stage, new Pace());
  return !paces.get(stage)?.takes(now, stage.root.values.maxFps);
}
