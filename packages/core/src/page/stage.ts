import { UndulaError } from '../errors.js';
import { allOf, windowOf, type Cleanup } from '../events.js';
import type { Abilities } from '../gl/gpu.js';
import type { LinkFailureHandler } from '../gl/layer.js';
import { RETRY_MS, upkeep, type OnDemand } from '../on-demand.js';
import type { Outlet } from '../output/outlet.js';
import { plan } from '../plan/planner.js';
import type { Box, Pass } from '../plan/step.js';
import { equal } from '../props/equal.js';
import { RESTING_FRAME } from '../props/frame.js';
import type { Frame } from '../props/schema.js';
import { nextStamp } from '../stamp.js';
import { PictureNode } from '../tree/node.js';
import { isBlocked, isLoading, isPending, isUnmeasured } from '../tree/status.js';
import { firstSource, PictureTree } from '../tree/tree.js';
import { boxOnScreen } from './box.js';
import { canvasDefinition } from './canvas-definition.js';
import { Clock } from './clock.js';
import { Facade } from './facade.js';
import { Presence } from './presence.js';
import { schedule, type Scheduled } from './scheduler.js';
import { Screen } from './screen.js';

/** From this many CSS pixels on, a canvas among others is worth a context of its own, which saves a copy a frame. */
const DIRECT_AREA = 480 * 360;

/** The engine behind one `<WebGLCanvas>`: it carries props through the tree and the plan to the screen. */
export class Stage implements Scheduled {
  /** The frame as it stands. */
  readonly current: { -readonly [Name in keyof Frame]: Frame[Name] } = { ...RESTING_FRAME };
  /** The same for users' code. Pointer, focus and scroll are followed once they have been read from here. */
  readonly frame: Frame = new Proxy(this.current, {
    get: (current, name: keyof Frame) => {
      if (name !== 'time' && name !== 'delta' && name !== 'size') this.need(upkeep)?.willRead(this, name);
      return current[name];
    },
  });
  readonly clock = new Clock();
  readonly tree = new PictureTree(() => this.refresh());
  readonly presence = new Presence(this);
  readonly root = new PictureNode(this, canvasDefinition);
  readonly counts = { frames: 0, passes: 0, uploads: 0 };
  /** Called on each frame of the clock, before props are resolved. */
  frameListeners: readonly (() => void)[] = [];
  /** Absent unless it is mounted. */
  window?: Window;
  facade!: Facade;
  screen!: Screen;
  /** Until it has a context, this is what every WebGL2 device can do. */
  abilities: Abilities = { maxSize: 2048, float: false };
  /** Absent from a change of structure until the next frame. */
  plan?: Pass;
  drawnPlan?: Pass;
  /** When anything last changed that nodes must `sync` with, such as whether the canvas can be seen. */
  conditionsAt = nextStamp();
  /** When the tree or a plain prop last changed. */
  editedAt = 0;
  /** Whether CSS colours may mean something else in the next update. */
  mayHaveNewTheme?: boolean;
  wakefulness = 0;
  /** Set while a snapshot, a stream or an export takes the picture. */
  outlet?: Outlet;
  /** Styles twins as only the whole tree can tell. Only what needs that brings it. */
  restyle?: (nodes: readonly PictureNode[]) => void;
  /** The code that the next frame waits for. */
  readonly awaited = new Set<OnDemand<unknown>>();

  #isDrawing?: unknown;
  #refreshQueued?: boolean;
  #refreshTimer?: ReturnType<typeof setTimeout>;
  /** Code that the picture needs did not load. */
  #lacksCode?: boolean;
  /** When something threw that no node answers for. The next edit gets another try. */
  #crashedAt = 0;

  /** Returns the function that unmounts. */
  mount(root: HTMLElement): Cleanup | undefined {
    const facade = (this.facade = new Facade(this.root, root));
    // A simulated DOM has no layout and no media, and logs an error when asked for them.
    if (/jsdom|HappyDOM/.test(navigator.userAgent)) return void facade.setState('fallback');

    this.window = windowOf(root);
    const onChange = () => {
      facade.cover(screen.shown);
      this.#restyleTwins();
      this.conditionsChanged();
    };
    const screen = (this.screen = new Screen(facade.picture, onChange));
    return allOf(
      this.tree.watch(facade.standIn),
      this.presence.watch(facade.picture),
      this.root.attach(facade.standIn),
      () => {
        this.window = undefined;
        screen.show();
        screen.disconnect();
        upkeep.module?.beforeUpdate(this);
      },
    );
  }

  /** Whether anyone can see it, so that it should move. */
  get isWatched(): boolean {
    const { inViewport, pageHidden, width, height } = this.presence;
    return !!(this.outlet || (inViewport && !pageHidden && width && height));
  }

  /** Whether it is close enough to being seen to hold a picture. */
  get isNear(): boolean {
    return !!(this.outlet || this.presence.inViewport || this.presence.near);
  }

