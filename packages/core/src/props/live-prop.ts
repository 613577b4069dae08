import type { Cleanup } from '../events.js';
import type { PictureNode } from '../tree/node.js';
import { checkProp, currentValue, isWatchable } from './check.js';
import { equal, keep } from './equal.js';
import { canBeLive, type PropSpec } from './schema.js';
import { SIGNAL } from './signals.js';

type Blendable = number | readonly number[];

function blend(from: Blendable, to: Blendable, share: number): Blendable {
  if (typeof to === 'number') return (from as number) + (to - (from as number)) * share;
  return to.map((end, i) => blend((from as number[])[i] ?? end, end, share) as number);
}

const easeOut = (progress: number) => 1 - (1 - progress) ** 3;

/** One prop of one node: follows a function or a Motion value, checks it, and glides to each new value. */
export class LiveProp {
  readonly name: string;
  /** The value to draw with. */
  value: unknown;
  /** The value being glided to, with colours still as CSS. */
  checked: unknown;
  /** Whether it is a function or a Motion value. */
  live = false;
  /** Whether what was given has been refused. */
  refused = false;

  readonly #node: PictureNode;
  readonly #spec: PropSpec;
  #given: unknown;
  #stale = true;
  #reads = 0;
  #target: unknown;
  #from: unknown;
  #progress = 1;
  #unwatch?: Cleanup | void;

  constructor(node: PictureNode, name: string, spec: PropSpec) {
    this.#node = node;
    this.name = name;
    this.#spec = spec;
  }

  /** Returns whether `given` is new. */
  set(given: unknown): boolean {
    // A picture is part of the tree, not a value.
    if (this.#spec.type === 'picture') given = !!given;
    if (given === this.#given || (!isWatchable(given) && equal(given, this.#given))) return false;
    this.release();
    this.#given = keep(given);
    this.live = canBeLive(this.#spec) && (typeof given === 'function' || isWatchable(given));
    return true;
  }

  release(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
    this.#stale = true;
  }

  /** Brings `value` up to date, gliding for `ease` seconds. Returns whether it changed. */
  resolve(ease: number): boolean {
    const { stage } = this.#node;
    const before = this.value;
    if (this.#stale || this.#reads & stage.signals.changed) {
      const target = this.#evaluate();
      if (!equal(target, this.#target)) {
        this.#target = target;
        this.#from = before;
        this.#progress = before !== undefined && target !== undefined && canBeLive(this.#spec) ? 0 : 1;
      }
    }
    if (this.#reads & SIGNAL.time) stage.followClock();

    if (this.#progress < 1) this.#progress = ease > 0 ? this.#progress + stage.clock.elapsed / ease : 1;
    const gliding = this.#progress < 1;
    if (gliding) stage.wake();
    this.value = gliding
      ? blend(this.#from as Blendable, this.#target as Blendable, easeOut(this.#progress))
      : this.#target;
    return !equal(before, this.value);
  }

  #evaluate(): unknown {
    const { stage } = this.#node;
    const { signals } = stage;
    const spec = this.#spec;
    const given = this.#given;
    this.#stale = false;
    if (this.live && !this.#unwatch && isWatchable(given)) {
      const stop = given.on('change', () => {
        this.#stale = true;
        stage.wake();
      });
      this.#unwatch = () => stop?.();
    }

    signals.reads = 0;
    try {
      this.checked = checkProp(this.name, spec, this.live ? keep(currentValue(given, signals.frame)) : given);
      this.refused = false;
    } catch (thrown) {
      // A live prop that stays wrong is reported once, not on every frame.
      if (!(this.live && this.refused)) this.#node.report(thrown);
      this.refused = true;
      this.checked = checkProp(this.name, spec, undefined);
    }
    const isColor = this.checked !== undefined && spec.type.startsWith('color');
    const value = isColor
      ? [this.checked as string].flat().flatMap((color) => stage.palette.read(color))
      : this.checked;
    this.#reads = signals.reads;
    return value;
  }
}
