import type { Point } from '../props/schema.js';
import { tightestWidth, wrapParagraph, type Typeface } from './text-lines.js';

export interface TextRequest {
  readonly text: string;
  readonly face: Typeface;
  /** Whether `face.size` is only a size to measure at, and the text is to be as large as fits. */
  readonly grows: boolean;
  readonly fit: 'contain' | 'cover' | 'fill' | undefined;
  readonly lineHeight: number;
  /** 0 for left, 0.5 for centred and 1 for right. */
  readonly align: number;
  readonly position: Point;
  readonly padding: number;
  /** The size of the picture, in lengths. */
  readonly box: Point;
}

/** Lines in a block of text, and where that goes in the picture. */
export interface TextLayout {
  /** Each with the left end of its baseline, in the block. */
  readonly lines: readonly { text: string; x: number; y: number }[];
  readonly width: number;
  readonly scale: Point;
  readonly offset: Point;
}

type Span = readonly [from: number, to: number];

const lengthOf = ([from, to]: Span) => to - from;

export function setFace(context: CanvasRenderingContext2D, { font, letterSpacing, direction }: Typeface): void {
  // WebKit ignores the font that it has already, even if another file has since come to answer to that name.
  context.font = '1px serif';
  Object.assign(context, { font, letterSpacing, direction, textAlign: 'left', textRendering: 'geometricPrecision' });
}

function breakLines(context: CanvasRenderingContext2D, request: TextRequest, room: Point): string[] {
  const { text, face, grows, lineHeight } = request;
  const { ownerDocument } = context.canvas;
  const paragraphs = text.split('\n');
  const widths = paragraphs.map((paragraph) => context.measureText(paragraph).width);
  let [width] = room;
  if (grows) {
    const linesPerWidth = room[1] / room[0] / (lineHeight * face.size);
    const narrowest = paragraphs.length / linesPerWidth;
    width = Math.max(...widths) + 1;
    if (width > narrowest) width = tightestWidth(ownerDocument, face, text, [narrowest, width], linesPerWidth);
  }
  return paragraphs
    .flatMap((line, index) =>
      (widths[index] as number) > width ? wrapParagraph(ownerDocument, face, line, width) : line,
    )
    .map((line) => line.trimEnd());
}

/** Lays the text out as CSS would, except that glyphs which overhang their lines are kept inside the picture. */
export function layOutText(context: CanvasRenderingContext2D, request: TextRequest): TextLayout {
  const { face, grows, align, position, box, fit = grows ? 'contain' : undefined } = request;
  const padding = Math.min(request.padding, Math.min(...box) / 4);
  const room: Point = [box[0] - 2 * padding, box[1] - 2 * padding];
  const pitch = request.lineHeight * face.size;
  setFace(context, face);

  const measured = breakLines(context, request, room).map((text) => ({ text, metrics: context.measureText(text) }));
  const width = Math.max(...measured.map(({ metrics }) => metrics.width), 1);
  const block: Point = [width, measured.length * pitch];
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const lines = measured.map(({ text, metrics }, index) => {
    const x = (width - metrics.width) * align;
    const y = index * pitch + Math.floor((pitch + metrics.fontBoundingBoxAscent - metrics.fontBoundingBoxDescent) / 2);
    left = Math.min(left, x - metrics.actualBoundingBoxLeft);
    right = Math.max(right, x + metrics.actualBoundingBoxRight);
    top = Math.min(top, y - metrics.actualBoundingBoxAscent);
    bottom = Math.max(bottom, y + metrics.actualBoundingBoxDescent);
    return { text, x, y };
  });
  // Smoothing spreads ink a little past its measured edge.
  const inks: readonly [Span, Span] = [
    [left - 1, right + 1],
    [top - 1, bottom + 1],
  ];

  const fills = (axis: 0 | 1) => Math.min(room[axis] / block[axis], box[axis] / lengthOf(inks[axis]));
  const even = fit
    ? Math[fit === 'cover' ? 'max' : 'min'](fills(0), fills(1))
    : Math.min(1, box[0] / lengthOf(inks[0]));
  const scale: Point = fit === 'fill' ? [fills(0), fills(1)] : [even, even];
  const offsetOn = (axis: 0 | 1) => {
    const wanted = padding + (room[axis] - block[axis] * scale[axis]) * position[axis];
    const [least, most] = [-inks[axis][0] * scale[axis], box[axis] - inks[axis][1] * scale[axis]];
    const isPlacedInside = position[axis] >= 0 && position[axis] <= 1;
    return isPlacedInside && least <= most + 1e-6 ? Math.min(Math.max(wanted, least), most) : wanted;
  };
  return { lines, width, scale, offset: [offsetOn(0), offsetOn(1)] };
}