  get reducesMotion(): boolean | undefined {
    return this.presence.prefersReducedMotion && this.root.values.reducedMotion === 'respect';
  }

  /** Whether only the stand-in can be shown, for now or for good. */
  get fallsBack(): boolean {
    const { context, gpu } = this.screen;
    return this.#lacksCode || this.#crashedAt > this.editedAt || (context && !gpu) || this.#has(isBlocked);
  }

  /** The module, if it has loaded. If not, nothing is drawn until it has, and then every node is updated again. */
  need<Module>(code: OnDemand<Module>): Module | undefined {
    if (!code.module && !this.awaited.has(code)) void this.#await(code);
    return code.module;
  }

  /** The module, if it has loaded. If not, it loads after the first frame, and nothing waits for it. */
  want<Module>(code: OnDemand<Module>): Module | undefined {
    // Whatever comes to need it reports a failure to load.
    if (!code.module && (this.screen.shown || this.outlet || this.fallsBack))
      code.load().then(this.conditionsChanged, Boolean);
    return code.module;
  }

  async #await(code: OnDemand<unknown>): Promise<void> {
    this.awaited.add(code);
    do await code.load().catch(this.#onLoadFailure);
    while (!code.module && this.window);
    this.awaited.delete(code);
    this.#lacksCode = false;
    this.conditionsChanged();
  }

