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
}

export interface StartUpMetrics {
  /** From the call that mounts until the GPU has finished the first complete frame. */
  firstFrameMs: number;
  /** The longest that the main thread was unavailable during that time. */
  longestTaskMs: number;
  /** Pixels in textures and renderbuffers, for each pixel of the viewport. */
  pixelsHeld: number;
}

/** Each is for one frame that drew. */
export interface FrameMetrics {
  cpuMs: number;
  scriptMs: number;
  draws: number;
}

export type Metrics = Partial<StartUpMetrics & FrameMetrics>;

/** One side of a ratio. */
export interface Operand {
  /** A contender's name, or `best peer`. `undula` stands for each way of driving Undula in turn. */
  who: string;
  /** Another job's name, if not the job that states the target. */
  job?: string;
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
  timed: 'frames' | 'start-up';
  setting: Setting;
  contenders: string[];
  targets: Target[];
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
}

/** Entries by job name, then by contender name. */
export type Results = Record<string, Record<string, Entry>>;
