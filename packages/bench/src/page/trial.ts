import { deviceSize, type Contender, type Stage, type Update } from '../job.js';
import type { RestMetrics, StartUpMetrics } from '../protocol.js';
import { drawCount, frameRequestCount, gpuIdle, pixelsHeld } from './probe.js';

/** Enough for React, then a library's own loop, then the compositor to act on the last update. */
const SETTLING_FRAMES = 3;

/** Time for what loads after the first frame to arrive. */
const SETTLING_MS = 500;

const delay = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const nextFrame = () => new Promise(requestAnimationFrame);

let update: Update;
let step = 0;

/** Times the gaps in a 4 ms timer, since the browser reports no task shorter than 50 ms. */
function watchMainThread() {
  let last = performance.now();
  let longest = 0;
  const beat = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(beat, 4);
  return () => {
    clearInterval(timer);
    beat();
    return longest;
  };
}

export async function mount(contender: Contender, stage: Stage): Promise<StartUpMetrics> {
  await nextFrame();
  const stopWatching = watchMainThread();
  const start = performance.now();
  update = await contender(stage);
  await gpuIdle();
  const firstFrameMs = performance.now() - start;
  const longestTaskMs = stopWatching();
  const shown = deviceSize(stage);
  return { firstFrameMs, longestTaskMs, pixelsHeld: pixelsHeld() / (shown.width * shown.height) };
}

/** Rests on one phase. */
export async function hold(phase: number) {
  for (let frame = 0; frame < SETTLING_FRAMES; frame++) await nextFrame();
  update(phase);
  for (let frame = 0; frame < SETTLING_FRAMES; frame++) await nextFrame();
  await gpuIdle();
}

/** Counts what goes on while nothing changes. */
export async function rest(milliseconds: number): Promise<RestMetrics> {
  await hold(1);
  await delay(SETTLING_MS);
  const [draws, requests] = [drawCount(), frameRequestCount()];
  await delay(milliseconds);
  return { drawsAtRest: drawCount() - draws, frameRequestsAtRest: frameRequestCount() - requests };
}

let framesDrawn = 0;

/** Counts from now on, even between calls: a playing video makes Undula draw by itself. */
function countFrames(drawsSeen = drawCount()) {
  requestAnimationFrame(() => {
    if (drawCount() > drawsSeen) framesDrawn++;
    countFrames();
  });
}

export const counts = () => ({ frames: framesDrawn, draws: drawCount() });

/** Changes the phase on every frame. It ends with the GPU idle, so no work is left to fall on the next measurement. */
export async function animate(milliseconds: number, minFrames: number) {
  if (step === 0) countFrames();
  const start = performance.now();
  for (let sent = 0; sent < minFrames || performance.now() - start < milliseconds; sent++) {
    // In the callback itself: the browser's script time leaves out what runs after an `await`.
    await new Promise((resolve) => requestAnimationFrame(() => resolve(update(0.5 + 0.45 * Math.sin(++step * 0.3)))));
  }
  await nextFrame();
  await nextFrame();
  await gpuIdle();
  await nextFrame();
}
