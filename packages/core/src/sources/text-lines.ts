/** How some text is set. */
export interface Typeface {
  /** As CSS's `font`, without a line height. */
  readonly font: string;
  readonly size: number;
  readonly letterSpacing: string;
  readonly direction: CanvasDirection;
  readonly lang: string;
}

/** Lines this many sizes apart cannot overlap, whatever their glyphs. */
const RULER_PITCH = 4;
const SEARCH_STEPS = 9;

/**
 * Lends `measure` a block that wraps as the page does: by the rules of its language, which a canvas knows nothing of.
 * The twin will not do, since it may be transformed, or another size than the picture.
 */
function withRuler<Result>(document: Document, face: Typeface, measure: (ruler: HTMLElement) => Result): Result {
  const ruler = document.createElement('div');
  ruler.lang = face.lang;
  ruler.style.cssText =
    'all:initial;position:fixed;top:0;left:0;visibility:hidden;white-space:pre-wrap;' +
    'text-rendering:geometricPrecision;-webkit-text-size-adjust:none';
  const { font, letterSpacing, direction } = face;
  Object.assign(ruler.style, { font, letterSpacing, direction, lineHeight: RULER_PITCH });
  document.documentElement.append(ruler);
  try {
    return measure(ruler);
  } finally {
    ruler.remove();
  }
}

/** The lines that `paragraph` takes at `width`. A word that is wider than that is broken. */
export function wrapParagraph(document: Document, face: Typeface, paragraph: string, width: number): string[] {
  return withRuler(document, face, (ruler) => {
    Object.assign(ruler.style, { width: `${width}px`, overflowWrap: 'break-word' });
    ruler.textContent = paragraph;
    const text = ruler.firstChild as Text;
    const range = document.createRange();
    const { top } = ruler.getBoundingClientRect();
    const starts = Array.from(new Intl.Segmenter().segment(paragraph), ({ index }) => index);

    const lines: string[] = [];
    let [start, line] = [0, 0];
    starts.forEach((at, index) => {
      range.setStart(text, at);
      range.setEnd(text, starts[index + 1] ?? paragraph.length);
      const { bottom = top } = [...range.getClientRects()].at(-1) ?? {};
      const lineHere = Math.floor((bottom - top) / (RULER_PITCH * face.size));
      if (lineHere <= line) return;
      // A soft hyphen shows only where it ends a line.
      lines.push(paragraph.slice(start, at).replace(/\u00ad$/, '-'));
      [start, line] = [at, lineHere];
    });
    return [...lines, paragraph.slice(start)];
  });
}

/**
 * The narrowest width, from `low` to `high`, at which `text` breaks no word and takes no more than `linesPerWidth`
 * lines for each unit of that width. Scaled to a box of that shape, it is then as large as it can be.
 */
export function tightestWidth(
  document: Document,
  face: Typeface,
  text: string,
  [low, high]: [number, number],
  linesPerWidth: number,
): number {
  return withRuler(document, face, (ruler) => {
    ruler.textContent = text;
    for (let step = 0; step < SEARCH_STEPS; step++) {
      const width = Math.ceil(Math.sqrt(low * high));
      ruler.style.width = `${width}px`;
      const lines = Math.round(ruler.offsetHeight / (RULER_PITCH * face.size));
      if (ruler.scrollWidth <= width && lines <= width * linesPerWidth) high = width;
      else low = width;
    }
    return high;
  });
}
