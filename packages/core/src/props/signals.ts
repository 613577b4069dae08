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
  /** Called before a signal is first read, so that nothing is watched until it is needed. */
  onFirstRead?: () => void;

  readonly frame: Frame = new Proxy(this.current, {
    get: (current, name: keyof Frame) => {
      const bit = SIGNAL[name];
      this.reads |= bit;
      if (bit & ~this.everRead) {
        this.everRead |= bit;
        this.onFirstRead?.();
      }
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
