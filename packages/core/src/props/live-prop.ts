import type { Cleanup } from '../events.js';
import { upkeep } from '../on-demand.js';
import type { PictureNode } from '../tree/node.js';
import { canBeLive, checkProp, currentValue, isWatchable } from './check.js';
import { equal, keep } from './equal.js';
import type { Reads } from './reads.js';
import type { Frame, PropSpec } from './schema.js';

/** One prop of one node. It follows a function or a Motion value, and checks what it gets. */
export class LiveProp {
  readonly name: string;
  readonly spec: PropSpec;
  /** The value to draw with. */
  value: unknown;
  /** The value that it is gliding to, or is at. */
  target: unknown;
  /** The same, with colours still as CSS. */
  checked: unknown;
  /** Whether it is a function or a Motion value. */
  live = false;
  /** Whether what was given has been refused. */
  refused?: boolean;

  readonly #node: PictureNode;
  #given: unknown;
  #stale = true;
  /** What a function has read. */
  #reads?: Reads;
  #unwatch?: Cleanup;

  constructor(node: PictureNode, name: string, spec: PropSpec) {
    this.#node = node;
    this.name = name;
    this.spec = spec;
  }

  /** Returns whether `given` is new. */
  set(given: unknown): boolean {
    // A picture is part of the tree, not a value.
    if (this.spec.type === 'picture') given = !!given;
    if (isWatchable(given) ? given === this.#given : equal(given, this.#given)) return false;
    this.release();
    this.#given = keep(given);
    this.live = canBeLive(this.spec) && (typeof given === 'function' || isWatchable(given));
    return true;
  }

  release(): void {
    this.#unwatch = this.#reads = void this.#unwatch?.();
    this.#stale = true;
  }

  /** Brings `value` up to date. Returns whether it changed. */
  resolve(): boolean {
    const { stage } = this.#node;
    const before = this.value;
    const isStale = this.#stale || this.#reads?.areStale;
    if (isStale) this.#evaluate();
    if (this.#reads?.readsTime) stage.followClock();
    if (isStale || stage.mayHaveNewTheme) {
      const isColor = this.checked && this.spec.type.startsWith('color');
      const target = isColor
        ? (stage.need(upkeep)?.readColors(stage, this.checked as string) ?? [0, 0, 0, 0])
        : this.checked;
      if (!equal(target, this.target)) this.target = target;
    }
    if (before === this.target) return false;
    this.value = upkeep.module ? upkeep.module.glide(this.#node, this) : this.target;
    return !equal(before, this.value);
  }

  #evaluate(): void {
    const { name, spec, live } = this;
    const { stage } = this.#node;
    const given = this.#given;
    const isFunction = typeof given === 'function';
    if (live && isWatchable(given)) this.#unwatch ??= given.on('change', this.#onChange);
    const code = live && isFunction && stage.need(upkeep);
    if (code) this.#reads ??= new code.Reads(stage.frame);
    // Nothing tells what a function reads until that code has come.
    this.#stale = code === undefined;
    try {
      const value = this.#reads
        ? this.#reads.run(given as (frame: Frame) => unknown)
        : live
          ? currentValue(given, stage.current)
          : given;
      this.checked = checkProp(name, spec, live ? keep(value) : value);
      this.refused = false;
    } catch (thrown) {
      // What is new on every frame or render, and stays wrong, is reported once.
      if (!(this.refused && (live || isFunction))) this.#node.report(thrown);
      this.refused = true;
      this.checked = checkProp(name, spec, undefined);
    }
  }

  readonly #onChange = (): void => {
    this.#stale = true;
    this.#node.stage.wake();
  };
}
