import { Problem, type UndulaError } from '../errors.js';
import { allOf, windowOf, type Cleanup } from '../events.js';
import type { Abilities } from '../gl/gpu.js';
import type { LinkFailureHandler } from '../gl/layer.js';
import { upkeep, type OnDemand } from '../on-demand.js';
import type { Outlet } from '../output/outlet.js';
import { plan } from '../plan/planner.js';
import type { Box, Pass } from '../plan/step.js';
import { equal } from '../props/equal.js';
import type { Frame } from '../props/schema.js';
import { INPUT_SIGNALS, SIGNAL, Signals } from '../props/signals.js';
import { nextStamp } from '../stamp.js';
import { PictureNode, type NodeStatus } from '../tree/node.js';
import { firstSource, PictureTree } from '../tree/tree.js';
import { boxOnScreen } from './box.js';
import { canvasDefinition } from './canvas-definition.js';
import { Clock } from './clock.js';
import { Facade } from './facade.js';
import { Presence } from './presence.js';
import { schedule, type Scheduled } from './scheduler.js';
import { Screen } from './screen.js';

/** What every WebGL2 device can do. */
const LEAST_ABILITIES: Abilities = { maxSize: 2048, float: false };

/** The engine behind one `<WebGLCanvas>`: it carries props through the tree and the plan to the screen. */
export class Stage implements Scheduled {
  readonly signals = new Signals();
  readonly clock = new Clock();
  readonly tree = new PictureTree(() => this.refresh());
  readonly presence = new Presence(this, () => this.conditionsChanged());
  readonly root = new PictureNode(this, canvasDefinition);
  readonly counts = { frames: 0, passes: 0, uploads: 0 };
  /** Called on each frame of the clock, before props are resolved. */
  readonly frameListeners = new Set<(frame: Frame) => void>();
  facade!: Facade;
  screen!: Screen;
  abilities = LEAST_ABILITIES;
  /** Absent from a change of structure until the next frame. */
  plan?: Pass;
  /** When anything last changed that nodes must `sync` with, such as whether the canvas can be seen. */
  conditionsAt = nextStamp();
  /** Set while a snapshot, a stream or an export takes the picture. */
  outlet?: Outlet;
  /** The code that the next frame waits for. */
  readonly awaited = new Set<OnDemand<unknown>>();

  #window?: Window;
  #drawnPlan?: Pass;
  #drewConcealed = false;
  #refreshQueued = false;
  #refreshTimerIsSet = false;
  /** There is no WebGL, or code that the picture needs did not load. */
  #isUnable = false;
  /** Something threw that no node answers for. The next change of props or of the tree gets another try. */
  #hasCrashed = false;
  readonly #logged = new Set<string>();

