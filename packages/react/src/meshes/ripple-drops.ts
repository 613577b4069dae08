import {
  followEventSource,
  isEnabled,
  listen,
  pointOf,
  Problem,
  type Cleanup,
  type EffectContext,
  type Point,
} from '../../../core/src/index.js';

type Ripple = Pick<EffectContext, 'keepMoving'> & {
  readonly props: { readonly origin: Point; readonly speed: number; readonly trigger: string };
  readonly node: Pick<EffectContext['node'], 'stage' | 'attached' | 'props'>;
};

/** The `speed` at which a drop ages by a second in a second. */
const USUAL_SPEED = 3;
const CONTROLS = 'a[href],button,input,select,textarea,label,summary,[role=button]';
const MAX_DROPS = 12;
const LIFE_SECONDS = 3;

/** The drops that are spreading over a sheet. */
export class Drops {
  /** For each: its point in the picture, and its age. */
  readonly #packed = new Float32Array(MAX_DROPS * 3);
  readonly #ripple: Ripple;
  readonly #pointUnder: (point: Point) => Point | undefined;
  #stopListening?: Cleanup;
  count = 0;

  readonly uniforms = {
    drops: { type: `vec3[${MAX_DROPS}]`, value: () => this.#packed },
    dropCount: { type: 'int', value: () => this.count },
  };

  /** Adds the drops to `z`. Each is a few waves behind a front that travels outwards and dies away. */
  readonly glsl = /* glsl */ `
    const float DROP_SPEED = 11.0;
    for (int i = 0; i < dropCount; i++) {
      float age = drops[i].z;
      r = length((uv - drops[i].xy) * sheetSize);
      float behind = max(DROP_SPEED * age - PI * frequency * r + PI, 0.0);
      float left = 1.0 - age / ${LIFE_SECONDS}.0;
      float strength = smoothstep(0.0, 0.15, age) * left * left * exp(-decay * r);
      z -= strength * sin(behind) * smoothstep(0.0, PI, behind) * exp(-0.008 * behind * behind);
    }
  `;

  constructor(ripple: Ripple, pointUnder: (point: Point) => Point | undefined) {
    this.#ripple = ripple;
    this.#pointUnder = pointUnder;
  }

  /** When all places are taken, the oldest drop makes way. */
  add(point = this.#ripple.props.origin): void {
    const { stage, props } = this.#ripple.node;
    const { 0: x, 1: y } = point;
    if (!Number.isFinite(x + y)) throw new Problem('invalid-prop', `drop() was given ${point}, but takes [x, y]`);
    stage.wake();
    // On a stopped clock or a disabled sheet, drops would pile up unseen.
    if (!(stage.clock.running || stage.clock.fixed) || !isEnabled(props)) return;
    if (this.count === MAX_DROPS) this.#remove(0);
    this.#packed.set([x, y, 0], 3 * this.count++);
  }

  /** Ages them by one frame, and listens for presses from now on. */
  update(): void {
    const { node, props, keepMoving } = this.#ripple;
    const seconds = (node.stage.clock.delta * Math.abs(props.speed)) / USUAL_SPEED;
    this.#stopListening ??= followEventSource(node.stage, this.#listenTo);
    if (props.speed && this.count) keepMoving();
    for (let i = this.count - 1; i >= 0; i--) {
      const age = (this.#packed[3 * i + 2] = (this.#packed[3 * i + 2] as number) + seconds);
      if (age >= LIFE_SECONDS || age < 0) this.#remove(i);
    }
  }

  stop(): void {
    this.#stopListening?.();
    this.#stopListening = undefined;
  }

  readonly #listenTo = (source: HTMLElement): Cleanup => listen(source, 'pointerdown', this.#onPress);

  readonly #onPress = (event: PointerEvent): void => {
    const { node, props } = this.#ripple;
    // A press on a control in the overlay is meant for that control, unless the whole picture is inside it.
    const isForControl = (event.target as Element).closest(CONTROLS)?.contains(node.stage.facade.picture) === false;
    const point =
      props.trigger === 'press' &&
      node.attached &&
      !isForControl &&
      this.#pointUnder(pointOf(event, node.stage.facade.picture));
    if (point) this.add(point);
  };

  #remove(index: number): void {
    this.#packed.copyWithin(3 * index, 3 * index + 3);
    this.count--;
  }
}
