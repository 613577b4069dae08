import type { Setting, Target, Timed } from './protocol.js';
import type { Picture } from './reference/picture.js';

/** Where a contender draws, and what. */
export interface Stage extends Setting {
  root: HTMLElement;
  /** The URLs that the job made. */
  sources: Sources;
  /** True while the picture is being checked: a video then rests on its first frame. */
  still: boolean;
}

export type Sources = [string, ...string[]];

/** Shows the picture for a phase from 0 to 1, which each job turns into its changing prop. */
export type Update = (phase: number) => void;

/** Mounts at phase 0, and resolves once it has drawn a complete frame. */
export type Contender = (stage: Stage) => Promise<Update>;

export interface Expectation {
  what: string;
  picture: Picture;
  minDecibels: number;
  /** The pixels to compare, if not all of them. */
  includes?: (x: number, y: number) => boolean;
}

/** Each file in `jobs/`, or `index.tsx` in a folder there, exports a list of these as its default. */
export interface Job {
  name: string;
  title: string;
  /** Lower numbers come first in the report. */
  order: number;
  /** A name that `--jobs` takes for several jobs. The default is `filters` if frames are timed, and else `one-off`. */
  group?: string;
  /** `frames`, the default, times a steady animation. `whole` times all that a contender does until it resolves. */
  timed?: Exclude<Timed, 'each effect'>;
  /** For a job that has a size or a page of its own. */
  viewport?: Partial<Pick<Setting, 'width' | 'height' | 'pixelRatio' | 'transparent'>>;
  /** Multiplies the width and the height that the command line chose. */
  scale?: number;
  /** How many to take, unless the command line says. The default is 3. */
  rounds?: number;
  sources(setting: Setting): Promise<Sources>;
  /** What the viewport must show, worked out with no contender's help. */
  expect(stage: Stage, phase: number): Promise<Expectation[]>;
  contenders: Record<string, Contender>;
  targets: Target[];
}

/** One library's effects, which it shows in turn on one canvas. */
export interface Shelf {
  /** By name. The text says how an effect does less than Undula's, if it does. */
  effects: Record<string, string>;
  /** Resolves to the function that puts one effect on the canvas. Its `Update` does all of that effect's work again. */
  open(stage: Stage): Promise<(effect: string) => Promise<Update>>;
}

/** A job that times many effects, with one page for each library. */
export interface Catalogue extends Pick<Job, 'name' | 'title' | 'order' | 'group' | 'sources'> {
  timed: 'each effect';
  contenders: Record<string, Shelf>;
}

/** Not the phase that contenders mount at, so one that ignores updates fails the check. */
export const CHECKED_PHASE = 0.75;

export const deviceSize = ({ width, height, pixelRatio }: Pick<Setting, 'width' | 'height' | 'pixelRatio'>) => ({
  width: Math.round(width * pixelRatio),
  height: Math.round(height * pixelRatio),
});

export const NEAR_HAND_WRITTEN: Target = {
  label: 'Undula ÷ by hand',
  metric: 'cpuMs',
  value: { who: 'undula' },
  over: { who: 'hand' },
  atMost: 1.1,
};

export const NO_GARBAGE: Target = {
  label: 'bytes that Undula allocates in a frame',
  metric: 'undulaBytes',
  value: { who: 'undula' },
  atMost: 0,
  boundFor: 'undula-live',
};

export const fasterThanPeers = (atLeast: number): Target => ({
  label: 'best peer ÷ Undula',
  metric: 'cpuMs',
  value: { who: 'best peer' },
  over: { who: 'undula' },
  atLeast,
});
