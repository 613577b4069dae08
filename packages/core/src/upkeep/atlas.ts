import { copyOut, makeRoom } from '../page/copy.js';
import { resize, type Screen } from '../page/screen.js';
import type { Stage } from '../page/stage.js';

/** Some browsers read back the whole canvas for each copy from it, so a sheet of tiles stays small. */
const SHEET_SIDE = 1536;
/** A copy costs as much as the whole shared canvas, so that shrinks after some frames in a row that left room over. */
const FRAMES_BEFORE_SHRINKING = 8;
const WELL_FILLED = 0.85;

/** The first `count` are waiting. It keeps its length, so that a steady frame allocates nothing. */
const queue: (Stage | undefined)[] = [];
let count = 0;
let oversizedFrames = 0;
const packed = { width: 0, height: 0 };

const isConnected = (stage?: Stage) => stage?.screen.context;
const screenAt = (index: number) => queue[index]?.screen as Screen;

/** Has a canvas on the shared context presented together with the others of its frame. */
export function enqueue(stage: Stage): void {
  queue[count++] = stage;
}

/**
 * Places tiles in rows on one sheet, starting at `from`, and returns where they ran out or the sheet was full.
 * A tile larger than a sheet gets one of its own.
 */
function pack(from: number): number {
  let x = 0;
  let y = (packed.width = packed.height = 0);
  let end = from;
  for (; end < count; end++) {
    const tile = screenAt(end);
    if (x && x + tile.width > SHEET_SIDE) {
      x = 0;
      y = packed.height;
    }
    if (end > from && y + tile.height > SHEET_SIDE) break;
    tile.x = x;
    tile.y = y;
    x += tile.width;
    packed.width = Math.max(packed.width, x);
    packed.height = Math.max(packed.height, y + tile.height);
  }
  return end;
}

/** What one canvas throws must not cost the others of the frame their pictures. */
function draw(stage: Stage): void {
  try {
    stage.screen.renderer?.draw(stage.screen);
  } catch (thrown) {
    stage.crash(thrown);
  }
}

/** Draws the waiting screens side by side on the shared canvas, and copies each out. */
export function presentQueued(): void {
  // A callback of one canvas may have unmounted another.
  const sheet = queue.find(isConnected)?.screen.context?.canvas;
  let isOversized = true;
  for (let from = 0, end; sheet && from < count; from = end) {
    end = pack(from);
    const { width, height } = packed;
    if (width * height > WELL_FILLED * sheet.width * sheet.height) isOversized = false;
    if (isOversized && oversizedFrames >= FRAMES_BEFORE_SHRINKING) resize(sheet, width, height);
    else makeRoom(sheet, width, height);

    // All are drawn before any is copied, so that the browser takes one snapshot of the sheet.
    for (let i = from; i < end; i++) draw(queue[i] as Stage);
    for (let i = from; i < end; i++) copyOut(screenAt(i));
  }
  if (sheet) oversizedFrames = isOversized ? oversizedFrames + 1 : 0;
  queue.fill(undefined, 0, count);
  count = 0;
}
