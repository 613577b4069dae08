import { equal } from './equal.js';
import type { Frame } from './schema.js';

/** One bit for each thing that a prop can depend on. */
export const SIGNAL = {
  time: 1,
  delta: 1,
  pointer: 2,
  hover: 4,
  pressed: 8,
  focused: 16,
  scroll: 32,
  size: 64,
  theme: 128,
} as const;

/** The signals that need listeners. */
export const INPUT_SIGNALS = 2 | 4 | 8 | 16 | 32;

/** The frame before anything has happened, which is also what the server sees. */
export const RESTING_FRAME: Frame = {
  time: 0,
  delta: 0,
  pointer: [0.5, 0.5],
  hover: false,
  pressed: false,
  focused: false,
  scroll: 0,
  size: [600, 300],
};

/** The state of a canvas's frame, which records what is read from it and what changes. */
export class Signals {
  /** Reading from here creates no dependency. */
  readonly current = { ...RESTING_FRAME };
  /** What was read since the reader last cleared this. */
  reads = 0;
  everRead = 0;
  /** What has changed since props were last resolved. */
  changed = 0;

  readonly frame: Frame = new Proxy(this.current, {
    get: (current, name: keyof Frame) => {
      this.reads |= SIGNAL[name];
      this.everRead |= SIGNAL[name];
      return current[name];
    },
  });

  /** Returns whether the value is new and something may be reading it. */
  set<Name extends keyof Frame>(name: Name, value: Frame[Name]): boolean {
    if (equal(this.current[name], value)) return false;
    this.current[name] = value;
    this.changed |= SIGNAL[name];
    return !!(this.everRead & SIGNAL[name]);
  }
}
