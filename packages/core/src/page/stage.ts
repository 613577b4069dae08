import { Problem, type UndulaError } from '../errors.js';
import { allOf, windowOf, type Cleanup } from '../events.js';
import type { Abilities } from '../gl/gpu.js';
import { plan } from '../plan/planner.js';
import type { Box, Pass } from '../plan/step.js';
import { Palette } from '../props/palette.js';
import type { Frame } from '../props/schema.js';
import { SIGNAL, Signals } from '../props/signals.js';
import { nextStamp } from '../stamp.js';
import type { Definition } from '../tree/definition.js';
import { NO_BOX, PictureNode } from '../tree/node.js';
import { firstSource, PictureTree } from '../tree/tree.js';
import { boxOnScreen } from './box.js';
import { canvasDefinition } from './canvas-definition.js';
import { Clock } from './clock.js';
import { Facade } from './facade.js';
import { INPUT_SIGNALS, watchInput } from './input.js';
import { Presence } from './presence.js';
import { schedule, type Scheduled } from './scheduler.js';
import { Screen } from './screen.js';

/** What every WebGL2 device can do. */
const LEAST_ABILITIES: Abilities = { maxSize: 2048, float: false };

/** A simulated DOM has no layout and no media, and logs an error when asked for them. */
const isSimulated = () => /jsdom|HappyDOM/.test(navigator.userAgent);

