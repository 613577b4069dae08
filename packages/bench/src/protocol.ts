// The plain data that passes between the runner, in Node, and the page.

/** What the command line chose. Sizes are in CSS pixels, and `photo` and `clip` are URLs. */
export interface Setting {
  width: number;
  height: number;
  pixelRatio: number;
  photo: string;
  clip: string;
  /** How the peers read a picture that they show at its own size. `linear` is each library's default. */
  peerSampling: 'linear' | 'nearest';
  /** The page is white, and shows through the picture. */
  transparent?: boolean;
}

export interface StartUpMetrics {
  /** From the call that mounts until the GPU has finished the first complete frame. */
  firstFrameMs: number;
  /** The longest that the main thread was unavailable during that time. */
  longestTaskMs: number;
  /** Pixels in textures and renderbuffers, for each pixel of the viewport. */
  pixelsHeld: number;
}

/** Each is for one frame that drew, or for all of a job that is timed whole. */
export interface FrameMetrics {
  cpuMs: number;
  scriptMs: number;
  draws: number;
}

/** Each is a count over the time that nothing changed. */
export interface RestMetrics {
  drawsAtRest: number;
  frameRequestsAtRest: number;
}

/** Each is the bytes allocated in one steady frame. */
export interface GarbageMetrics {
  /** By Undula's own functions, and the built-ins that they call. */
  undulaBytes: number;
  /** The part of those in objects of 12 bytes, which is what V8 takes to box a fraction. */
  boxedBytes: number;
  /** By React, a peer and the benchmark itself. */
  otherBytes: number;
}

export type Metrics = Partial<StartUpMetrics & FrameMetrics & RestMetrics & GarbageMetrics>;

/** What one function spends: bytes or milliseconds. */
export interface Cost {
  place: string;
  inUndula: boolean;
  amount: number;
  boxed: number;
}

/** For each steady frame, or for all of a job that is done once. */
export interface Profile {
  times: Cost[];
  bytes?: Cost[];
}

export type Timed = 'frames' | 'start-up' | 'whole' | 'rest' | 'each effect';

/** One side of a ratio. */
export interface Operand {
  /** A contender's name, or `best peer`. `undula` stands for each way of driving Undula in turn. */
  who: string;
  /** Another job's name, if not the job that states the target. */
  job?: string;
  /** A contender whose figure is added. */
  plus?: string;
  /** Divides the figure, to give the cost of one item. */
  per?: number;
}

/** A figure or ratio to report. With neither bound it is reported and not judged. */
export interface Target {
  label: string;
  metric: keyof Metrics;
  value: Operand;
  over?: Operand;
  atLeast?: number;
  atMost?: number;
  /** The one way of driving Undula that the bound applies to, if not both. */
  boundFor?: string;
}

export interface JobSummary {
  name: string;
  title: string;
  group: string;
  timed: Timed;
  rounds: number;
  setting: Setting;
  contenders: string[];
  targets: Target[];
  /** For a catalogue: by contender, its effects, each with a text that says how it does less than Undula's. */
  effects?: Record<string, Record<string, string>>;
}

/** A contender's WebGL calls as C: all that came before one steady frame, and that frame. */
export interface Recording {
  canvas: { width: number; height: number; antialias: boolean; depth: boolean };
  /** How many textures, programs and the like the code names. */
  objects: number;
  draws: number;
  constants: string;
  setUp: string;
  frame: string;
}

/** How a screenshot compares with one expectation. */
export interface Verdict {
  what: string;
  decibels: number;
  minDecibels: number;
}

/** What became of one contender in one job. */
export interface Entry {
  verdicts: Verdict[];
  /** Why it has no figures. */
  fault?: string;
  rounds: Metrics[];
  profile?: Profile;
  /** For a catalogue, what became of each effect. */
  effects?: Record<string, Entry>;
}

/** Entries by job name, then by contender name. */
export type Results = Record<string, Record<string, Entry>>;
