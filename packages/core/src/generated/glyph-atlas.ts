import { Problem } from '../errors.js';
import type { Gpu } from '../gl/gpu.js';
import type { Media } from '../gl/media.js';
import { uploadElement } from '../gl/upload.js';
import { equal } from '../props/equal.js';
import type { Point } from '../props/schema.js';

export const ATLAS_COLUMNS = 16;
const MAX_GLYPHS = 256;
/** Larger cells magnify their glyph, which keeps the atlas within every GPU's limit. */
const MAX_GLYPH_PIXELS = 126;
/** The size at which glyphs are weighed, so that their order does not change with the size of a cell. */
const WEIGHING_SIZE: Point = [20, 32];

/** Splits text into the characters that a reader sees, each once. */
export function parseGlyphs(characters: string): string[] {
  if (typeof characters !== 'string' || !characters)
    throw new Problem('invalid-prop', 'characters must be a string of at least one character');
  const glyphs = new Set<string>();
  for (const { segment } of new Intl.Segmenter().segment(characters)) {
    if (glyphs.add(segment).size > MAX_GLYPHS)
      throw new Problem('limit-exceeded', `characters holds more than the limit of ${MAX_GLYPHS} different ones`);
  }
  return [...glyphs];
}

const fontOf = (family: string, pixels: number) => `bold ${pixels}px ${family}`;

/** Draws the glyphs in rows. Each slot has a clear pixel all round, so that no read picks up a neighbour. */
function drawGlyphs(glyphs: readonly string[], family: string, [width, height]: Point, columns: number) {
  const canvas = document.createElement('canvas');
  canvas.width = columns * (width + 2);
  canvas.height = Math.ceil(glyphs.length / columns) * (height + 2);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  // A family that does not parse is ignored, which leaves the one before it.
  context.font = fontOf('monospace', height);
  context.font = fontOf(family, height);
  context.textAlign = 'center';
  glyphs.forEach((glyph, index) => {
    const [left, top] = [(index % columns) * (width + 2) + 1, Math.floor(index / columns) * (height + 2) + 1];
    context.save();
    context.beginPath();
    context.rect(left, top, width, height);
    context.clip();
    context.fillText(glyph, left + width / 2, top + Math.round(height * 0.82), width);
    context.restore();
  });
  return context;
}

function sortedByInk(glyphs: readonly string[], family: string): string[] {
  const context = drawGlyphs(glyphs, family, WEIGHING_SIZE, 1);
  const { width, height } = context.canvas;
  const { data } = context.getImageData(0, 0, width, height);
  const slot = data.length / glyphs.length;
  const inkOf = (index: number) => data.subarray(index * slot, (index + 1) * slot).reduce((sum, byte) => sum + byte);
  return glyphs
    .map((glyph, index) => ({ glyph, ink: inkOf(index) }))
    .sort((a, b) => a.ink - b.ink)
    .map(({ glyph }) => glyph);
}

/** A texture of characters from the lightest to the heaviest, drawn at the size at which they are shown. */
export class GlyphAtlas implements Media {
  version = 0;
  /** The pixels of one glyph, without its margin. */
  glyphSize: Point = [1, 1];
  #text: [glyphs: readonly string[], family: string] = [[], ''];
  #sorted?: string[];
  readonly #onFontLoad: (isLoading: boolean) => void;

  /** `onFontLoad` hears when a web font starts to load, and when it has arrived or failed. */
  constructor(onFontLoad: (isLoading: boolean) => void) {
    this.#onFontLoad = onFontLoad;
  }

  /** The share of its slot that a glyph fills, across and down. */
  get glyphShare(): number[] {
    return this.glyphSize.map((pixels) => pixels / (pixels + 2));
  }

  set(glyphs: readonly string[], family: string, [width, height]: Point): void {
    const shrink = Math.min(MAX_GLYPH_PIXELS / height, 1);
    const glyphSize: Point = [Math.ceil(width * shrink), Math.ceil(height * shrink)];
    if (!equal(glyphSize, this.glyphSize)) this.version++;
    this.glyphSize = glyphSize;
    if (equal([glyphs, family], this.#text)) return;
    this.#text = [glyphs, family];
    this.#redraw();
    void this.#awaitFont();
  }

  upload(gpu: Gpu): number {
    const [glyphs, family] = this.#text;
    this.#sorted ??= sortedByInk(glyphs, family);
    const { canvas } = drawGlyphs(this.#sorted, family, this.glyphSize, ATLAS_COLUMNS);
    return uploadElement(gpu, canvas, canvas.width, canvas.height);
  }

  #redraw(): void {
    this.#sorted = undefined;
    this.version++;
  }

  async #awaitFont(): Promise<void> {
    const text = this.#text;
    const [font, sample] = [fontOf(text[1], 16), text[0].join('')];
    try {
      if (!document.fonts.check(font, sample)) {
        this.#onFontLoad(true);
        await document.fonts.load(font, sample);
        this.#redraw();
      }
    } catch {
      // A font that fails leaves the next in its family list, as it does on a page.
    }
    if (text === this.#text) this.#onFontLoad(false);
  }
}
