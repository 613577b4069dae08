import { Problem } from '../errors.js';
import { allOf, listen, windowOf, type Cleanup } from '../events.js';
import { equal } from '../props/equal.js';
import type { CssValues, Point } from '../props/schema.js';
import type { Behaviour, Definition } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import { showCanvas } from './canvas.js';
import { Fit, FIT_PROPS, type FitSchema } from './fit.js';
import { layOutText, setFace, type TextLayout, type TextRequest } from './text-layout.js';

const MAX_LENGTH = 10_000;
/** Text that grows to fit is measured at this size. */
const MEASURING_SIZE = 100;
const PROBE_STYLE = 'position:absolute;visibility:hidden;white-space:pre;line-height:normal;font-size:100px';

function checkText(text: string | number | null): string {
  if (text !== null && typeof text !== 'string' && typeof text !== 'number')
    throw new Problem('invalid-prop', `text is of type ${typeof text}, but must be a string or a number`);
  const { length } = `${text}`;
  if (length > MAX_LENGTH)
    throw new Problem('limit-exceeded', `text has ${length} characters, and the limit is ${MAX_LENGTH}`);
  // A canvas has no tab stops, and CSS makes no line of a last line break.
  return `${text ?? ''}`
    .replace(/\r\n?/g, '\n')
    .replace(/\t/g, '    ')
    .replace(/^\uFEFF|\n$/g, '');
}

/** It ends up in server-rendered styles, so it may hold only names, quoted names and variables. */
function checkFamily(family: string | null): string | undefined {
  const bare = `${family}`.replace(/"[^"\\\n;]*"|'[^'\\\n;]*'/g, 'x');
  const isBalanced = bare.split('var(').length === bare.split(')').length;
  if (isBalanced && /^[\p{L}\p{M}\d\s,_)-]*$/u.test(bare.replaceAll('var(', ''))) return family ?? undefined;
  throw new Problem('invalid-prop', `fontFamily is ${family}, but must be a list of font families`);
}

const props = {
  /** What it says, in at most 10,000 characters. A line break starts a new line, and long lines wrap. */
  text: { type: 'data', default: '', parse: checkText },
  /** The default is the colour of the text around the canvas. */
  color: { type: 'color', default: 'currentColor' },
  /** As in CSS. The default is that of the text around the canvas. */
  fontFamily: { type: 'data', parse: checkFamily },
  /** By default the text is as large as fits. */
  fontSize: { type: 'length', min: 1, max: 4096, range: [8, 200], step: 1 },
  /** 400 is regular, and 700 bold. */
  fontWeight: { type: 'number', default: 700, min: 1, max: 1000, range: [100, 900], step: 100 },
  /** As in CSS. */
  fontStyle: { type: 'enum', options: ['normal', 'italic'], default: 'normal' },
  /** The distance between lines, in font sizes. */
  lineHeight: { type: 'number', default: 1.15, min: 0.1, max: 100, range: [0.8, 2] },
  /** Added between letters, in font sizes. */
  letterSpacing: { type: 'number', default: 0, min: -0.5, max: 100, range: [-0.1, 0.5] },
  /** How lines line up. The default follows `objectPosition`. */
  align: { type: 'enum', options: ['left', 'center', 'right'] },
  /** The room to leave on every side, at most a quarter of the picture. */
  padding: { type: 'length', default: 16, min: 0, range: [0, 120], step: 1 },
  ...FIT_PROPS,
  /** Scales the text to the picture. The default is `contain`, or no scaling where there is a `fontSize`. */
  fit: { type: 'enum', options: ['cover', 'contain', 'fill'] },
} as const;

export type TextSchema = typeof props;

export const TEXT_ALIGNS = { left: 0, center: 0.5, right: 1 } as const;

/** Where the text is placed before it is mirrored, and how its lines line up. */
export function textPlacement(values: Pick<CssValues<TextSchema>, 'objectPosition' | 'mirror' | 'align'>) {
  const [x, y] = values.objectPosition;
  const position: Point = [values.mirror ? 1 - x : x, y];
  const align = values.align ?? (position[0] <= 0 ? 'left' : position[0] >= 1 ? 'right' : 'center');
  return { position, align };
}

class TextBehaviour implements Behaviour {
  readonly shape: Fit['shape'];
  readonly plan: Fit['plan'];
  readonly #node: PictureNode<TextSchema>;
  readonly #fit: Fit;
  #context?: CanvasRenderingContext2D;
  /** Holds the text, unseen, in its font. Its size changes when that does, whatever the cause. */
  #probe?: ShadowRoot;
  #probeSizeWhenSet?: string;
  #set?: { request: TextRequest; layout: TextLayout };
  #painted?: unknown;
  #awaitedFont?: string;
  #failedFont?: string;

