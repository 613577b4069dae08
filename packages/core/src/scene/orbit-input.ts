import { allOf, listen, windowOf, type Cleanup } from '../events.js';
import type { Facade } from '../page/facade.js';
import { isOnPicture } from '../picking/on-picture.js';

/** What gestures and keys ask of an orbit. Angles are in degrees. */
export interface OrbitInput {
  turnBy(azimuth: number, elevation: number): void;
  zoomBy(factor: number): void;
  /** Slides the picture to the right and down, by shares of its height. */
  panBy(across: number, down: number): void;
  reset(): void;
  /** Told when a drag begins and ends. */
  hold(isHeld: boolean): void;
  readonly allowed: { readonly zoomGesture: 'pinch' | 'wheel' | 'none'; readonly pan: boolean };
}

/** A drag from the top of the picture to its bottom turns it by this much. */
const DEGREES_PER_HEIGHT = 240;
const KEY_DEGREES = 15;
const KEY_PAN = 0.1;
const KEY_ZOOM = 1.2;
const ZOOM_PER_WHEEL_PIXEL = 0.002;
/** A trackpad reports a pinch as a wheel with the control key, in much smaller steps. */
const ZOOM_PER_PINCH_PIXEL = 0.01;
const PIXELS_PER_LINE = 16;
const RIGHT_BUTTON = 2;

function onKey(event: KeyboardEvent, orbit: OrbitInput): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const zoom = (factor: number) => orbit.allowed.zoomGesture !== 'none' && orbit.zoomBy(factor);
  // An arrow does what a drag that way does.
  const drag = (across: number, down: number) =>
    event.shiftKey && orbit.allowed.pan
      ? orbit.panBy(across * KEY_PAN, down * KEY_PAN)
      : orbit.turnBy(-across * KEY_DEGREES, down * KEY_DEGREES);
  const actions: Record<string, () => unknown> = {
    ArrowLeft: () => drag(-1, 0),
    ArrowRight: () => drag(1, 0),
    ArrowUp: () => drag(0, -1),
    ArrowDown: () => drag(0, 1),
    '+': () => zoom(KEY_ZOOM),
    '=': () => zoom(KEY_ZOOM),
    '-': () => zoom(1 / KEY_ZOOM),
    Home: orbit.reset,
  };
  const action = actions[event.key];
  if (action && action() !== false) event.preventDefault();
}

/** Listens for drags, pinches, the wheel and keys. `focusable` is the element that takes the keys. */
export function watchOrbitInput(facade: Facade, focusable: HTMLElement, orbit: OrbitInput): Cleanup {
  const { root, picture } = facade;
  const window = windowOf(root);
  const pointers = new Map<number, PointerEvent>();
  const isOurs = (event: Event) => isOnPicture(event, facade);
  const gap = () => {
    const [first, second] = pointers.values();
    return first && second ? Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) : 0;
  };

  function release({ pointerId, type }: PointerEvent): void {
    if (!pointers.delete(pointerId) || pointers.size) return;
    orbit.hold(false);
    picture.style.cursor = 'grab';
    if (type === 'pointerup') focusable.focus({ preventScroll: true });
  }

  function move(event: PointerEvent): void {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    // The button came up where no event could tell of it.
    if (event.pointerType === 'mouse' && !event.buttons) return release(event);
    const before = gap();
    pointers.set(event.pointerId, event);
    const { zoomGesture, pan } = orbit.allowed;
    // Each of several fingers moves their middle by its share.
    const pixels = (picture.clientHeight || 1) * pointers.size;
    const [across, down] = [(event.clientX - last.clientX) / pixels, (event.clientY - last.clientY) / pixels];
    if (before && zoomGesture !== 'none') orbit.zoomBy(gap() / before || 1);
    if (pan && (before || event.shiftKey || event.buttons & RIGHT_BUTTON)) orbit.panBy(across, down);
    else if (!before) orbit.turnBy(-across * DEGREES_PER_HEIGHT, down * DEGREES_PER_HEIGHT);
  }

  function onWheel(event: WheelEvent): void {
    const mode = orbit.allowed.zoomGesture;
    if (mode === 'none' || (mode === 'pinch' && !event.ctrlKey) || !isOurs(event)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_PER_LINE : 1);
    const rate = event.ctrlKey && Math.abs(pixels) < 50 ? ZOOM_PER_PINCH_PIXEL : ZOOM_PER_WHEEL_PIXEL;
    orbit.zoomBy(Math.exp(-pixels * rate));
  }

  // A swipe up or down stays the page's. One that starts sideways is ours, wherever it goes next.
  const { touchAction } = root.style;
  root.style.touchAction ||= 'pan-y';
  const setGrip = (cursor: string, userSelect: string) =>
    Object.assign(picture.style, { cursor, userSelect, webkitUserSelect: userSelect });
  setGrip('grab', 'none');

  return allOf(
    listen<PointerEvent>(root, 'pointerdown', (event) => {
      const isDragButton = !event.button || (event.button === RIGHT_BUTTON && orbit.allowed.pan);
      if (!isDragButton || !isOurs(event)) return;
      pointers.set(event.pointerId, event);
      picture.style.cursor = 'grabbing';
      orbit.hold(true);
    }),
    listen(window, 'pointermove', move, { capture: true }),
    listen(window, 'pointerup pointercancel', release, { capture: true }),
    // The right button slides the view.
    listen(root, 'contextmenu', (event) => orbit.allowed.pan && isOurs(event) && event.preventDefault(), {
      passive: false,
    }),
    listen(root, 'wheel', onWheel, { passive: false }),
    listen<KeyboardEvent>(root, 'keydown', (event) => isOurs(event) && onKey(event, orbit), { passive: false }),
    () => {
      root.style.touchAction = touchAction;
      setGrip('', '');
      orbit.hold(false);
    },
  );
}