  /** Resolves when it is time to try again. */
  readonly #onLoadFailure = (cause: unknown): Promise<void> => {
    if (!this.#lacksCode) {
      // The code that reports failures may be what is missing.
      const { onError = console.error } = this.root.props as { onError?(error: unknown): void };
      this.root.failure = new UndulaError('load-failed', 'WebGLCanvas', 'part of its code did not load', cause);
      queueMicrotask(() => onError(this.root.failure));
      this.#lacksCode = true;
      this.conditionsChanged();
    }
    return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  };

  /** Asks for a frame, if anyone would gain by it. */
  wake(): void {
    if (this.window && this.#needsFrames) schedule(this.window, this);
  }

  /** Asks for the next frame too, as long as time passes. Call it on each frame that depends on time. */
  followClock(): void {
    if (this.clock.running && this.isWatched && this.facade.state !== 'fallback') this.wake();
  }

  /** Brings the tree up to date before the browser next paints, whether or not there will be a frame. */
  refresh(): void {
    if (this.#refreshQueued) return;
    this.#refreshQueued = true;
    queueMicrotask(() => {
      this.#refreshQueued = false;
      try {
        this.update(false);
      } catch (thrown) {
        this.crash(thrown);
      }
      this.wake();
    });
  }

  /** The same, a task later. Each source loads in a task of its own, and one update can serve a thousand of them. */
  refreshSoon(): void {
    this.#refreshTimer ??= setTimeout(() => (this.#refreshTimer = void this.refresh()));
  }

  readonly conditionsChanged = (): void => {
    this.conditionsAt = nextStamp();
    this.mayHaveNewTheme = true;
    this.refresh();
  };

  /** Call it during an update, or with something that asks for a frame. */
  replan(): void {
    this.plan = undefined;
  }

  /** Runs `use` once that code has loaded. Frames wait for it meanwhile, and a failure to load it is reported. */
  withUpkeep(use: (code: NonNullable<typeof upkeep.module>) => void): void {
    this.need(upkeep);
    upkeep.load().then(use, Boolean);
  }

  /** An `urgent` change cannot wait for a frame. */
  propsChanged(urgent: unknown): void {
    if (urgent || !this.screen?.isLive) this.refresh();
    else this.wake();
  }

  /** All the canvases of a page share one frame loop, which nothing may throw through. */
  tick(now: number | undefined): void {
    const { screen } = this;
    try {
      this.#isDrawing = this.#prepare(now);
      if (!this.#isDrawing) return;
      this.outlet?.beforeDraw();
      if (screen.copy) upkeep.module?.enqueue(this);
      else screen.present();
    } catch (thrown) {
      this.crash(thrown);
    }
  }

  /** Makes everything ready for the frame at `now`, and returns whether there is a new picture to draw. */
  #prepare(now: number | undefined): unknown {
    const { screen, root } = this;
    const isNewFrame = now !== undefined && this.isWatched;
    if (!this.window || this.outlet?.holdsScreen) return;
    if (isNewFrame && root.values.maxFps && this.need(upkeep)?.isTooSoon(this, now)) return this.wake();
    if (isNewFrame) this.clock.advance(now);
    this.update(true, isNewFrame);
    if (screen.copy) this.need(upkeep);
    const { isLive } = screen;
    if (!root.box.pixelWidth || !root.box.pixelHeight || this.awaited.size || this.fallsBack || !this.#needsFrames)
      return;

    // Programs link while sources decode, but not before their sizes are known, which would change the plan.
    if (!isLive && this.#has(isUnmeasured)) return;
    const renderer = screen.rendererFor(root.box, this.counts);
    if (!renderer?.prepare((this.plan ??= plan(root)), this.#onLinkFailure)) return this.wake();
    const waits = isLive
      ? this.#has(isPending) && (this.need(upkeep)?.keepsOldPicture(this) ?? true)
      : this.#has(isLoading);
    if (waits || renderer.lacksPixels) return;
    if (upkeep.module?.hasOnlyFailures(this)) return this.#fallBack();
    return renderer.isStale() || !isLive || this.#showProgress();
  }

  afterTick(): void {
    const drew = this.#isDrawing && this.window;
    this.#isDrawing = false;
    this.clock.endFrame();
    if (!drew) return;
    if (this.fallsBack) return this.#fallBack();
    this.drawnPlan = this.plan;
    this.#showProgress();
    if (this.root.props.onDraw) this.root.emit('onDraw', this.current);
  }

  /** One that is near is drawn once, to be ready when it scrolls in. */
  get #needsFrames(): boolean {
    return this.isWatched || (this.isNear && !this.screen.isLive && !this.fallsBack);
  }

  #has(test: (node: PictureNode) => unknown): boolean {
    return this.tree.nodes.some(test);
  }

  readonly #onLinkFailure: LinkFailureHandler = (shader, program) =>
    this.need(upkeep)?.handleLinkFailure(shader, program);

  #showProgress(): void {
    this.facade.setState(this.#has(isPending) ? 'loading' : 'ready');
  }

  #fallBack(): void {
    this.screen.show();
    this.facade.setState('fallback');
  }

  #restyleTwins(): void {
    if (!this.screen.shown) this.restyle?.(this.root.children);
  }

  /** Call with what was thrown where no node answers for it. */
  crash(thrown: unknown): void {
    if (this.#crashedAt <= this.editedAt) this.root.report(thrown);
    this.#crashedAt = nextStamp();
    this.#fallBack();
  }

  /** Brings every node up to date. `ticking` is true when a frame is about to be drawn. */
  update(ticking: boolean, isNewFrame?: boolean): void {
    const { root, current, clock, screen, window } = this;
    if (!window) return;
    const hasMoved = this.tree.arrange(root);
    if (hasMoved) this.editedAt = nextStamp();
    // Whatever changes the page around a canvas asks for an update of its own, so a running frame need not look.
    const isSteady = isNewFrame && screen.isLive && !hasMoved && !this.#refreshTimer && !this.outlet;
    upkeep.module?.beforeUpdate(this, isSteady);
    if (hasMoved) this.replan();
    if (!isSteady) this.#connect();

    current.time = clock.time;
    root.update(root.box, ticking);
    this.#setClock();
    if (!isSteady) this.#measure(window);
    if (isNewFrame) this.frameListeners.forEach(root.guard, root);
    updateAll(root.children, root.box, ticking);
    this.mayHaveNewTheme = false;

    if (this.fallsBack) this.#fallBack();
    else if (screen.isLive && this.#has(isPending)) this.#showProgress();
    this.want(upkeep)?.afterUpdate(this);
    this.#restyleTwins();
    // A new shape waits for the refresh that it asked for. Taken up during a resize, it is an error on the page.
    if (!isSteady && !(this.#refreshTimer && this.presence.width)) this.facade.resize();
  }

  /** Takes a context when the canvas comes near. */
  #connect(): void {
    const { screen, presence } = this;
    const area = presence.width * presence.height;
    if (this.isNear && (area || this.outlet) && !screen.context) {
      screen.connect(area >= DIRECT_AREA || presence.isAlone);
      this.conditionsAt = nextStamp();
    }
    this.abilities = screen.gpu ?? this.abilities;
  }

  #setClock(): void {
    const { clock, current } = this;
    const { time, paused } = this.root.values;
    const fixed = time !== undefined;
    const running = !fixed && !paused && !this.reducesMotion;
    if (fixed || clock.fixed || running !== clock.running) this.conditionsAt = nextStamp();
    clock.fixed = fixed;
    clock.running = running;
    if (fixed) clock.set(time);
    current.time = clock.time;
    current.delta = clock.delta;
  }

  #measure({ devicePixelRatio }: Window): void {
    const { root } = this;
    const { dpr, designWidth } = root.values;
    const width = designWidth === 'source' ? firstSource(root.children)?.naturalSize?.[0] : designWidth;
    const onPage = boxOnScreen(this.presence, devicePixelRatio, this.abilities.maxSize, dpr, width);
    const box = this.outlet?.resize(onPage, width) ?? onPage;
    if (equal(box, root.box)) return;
    root.box = box;
    root.markChanged();
    this.current.size = [box.width, box.height];
  }
}

function updateAll(nodes: readonly PictureNode[], box: Box, ticking: boolean): void {
  for (let i = 0, node; (node = nodes[i++]);) {
    node.update(box, ticking);
    const childBox = (node.activity !== 'off' && node.behaviour.childBox?.()) || box;
    updateAll(node.children, childBox, ticking);
    for (const name in node.slots) updateAll(node.slots[name] as PictureNode[], childBox, ticking);
  }
}