  /** Returns the function that unmounts. */
  mount(root: HTMLElement): Cleanup | undefined {
    const facade = (this.facade = new Facade(this, root));
    // A simulated DOM has no layout and no media, and logs an error when asked for them.
    if (/jsdom|HappyDOM/.test(navigator.userAgent)) return void facade.setState('fallback');

    this.#window = windowOf(root);
    const onChange = () => {
      facade.cover(!!screen.shown);
      this.conditionsChanged();
    };
    const screen = (this.screen = new Screen(facade.picture, onChange, this.#crash));
    return allOf(
      this.tree.watch(facade.standIn),
      this.presence.watch(facade.picture),
      this.root.attach(facade.standIn),
      () => {
        this.#window = undefined;
        screen.show(undefined);
        screen.disconnect();
        upkeep.module?.beforeUpdate(this);
      },
    );
  }

  get isMounted(): boolean {
    return !!this.#window;
  }

  /** Whether anyone can see it, so that it should move. */
  get isWatched(): boolean {
    const { inViewport, pageHidden, width, height } = this.presence;
    return !!this.outlet || (inViewport && !pageHidden && width * height > 0);
  }

  /** Whether it is close enough to being seen to hold a picture. */
  get isNear(): boolean {
    return !!this.outlet || this.presence.near || this.presence.inViewport;
  }

  /** Whether only the stand-in can be shown, for now or for good. */
  get fallsBack(): boolean {
    return this.#isUnable || this.#hasCrashed || (!!this.screen.context && !this.screen.gpu) || this.#has('blocked');
  }

  /** Whether the present plan is the one on the screen. */
  get hasDrawnPlan(): boolean {
    return !!this.plan && this.plan === this.#drawnPlan;
  }

  /** The element whose pointer and focus the picture follows. */
  get eventSource(): HTMLElement {
    return (this.root.props.eventSource as { current: HTMLElement | null } | undefined)?.current ?? this.facade.root;
  }

  /** The module, if it has loaded. If not, nothing is drawn until it has, and then every node is updated again. */
  need<Module>(code: OnDemand<Module>): Module | undefined {
    if (!code.module && !this.awaited.has(code)) {
      this.awaited.add(code);
      code
        .load()
        .then(
          () => this.awaited.delete(code),
          (cause) => this.#giveUp(new Problem('load-failed', "part of the app's own code did not load", cause)),
        )
        .then(() => this.conditionsChanged());
    }
    return code.module;
  }

  /** The module, if it has loaded. If not, it loads after the first frame, and nothing waits for it. */
  want<Module>(code: OnDemand<Module>): Module | undefined {
    // Whatever comes to need it reports a failure to load.
    const isTime = this.screen.shown || this.fallsBack;
    if (!code.module && isTime) code.load().then(() => this.conditionsChanged(), Boolean);
    return code.module;
  }

  /** Asks for a frame, if anyone would gain by it. */
  wake(): void {
    if (this.#window && (this.isWatched || this.#awaitsFirstFrame)) schedule(this.#window, this);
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
      if (!this.#window) return;
      this.#attempt(() => this.update(false));
      this.wake();
    });
  }

  /** The same, a task later. Each source loads in a task of its own, and one update can serve a thousand of them. */
  refreshSoon(): void {
    if (this.#refreshTimerIsSet) return;
    this.#refreshTimerIsSet = true;
    setTimeout(() => {
      this.#refreshTimerIsSet = false;
      this.refresh();
    });
  }

  conditionsChanged(): void {
    this.conditionsAt = nextStamp();
    this.signals.changed |= SIGNAL.theme;
    this.refresh();
  }

  /** Call it during an update, or with something that asks for a frame. */
  replan(): void {
    this.plan = undefined;
  }

  /** Redraws everything, for sources that cannot tell when they change. */
  invalidate(): void {
    for (const node of [this.root, ...this.tree.nodes]) {
      node.guard(() => node.behaviour.invalidate?.());
      node.touch();
    }
  }

  /** `urgent` changes cannot wait for a frame, and `plain` ones are known to change the picture. */
  propsChanged(urgent: boolean, plain: boolean): void {
    if (!this.#window) return;
    if (plain) this.#forgetOldPicture();
    if (urgent || !this.screen.shown) this.refresh();
    else this.wake();
  }

  report(error: UndulaError, node: PictureNode): void {
    const handlers = [node.props.onError, this.root.props.onError].filter((handler) => typeof handler === 'function');
    // Out of the engine's way, so that a handler which throws or unmounts the canvas breaks nothing.
    for (const handler of new Set(handlers)) queueMicrotask(() => handler(error));
    if (handlers.length || this.#logged.has(error.message)) return;
    this.#logged.add(error.message);
    console.error(error);
  }

  tick(now: number | undefined): Screen | undefined {
    return this.#attempt(() => this.#tick(now));
  }

  #tick(now: number | undefined): Screen | undefined {
    const { screen, root } = this;
    const isNewFrame = now !== undefined && this.isWatched;
    if (!this.#window || this.outlet?.holdsScreen) return undefined;
    if (isNewFrame && !this.clock.advance(now, root.values.maxFps)) return void this.wake();
    this.update(true, isNewFrame);
    const canDraw = root.box.pixelWidth && root.box.pixelHeight && !this.awaited.size && !this.fallsBack;
    if (!canDraw || !(this.isWatched || this.#awaitsFirstFrame)) return undefined;

    // Programs link while sources decode, but not before their sizes are known, which would change the plan.
    if (!screen.isLive && this.tree.nodes.some(isUnmeasured)) return undefined;
    const renderer = screen.rendererFor(root.box, this.counts);
    if (!renderer?.prepare((this.plan ??= plan(root)), this.#onLinkFailure)) return void this.wake();
    if (renderer.lacksPixels || (this.#has('loading') && !(screen.isLive && this.#hasPicture))) return undefined;
    // An old picture that was concealed must not show under the props that were meant for its successor.
    if (screen.isLive && this.#drewConcealed && this.tree.nodes.some(({ showsOld }) => showsOld)) return undefined;
    if (!this.plan?.layers.length && this.#hasFailure) return void this.#fallBack();
    if (!renderer.isStale() && screen.isLive) return void this.#showProgress();
    this.outlet?.beforeDraw();
    return screen;
  }

  afterTick(drew: boolean): void {
    this.clock.endFrame();
    if (!drew || !this.#window) return;
    if (this.fallsBack) return this.#fallBack();
    this.#drawnPlan = this.plan;
    this.#drewConcealed = this.tree.nodes.some(({ definition, activity }) => definition.conceals && activity === 'on');
    this.#showProgress();
    this.root.emit('onDraw', this.signals.current);
  }

  sleep(): void {
    this.clock.sleep();
  }

  get #awaitsFirstFrame(): boolean {
    return this.isNear && !this.screen.isLive && !this.fallsBack;
  }

  #has(status: NodeStatus): boolean {
    for (const node of this.tree.nodes) if (node.status === status && node.activity !== 'off') return true;
    return false;
  }

  get #isLoading(): boolean {
    return this.#has('loading') || this.#has('waiting');
  }

  get #hasFailure(): boolean {
    return this.#has('failed') || this.tree.nodes.some(({ activity }) => activity === 'broken');
  }

  get #hasPicture(): boolean {
    return this.tree.nodes.some(({ definition, status }) => definition.role === 'source' && /ready|wait/.test(status));
  }

  readonly #onLinkFailure: LinkFailureHandler = (shader, log) => this.need(upkeep)?.handleLinkFailure(shader, log);

  #showProgress(): void {
    this.facade.setState(this.#isLoading ? 'loading' : 'ready');
  }

  #fallBack(): void {
    this.screen.show(undefined);
    this.facade.setState('fallback');
  }

  /** All the canvases of a page share one frame loop, which nothing may throw through. */
  #attempt<Result>(run: () => Result): Result | undefined {
    try {
      return run();
    } catch (thrown) {
      return void this.#crash(thrown);
    }
  }

  readonly #crash = (thrown: unknown): void => {
    if (!this.#hasCrashed) this.root.report(thrown);
    this.#hasCrashed = true;
    this.#fallBack();
  };

  /** A keepsake could show what the new picture hides, and what crashed the old one may be gone. */
  #forgetOldPicture(): void {
    this.#hasCrashed = false;
    if (!this.screen.isLive) this.screen.show(undefined);
  }

  #giveUp(problem: Problem): void {
    this.#isUnable = true;
    this.conditionsAt = nextStamp();
    this.root.report(problem);
  }

  /** Brings every node up to date. `ticking` is true when a frame is about to be drawn. */
  update(ticking: boolean, isNewFrame = false): void {
    const { root, signals, clock } = this;
    const { everRead } = signals;
    this.want(upkeep)?.beforeUpdate(this);
    if (this.tree.arrange(root)) {
      this.replan();
      this.#forgetOldPicture();
    }
    this.#connect();

    signals.set('time', clock.time);
    root.update(root.box, ticking);
    this.#setClock();
    this.#measure();
    if (isNewFrame) {
      for (const listener of this.frameListeners) root.guard(() => listener(signals.frame));
      if (this.frameListeners.size) this.followClock();
    }
    updateAll(root.children, root.box, ticking);
    signals.changed = 0;

    // What a prop has just read for the first time was not being watched, so this frame may be wrong.
    if (signals.everRead & ~everRead & INPUT_SIGNALS && this.need(upkeep)) return this.update(false);
    if (this.fallsBack) this.#fallBack();
    else if (this.screen.isLive && this.#isLoading) this.#showProgress();
    this.facade.update();
    upkeep.module?.afterUpdate(this);
  }

  /** Takes a context when the canvas comes near. */
  #connect(): void {
    const { screen, presence } = this;
    const area = presence.width * presence.height;
    if (this.isNear && area && !this.#isUnable && !screen.connect(area)) {
      this.#giveUp(new Problem('no-webgl', 'this browser gives no WebGL2 context'));
    }
    const { gpu = this.abilities } = screen;
    if (gpu !== this.abilities) this.conditionsAt = nextStamp();
    this.abilities = gpu;
  }

  #setClock(): void {
    const { clock, signals } = this;
    const { time, paused, reducedMotion } = this.root.values;
    const isReduced = this.presence.prefersReducedMotion && reducedMotion === 'respect';
    const fixed = time !== undefined;
    const running = !fixed && !paused && !isReduced;
    if (fixed || clock.fixed || running !== clock.running) this.conditionsAt = nextStamp();
    clock.fixed = fixed;
    clock.running = running;
    clock.glides = !fixed && !isReduced && this.isWatched;
    if (fixed) clock.set(time);
    signals.set('time', clock.time);
    signals.current.delta = clock.delta;
  }

  #measure(): void {
    const { root } = this;
    const { dpr, designWidth } = root.values;
    const width = designWidth === 'source' ? firstSource(root.children)?.naturalSize?.[0] : designWidth;
    const onPage = boxOnScreen(this.presence, this.abilities.maxSize, dpr, width);
    const box = this.outlet?.resize(onPage, width) ?? onPage;
    if (equal(box, root.box)) return;
    root.box = box;
    root.markChanged();
    this.signals.set('size', [box.width, box.height]);
  }
}

const isUnmeasured = ({ status, naturalSize, activity }: PictureNode) =>
  status === 'loading' && !naturalSize && activity !== 'off';

function updateAll(nodes: readonly PictureNode[], box: Box, ticking: boolean): void {
  for (const node of nodes) {
    node.update(box, ticking);
    const childBox = (node.activity !== 'off' && node.behaviour.childBox?.()) || box;
    updateAll(node.children, childBox, ticking);
    for (const name in node.slots) updateAll(node.slots[name] as PictureNode[], childBox, ticking);
  }
}
