export interface Tile {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Some browsers read back the whole canvas for each copy from it, so a sheet of tiles stays small. */
const SHEET_SIDE = 1536;

/**
 * Places tiles in rows on one sheet, starting with `tiles[from]`, until they run out or the sheet is full.
 * A tile larger than a sheet gets one of its own.
 */
export function packSheet(tiles: readonly Tile[], from: number): { end: number; width: number; height: number } {
  let [x, y, width, height, end] = [0, 0, 0, 0, from];
  for (let tile; (tile = tiles[end]); end++) {
    if (x && x + tile.width > SHEET_SIDE) [x, y] = [0, height];
    if (end > from && y + tile.height > SHEET_SIDE) break;
    tile.x = x;
    tile.y = y;
    x += tile.width;
    width = Math.max(width, x);
    height = Math.max(height, y + tile.height);
  }
  return { end, width, height };
}