/** The engine behind one `<WebGLCanvas>`: it carries props through the tree and the plan to the screen. */
export class Stage implements Scheduled {
  readonly signals = new Signals();
  readonly clock = new Clock();
  readonly tree = new PictureTree(() => this.refresh());
  readonly presence = new Presence(this, () => this.#conditionsChanged());
  readonly root = new PictureNode(this, canvasDefinition);
  /** For each name of an effect, the latest definition that was drawn. */
  readonly lastGood = new Map<string, Definition>();
  readonly #frameListeners = new Set<(frame: Frame) => void>();
  readonly counts = { frames: 0, passes: 0, uploads: 0 };
  facade!: Facade;
  palette!: Palette;
  screen!: Screen;
  abilities = LEAST_ABILITIES;
  /** When anything last changed that nodes must `sync` with, such as whether the canvas can be seen. */
  conditionsAt = nextStamp();

  #window?: Window;
  #box = NO_BOX;
  #plan?: Pass;
  #drawnPlan?: Pass;
  #refreshQueued = false;
  #updating = false;
  #hasNoWebGL = false;
  #input?: { source: HTMLElement; stop: Cleanup };
  readonly #logged = new Set<string>();

  /** Returns the function that unmounts. */
  mount(root: HTMLElement): Cleanup {
    const elements = (this.facade = new Facade(this, root));
    if (isSimulated()) {
      this.facade.setState('fallback');
      return () => {};
    }
    this.#window = windowOf(elements.root);
    this.palette = new Palette(elements.picture, this.signals, () => this.wake());
    this.screen = new Screen(elements.picture, () => {
      this.facade.cover(!!this.screen.shown);
      this.#conditionsChanged();
    });
    this.signals.onFirstRead = () => this.#watchInput();
    return allOf(
      () => (this.#window = undefined),
      this.tree.watch(elements.standIn),
      this.presence.watch(elements.picture),
      this.root.attach(elements.standIn),
      () => {
        this.#watchInput();
        this.screen.dispose();
        this.palette.dispose();
      },
    );
  }

  /** Whether anyone can see it, so that it should move. */
  get isWatched(): boolean {
    return !!this.#window && this.presence.inViewport && !this.presence.pageHidden;
  }

  /** Whether it is close enough to being seen to hold a picture. */
  get isNear(): boolean {
    return !!this.#window && (this.presence.near || this.presence.inViewport);
  }

  /** Whether only the stand-in can be shown, for now or for good. */
  get fallsBack(): boolean {
    return this.#hasNoWebGL || (!!this.screen.context && !this.screen.gpu) || this.#has('blocked');
  }

  /** The element whose pointer and focus the picture follows. */
  get eventSource(): HTMLElement {
    return (this.root.props.eventSource as { current: HTMLElement | null } | undefined)?.current ?? this.facade.root;
  }

  /** Has `listener` called on each frame of the clock, before props are resolved. */
  onFrame(listener: (frame: Frame) => void): Cleanup {
    this.#frameListeners.add(listener);
    this.wake();
    return () => this.#frameListeners.delete(listener);
  }

  /** Asks for a frame, if anyone would gain by it. */
  wake(): void {
    const awaitsFirstFrame = this.isNear && !this.screen.isLive && !this.fallsBack;
    if (this.#window && (this.isWatched || awaitsFirstFrame)) schedule(this.#window, this);
  }

  /** Asks for the next frame too, as long as time passes. Call it on each frame that depends on time. */
  followClock(): void {
    if (this.clock.running && this.isWatched && !this.fallsBack) this.wake();
  }

  /** Brings the tree up to date before the browser next paints, whether or not there will be a frame. */
  refresh(): void {
    if (this.#refreshQueued) return;
    this.#refreshQueued = true;
    queueMicrotask(() => {
      this.#refreshQueued = false;
      if (!this.#window) return;
      this.#update(false);
      this.wake();
    });
  }

  replan(): void {
    this.#plan = undefined;
    if (!this.#updating) this.wake();
  }

  /** Redraws everything, for sources that cannot tell when they change. */
  invalidate(): void {
    for (const node of [this.root, ...this.tree.nodes]) {
      node.behaviour.invalidate?.();
      node.touch();
    }
  }

  /** `urgent` changes cannot wait for a frame, and `plain` ones are known to change the picture. */
  propsChanged(urgent: boolean, plain: boolean): void {
    if (!this.#window) return;
    if (plain && !this.screen.isLive) this.screen.show(undefined);
    if (urgent || !this.screen.shown) this.refresh();
    else this.wake();
  }

  report(error: UndulaError, node: PictureNode): void {
    const handlers = new Set(
      [node, this.root].map(({ props }) => props.onError).filter((handler) => typeof handler === 'function'),
    );
    // Out of the engine's way, so that a handler which throws or unmounts the canvas breaks nothing.
    for (const handler of handlers) queueMicrotask(() => handler(error));
    if (!handlers.size && !this.#logged.has(error.message)) console.error(error);
    this.#logged.add(error.message);
  }

  tick(now: number | undefined): Screen | undefined {
    if (!this.#window) return undefined;
    if (now !== undefined && this.isWatched) {
      if (!this.clock.isDue(now, this.root.values.maxFps)) return void this.wake();
      this.clock.advance(now);
    }
    this.#update(true, now !== undefined);
    const { screen } = this;
    const isEmpty = !this.#box.pixelWidth || !this.#box.pixelHeight;
    if (isEmpty || this.fallsBack || !(this.isWatched || (this.isNear && !screen.isLive))) return undefined;

    // Programs link while sources are still loading.
    const renderer = screen.rendererFor(this.#box, this.counts);
    if (!renderer?.prepare((this.#plan ??= plan(this.root)))) return void this.wake();
    if (this.#has('loading') && !(screen.isLive && this.#hasPicture())) return undefined;
    if (!this.#plan.layers.length && this.#hasFailure()) return void this.#fallBack();
    if (renderer.isStale() || !screen.isLive) return screen;
    this.#showProgress();
    return undefined;
  }

  afterTick(drew: boolean): void {
    this.clock.endFrame();
    if (!drew || !this.#window) return;
    if (this.fallsBack) return this.#fallBack();
    if (this.#drawnPlan !== this.#plan)
      for (const node of this.tree.nodes) if (node.activity === 'on') node.markDrawn();
    this.#drawnPlan = this.#plan;
    this.#showProgress();
    this.root.emit('onDraw', this.signals.current);
  }

  sleep(): void {
    this.clock.sleep();
  }

  #has(status: PictureNode['status']): boolean {
    for (const node of this.tree.nodes) if (node.status === status && node.activity !== 'off') return true;
    return false;
  }

  #hasFailure(): boolean {
    return this.tree.nodes.some(({ status, activity }) => status === 'failed' || activity === 'broken');
  }

  #hasPicture(): boolean {
    return this.tree.nodes.some(
      ({ definition, status }) => definition.role === 'source' && /ready|waiting/.test(status),
    );
  }

  #showProgress(): void {
    this.facade.setState(this.#has('loading') || this.#has('waiting') ? 'loading' : 'ready');
  }

  #fallBack(): void {
    this.screen.show(undefined);
    this.facade.setState('fallback');
  }

  #conditionsChanged(): void {
    this.conditionsAt = nextStamp();
    this.signals.changed |= SIGNAL.theme;
    this.refresh();
  }

  #update(ticking: boolean, isNewFrame = false): void {
    const { root, signals, clock } = this;
    this.#updating = true;
    if (this.tree.arrange(root)) this.replan();
    this.#connect();
    this.#watchInput();

    this.#publishTime();
    root.update(this.#box, ticking);
    this.#setClock();
    this.#publishTime();
    this.#measure();
    if (isNewFrame && this.isWatched) {
      for (const listener of this.#frameListeners) root.guard(() => listener(signals.current));
      if (this.#frameListeners.size) this.followClock();
    }
    // What a listener or an event changes from here on is for the next frame.
    const { changed } = signals;
    updateAll(root.children, this.#box, ticking);
    signals.changed &= ~changed;
    if (!ticking) clock.endFrame();

    this.#updating = false;
    if (this.fallsBack) this.#fallBack();
    this.facade.update();
  }

  /** Takes a context when the canvas comes near, and gives it back when it has gone far. */
  #connect(): void {
    const { screen, presence } = this;
    if (!this.isNear) {
      if (screen.context) screen.park(!!this.#plan && this.#plan === this.#drawnPlan);
    } else if (
      presence.width &&
      presence.height &&
      !this.#hasNoWebGL &&
      !screen.connect(presence.width * presence.height)
    ) {
      this.#hasNoWebGL = true;
      this.conditionsAt = nextStamp();
      this.root.report(new Problem('no-webgl', 'this browser gives no WebGL2 context'));
    }
    const { gpu } = screen;
    if (gpu && gpu !== this.abilities) {
      this.abilities = gpu;
      this.conditionsAt = nextStamp();
    }
  }

  #setClock(): void {
    const { clock } = this;
    const { time, paused, reducedMotion } = this.root.values;
    const isReduced = this.presence.prefersReducedMotion && reducedMotion === 'respect';
    const fixed = time !== undefined;
    const running = !fixed && !paused && !isReduced;
    if (fixed || running !== clock.running || fixed !== clock.fixed) this.conditionsAt = nextStamp();
    clock.fixed = fixed;
    clock.running = running;
    clock.glides = !fixed && !isReduced && this.isWatched;
    if (fixed) clock.set(time);
  }

  #publishTime(): void {
    this.signals.set('time', this.clock.time);
    this.signals.current.delta = this.clock.delta;
  }

  #measure(): void {
    const { root } = this;
    const { dpr, designWidth } = root.values;
    const width = designWidth === 'source' ? firstSource(root.children)?.naturalSize?.[0] : designWidth;
    const box: Box = boxOnScreen(this.presence, this.abilities.maxSize, dpr, width);
    const old = this.#box;
    if (box.pixelWidth === old.pixelWidth && box.pixelHeight === old.pixelHeight && box.pixelRatio === old.pixelRatio)
      return;
    root.box = this.#box = box;
    root.stamp = nextStamp();
    this.signals.set('size', [box.width, box.height]);
  }

  /** Listens only while a prop reads the pointer, focus or scroll, and the canvas is near. */
  #watchInput(): void {
    const source = this.isNear && this.signals.everRead & INPUT_SIGNALS ? this.eventSource : undefined;
    if (source === this.#input?.source) return;
    this.#input?.stop();
    this.#input = source && { source, stop: watchInput(source, this.facade.picture, this.signals, () => this.wake()) };
  }
}

function updateAll(nodes: readonly PictureNode[], box: Box, ticking: boolean): void {
  for (const node of nodes) {
    node.update(box, ticking);
    const childBox = (node.activity !== 'off' && node.behaviour.childBox?.()) || box;
    updateAll(node.children, childBox, ticking);
    for (const name in node.slots) updateAll(node.slots[name] as PictureNode[], childBox, ticking);
  }
}