  constructor(node: PictureNode<TextSchema>) {
    this.#node = node;
    // Its canvas is the size of the picture, which leaves only mirroring to do.
    ({ shape: this.shape, plan: this.plan } = this.#fit = new Fit(node as PictureNode as PictureNode<FitSchema>));
  }

  start(): Cleanup {
    const { element } = this.#node;
    const { ownerDocument } = element;
    this.#context = ownerDocument.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

    // A font that is added after it has loaded fires no event.
    const probe = ownerDocument.createElement('span');
    probe.style.cssText = PROBE_STYLE;
    this.#probe = probe.attachShadow({ mode: 'closed' });
    element.append(probe);
    const resizes = new (windowOf(element).ResizeObserver)(() => {
      if (this.#probeSize !== this.#probeSizeWhenSet) this.#setAgain();
    });
    resizes.observe(probe);

    // A reset of the GPU wipes 2D canvases too.
    const stopRestoring = listen(this.#context.canvas, 'contextrestored', this.#setAgain);
    return allOf(stopRestoring, listen(ownerDocument.fonts, 'loadingdone', this.#setAgain), () => {
      resizes.disconnect();
      probe.remove();
      this.#release();
      this.#context = this.#set = undefined;
    });
  }

  get #probeSize(): string {
    const { offsetWidth, offsetHeight } = this.#probe?.host as HTMLElement;
    return `${offsetWidth} ${offsetHeight}`;
  }

  readonly #setAgain = (): void => {
    this.#set = undefined;
    this.#node.guard(() => this.sync());
  };

  sync(): void {
    const node = this.#node;
    const { box, values, stage } = node;
    const context = this.#context;
    if (!context || !node.attached) return;
    if (!stage.isNear || !box.pixelWidth || !box.pixelHeight) return this.#release();

    const request = this.#request();
    if (!this.#set || !equal(request, this.#set.request)) {
      (this.#probe as ShadowRoot).textContent = values.text.slice(0, 200);
      this.#probeSizeWhenSet = this.#probeSize;
      this.#awaitFont(request);
      this.#set = { request, layout: layOutText(context, request) };
      this.#painted = undefined;
      this.#dressTwin(request, this.#set.layout);
    }
    const look = [box.pixelWidth, box.pixelHeight, values.color];
    if (!equal(look, this.#painted)) this.#paint(context, this.#set.request, this.#set.layout);
    this.#painted = look;
  }

  #request(): TextRequest {
    const { box, values, element } = this.#node;
    const { text, fit, lineHeight, padding, fontSize, fontStyle, fontWeight } = values;
    const { fontFamily, direction } = windowOf(element).getComputedStyle(element);
    const { position, align } = textPlacement(values);
    const size = fontSize ?? MEASURING_SIZE;
    const face = {
      font: `${fontStyle} ${Math.round(fontWeight)} ${size}px ${fontFamily}`,
      size,
      letterSpacing: `${values.letterSpacing * size}px`,
      direction: direction as CanvasDirection,
      lang: element.closest('[lang]')?.getAttribute('lang') ?? '',
    };
    const placing = { position, align: TEXT_ALIGNS[align], padding, box: [box.width, box.height] as const };
    return { text, face, grows: !fontSize, fit, lineHeight, ...placing };
  }

  /** Meanwhile it is drawn in a fallback font, and the canvas is not `ready`. */
  #awaitFont({ face: { font }, text }: TextRequest): void {
    const node = this.#node;
    const { fonts } = node.element.ownerDocument;
    const wanted = `${font} ${text}`;
    if (wanted === this.#awaitedFont) return;
    const isFirst = this.#awaitedFont === undefined || node.status === 'waiting';
    this.#awaitedFont = wanted;
    const settle = () => {
      node.setStatus('ready');
      node.emit('onLoad');
    };
    if (font === this.#failedFont || fonts.check(font, text)) return void (isFirst && settle());
    node.setStatus('waiting');
    fonts
      .load(font, text)
      .catch((cause) => {
        if (font !== this.#failedFont) node.report(new Problem('load-failed', `the font ${font} did not load`, cause));
        this.#failedFont = font;
      })
      .then(() => {
        if (wanted !== this.#awaitedFont) return;
        this.#setAgain();
        settle();
      });
  }

  #paint(context: CanvasRenderingContext2D, { face }: TextRequest, { lines, scale, offset }: TextLayout): void {
    const { box, values } = this.#node;
    const [r, g, b, a] = values.color;
    const [across, down] = [box.pixelWidth / box.width, box.pixelHeight / box.height];
    Object.assign(context.canvas, { width: box.pixelWidth, height: box.pixelHeight });
    setFace(context, face);
    context.fillStyle = `rgb(${r * 255} ${g * 255} ${b * 255} / ${a})`;
    context.setTransform(scale[0] * across, 0, 0, scale[1] * down, offset[0] * across, offset[1] * down);
    for (const { text, x, y } of lines) context.fillText(text, x, y);
    showCanvas(this.#fit, context.canvas);
  }

  /** Replaces the twin's estimates by what was measured, as shares of its width. */
  #dressTwin({ face, box, text }: TextRequest, { lines, width, scale: [across, down] }: TextLayout): void {
    const { style } = this.#node.element;
    const asShare = (length: number) => `${(100 * length * down) / box[0]}cqw`;
    style.setProperty('--undula-text-size', asShare(face.size));
    // Hinting makes the widths of scaled text stray a little, which must not wrap a line that fitted.
    const wraps = lines.length > text.split('\n').length;
    style.setProperty('--undula-text-width', wraps ? asShare(width * (down === 1 ? 1 : 1.04) + 0.5) : 'none');
    style.setProperty('--undula-text-stretch', `${across / down}`);
  }

  #release(): void {
    if (!this.#context || !this.#painted) return;
    this.#context.canvas.width = 0;
    this.#painted = undefined;
    showCanvas(this.#fit, undefined);
  }
}

export const textDefinition: Definition<TextSchema> = {
  name: 'TextTexture',
  role: 'source',
  props,
  standIn: ({ color, fontFamily, fontWeight, fontStyle, lineHeight, mirror }) => ({
    color,
    fontFamily,
    fontWeight,
    fontStyle,
    lineHeight,
    transform: mirror ? 'scaleX(-1)' : undefined,
  }),
  create: (node) => new TextBehaviour(node),
};
