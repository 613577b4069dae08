import type { Cleanup } from '../events.js';
import { upkeep } from '../on-demand.js';
import type { PictureNode } from '../tree/node.js';
import { checkProp, currentValue, isWatchable } from './check.js';
import { equal, keep } from './equal.js';
import { canBeLive, type PropSpec } from './schema.js';
import { SIGNAL } from './signals.js';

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
  live?: boolean;
  /** Whether what was given has been refused. */
  refused?: boolean;

  readonly #node: PictureNode;
  #given: unknown;
  #stale = true;
  #reads = 0;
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
    this.#unwatch?.();
    this.#unwatch = undefined;
    this.#stale = true;
  }

  /** Brings `value` up to date, gliding for `ease` seconds. Returns whether it changed. */
  resolve(ease: number): boolean {
    if (!this.#stale && !this.#reads && this.value === this.target) return false;
    const { stage } = this.#node;
    const before = this.value;
    if (this.#stale || this.#reads & stage.signals.changed) this.#evaluate();
    if (this.#reads & SIGNAL.time) stage.followClock();
    this.value = ease > 0 && upkeep.module ? upkeep.module.glide(stage, this, ease) : this.target;
    return !equal(before, this.value);
  }

  #evaluate(): void {
    const { name, spec, live } = this;
    const { signals } = this.#node.stage;
    const given = this.#given;
    this.#stale = false;
    if (live && isWatchable(given)) this.#unwatch ??= given.on('change', this.#onChange);

    signals.reads = 0;
    try {
      this.checked = checkProp(name, spec, live ? keep(currentValue(given, signals.frame)) : given);
      this.refused = false;
    } catch (thrown) {
      // What is new on every frame or render, and stays wrong, is reported once.
      if (!(this.refused && (live || typeof given === 'function'))) this.#node.report(thrown);
      this.refused = true;
      this.checked = checkProp(name, spec, undefined);
    }

    const target = this.checked && spec.type.startsWith('color') ? this.#readColors() : this.checked;
    if (!equal(target, this.target)) this.target = target;
    this.#reads = signals.reads;
  }

  #readColors(): number[] {
    const { stage } = this.#node;
    const code = stage.need(upkeep);
    this.#stale = !code;
    return code?.readColors(stage, this.checked as string) ?? [0, 0, 0, 0];
  }

  readonly #onChange = (): void => {
    this.#stale = true;
    this.#node.stage.wake();
  };
}
