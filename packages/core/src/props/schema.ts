/** `[x, y]`, from 0 to 1 from the top left of a picture. */
export type Point = readonly [x: number, y: number];
/** `[x, y, z]` in a right-handed space with y up. */
export type Vector = readonly [x: number, y: number, z: number];
/** Shares of a picture, from its top left. */
export type Rect = readonly [x: number, y: number, width: number, height: number];
/** sRGB from 0 to 1, with straight alpha. */
export type Rgba = readonly [r: number, g: number, b: number, a: number];

/** What a live prop can read. Only what it reads makes it run again. */
export interface Frame {
  /** Seconds on the canvas's clock. */
  readonly time: number;
  /** Seconds that the clock has moved since the frame before. */
  readonly delta: number;
  /** Where the pointer is, or last was, in the picture. */
  readonly pointer: Point;
  /** Whether the pointer is over the canvas. */
  readonly hover: boolean;
  /** Whether a press that began on the canvas is still held. */
  readonly pressed: boolean;
  /** Whether keyboard focus is inside. */
  readonly focused: boolean;
  /** 0 as the canvas enters the viewport from below, and 1 as it leaves at the top. */
  readonly scroll: number;
  /** `[width, height]` of the picture, in lengths. */
  readonly size: readonly [width: number, height: number];
}

/** A Motion value, or anything shaped like one. */
export interface Watchable<T> {
  get(): T;
  on(event: 'change', listener: () => void): () => void;
}

/** A value, a function of the frame or a Motion value. The last two change without a React render. */
export type Live<T> = T | ((frame: Frame) => T) | Watchable<T>;

interface Spec<Type, Value> {
  /** What the user gives, and so what the GLSL gets. */
  type: Type;
  /** Used where the prop is absent or wrong. */
  default?: Value;
  /** The value that leaves the picture alone. A filter whose every `neutral` is met costs nothing. */
  neutral?: Value;
  /** Checks or converts what was given. What it throws is reported, and the default is used. */
  parse?(given: never): unknown;
}

export interface NumberSpec extends Spec<'number' | 'length' | 'angle', number> {
  /** Values are clamped to `min` and `max`. */
  min?: number;
  max?: number;
  /** The span of a slider, where it differs from `min` and `max`. */
  range?: readonly [number, number];
  /** The step of a slider. */
  step?: number;
  /** Makes this prop the speed of the effect's `time`. A change never makes it jump, and at 0 the canvas sleeps. */
  clock?: boolean;
}

interface Ranged {
  /** The span of a slider for each of its numbers. */
  range?: readonly [number, number];
}

/** One prop of an effect: its type, its default and its checks. */
export type PropSpec =
  | NumberSpec
  | (Spec<'point', Point> & Ranged)
  | (Spec<'vector', Vector> & Ranged)
  | Spec<'rect', Rect>
  | Spec<'color', string>
  | (Spec<'colors', readonly string[]> & { /** The most colours that the list may hold. */ max: number })
  | Spec<'boolean', boolean>
  | (Spec<'enum', string> & { options: readonly string[] })
  | Spec<'picture', never>
  | Spec<'data', unknown>;

/** The props of an effect, by name. */
export type Schema = Readonly<Record<string, PropSpec>>;

interface TypeOf<P> {
  number: number;
  length: number;
  angle: number;
  point: Point;
  vector: Vector;
  rect: Rect;
  color: string;
  colors: readonly string[];
  boolean: boolean;
  enum: P extends { options: readonly (infer Option)[] } ? Option : never;
  picture: unknown;
  data: P extends { default: infer Value } ? Value : unknown;
}

/** A prop as a user writes it, before it is made live. */
export type GivenValue<P extends PropSpec> = P extends { parse(given: infer Given): unknown }
  ? Given
  : TypeOf<P>[P['type']];

type Resolved<P extends PropSpec> = P['type'] extends 'color'
  ? Rgba
  : P['type'] extends 'colors'
    ? readonly number[]
    : Parsed<P>;
type Parsed<P extends PropSpec> = P extends { parse(given: never): infer Value } ? Value : TypeOf<P>[P['type']];
type OrAbsent<P, Value> = P extends { default: unknown } ? Value : Value | undefined;

/** Props as the engine uses them: checked, with colours as RGBA numbers. Angles are still degrees. */
export type Values<S extends Schema = Schema> = { readonly [Name in keyof S]: OrAbsent<S[Name], Resolved<S[Name]>> };

/** Props as a stand-in uses them: checked, with colours still as CSS. */
export type CssValues<S extends Schema = Schema> = { readonly [Name in keyof S]: OrAbsent<S[Name], Parsed<S[Name]>> };

export type Props = Readonly<Record<string, unknown>>;

/** The prop types that may be live, and that `ease` glides. */
export type LiveType = 'number' | 'length' | 'angle' | 'point' | 'vector' | 'rect' | 'color' | 'colors';
