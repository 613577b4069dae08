import { vec3 } from 'gl-matrix';
import { radians } from '../angles.js';
import type { Cleanup } from '../events.js';
import { isGliding } from '../page/gliding.js';
import { clamp } from '../props/check.js';
import type { Vector } from '../props/schema.js';
import type { Behaviour } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import { writePointAround } from './framing.js';
import type { MemberDefinition } from './members.js';
import { watchOrbitInput } from './orbit-input.js';
import { ORIGIN } from './shot.js';
import type { Steering } from './space.js';

const DEFAULT_ROTATION = 20;

const props = {
  /** Turns by itself, by this many degrees a second, or by 20 for `true`. It waits during a drag. */
  autoRotate: {
    type: 'number',
    default: 0,
    range: [-90, 90],
    parse: (rate: number | boolean) => (rate === true ? DEFAULT_ROTATION : +rate),
  },
  /** The seconds that the view takes to cover most of the way to where it is sent. 0 is at once. */
  damping: { type: 'number', default: 0.25, min: 0, range: [0, 1] },
  /** What zooms: a pinch or the wheel with Control, which leaves the page to scroll; the bare wheel too; or nothing. */
  zoomGesture: { type: 'enum', options: ['pinch', 'wheel', 'none'], default: 'pinch' },
  /** Whether a drag with Shift, the right button or two fingers slides the view. Its target stays within the scene. */
  pan: { type: 'boolean', default: true },
  /** The least that it magnifies, where the camera's own view is 1. */
  minZoom: { type: 'number', default: 0.5, min: 1e-3, range: [0.1, 1] },
  /** The most that it magnifies, where the camera's own view is 1. */
  maxZoom: { type: 'number', default: 3, min: 1e-3, range: [1, 10] },
  /** The lowest that the camera goes, in degrees above the level. */
  minElevation: { type: 'angle', default: -85, min: -89.9, max: 89.9 },
  /** The highest that the camera goes, in degrees above the level. */
  maxElevation: { type: 'angle', default: 85, min: -89.9, max: 89.9 },
  /** While false, it ignores the pointer and keys, and the view stays where it is. */
  interactive: { type: 'boolean', default: true },
  /** What a screen reader says when the controls take the focus. */
  label: {
    type: 'data',
    default: '3D view. Arrow keys turn it, or with Shift slide it. Plus and minus zoom, and Home resets it.',
    parse: (text: string) => text,
  },
} as const;

export type OrbitSchema = typeof props;

/** How far the controls have taken the view from the camera's own. Angles are in degrees. */
export interface OrbitState {
  /** Anticlockwise, as seen from above. */
  azimuth: number;
  /** Upwards. */
  elevation: number;
  /** How many times it magnifies. */
  zoom: number;
  /** How far the point that it turns about has slid, in scene units. */
  offset: Vector;
}

/** What the `ref` of OrbitControls gives. */
export interface OrbitHandle {
  /** Where the view is going. */
  readonly state: Readonly<OrbitState>;
  /** Glides there. What is left out stays as it is. */
  moveTo(state: Partial<OrbitState>): void;
  /** Glides back to the camera's own view. */
  reset(): void;
}

const HOME: OrbitState = { azimuth: 0, elevation: 0, zoom: 1, offset: ORIGIN };
/** In radians. Straight above its target, a camera would have no azimuth. */
const STEEPEST = Math.PI / 2 - 1e-4;
const PARTS = ['azimuth', 'elevation', 'zoom'] as const;
/** Nearer than this to the goal, in degrees or in zoom, the rest cannot be seen. */
const CLOSE_ENOUGH = { azimuth: 0.02, elevation: 0.02, zoom: 2e-4 };
/** The same for the offset, as a share of the picture's height. */
const OFFSET_CLOSE_ENOUGH = 2e-4;

function makeFocusable(root: HTMLElement): HTMLElement {
  const element = root.appendChild(root.ownerDocument.createElement('div'));
  element.tabIndex = 0;
  // A screen reader then passes the arrow keys on.
  element.setAttribute('role', 'application');
  element.style.cssText = 'position:absolute;inset:0;pointer-events:none;outline-offset:-3px;border-radius:inherit';
  return element;
}

function orbitBehaviour(node: PictureNode<OrbitSchema>): Behaviour & Steering {
  const { values, stage } = node;
  const { clock } = stage;
  const now = { ...HOME, offset: [0, 0, 0] };
  const goal = { ...HOME };
  /** The turn that `autoRotate` has added. */
  let spin = 0;
  /** It is known from the first frame on. */
  let cameraElevation: number | undefined;
  /** The last shot, which sets the ways, the pace and the bounds of a slide. */
  const eye = [0, 0, 0];
  const target: [number, number, number] = [0, 0, 0];
  const last = { azimuth: 0, elevation: 0, viewHeight: 0, reach: 0 };
  let isHeld = false;
  let input: { focusable: HTMLElement; stop: Cleanup } | undefined;

  function keepWithinLimits(state: Pick<OrbitState, 'elevation' | 'zoom'>): void {
    if (cameraElevation === undefined) return;
    const { minElevation, maxElevation, minZoom, maxZoom } = values;
    // A camera that starts outside the limits is not pulled in, but can go no further out.
    state.elevation = clamp(
      state.elevation,
      Math.min(minElevation - cameraElevation, 0),
      Math.max(maxElevation - cameraElevation, 0),
    );
    state.zoom = clamp(state.zoom, minZoom, maxZoom);
  }

  function moveTo(state: Partial<OrbitState>): void {
    for (const part of PARTS) if (Number.isFinite(state[part])) goal[part] = state[part] as number;
    if (state.offset?.length === 3 && state.offset.every(Number.isFinite)) goal.offset = [...state.offset];
    keepWithinLimits(goal);
    stage.wake();
    node.emit('onChange', { ...goal });
  }

  /** Slides the picture to the right and down, by shares of its height. */
  function panBy(across: number, down: number): void {
    const { azimuth, elevation, viewHeight, reach } = last;
    const offset = [...goal.offset];
    vec3.add(offset, offset, writePointAround([], ORIGIN, -across * viewHeight, azimuth + Math.PI / 2, 0));
    vec3.add(offset, offset, writePointAround([], ORIGIN, down * viewHeight, azimuth, elevation + Math.PI / 2));
    vec3.scale(offset, offset, Math.min(Math.max(reach, vec3.length(goal.offset)) / vec3.length(offset), 1) || 0);
    moveTo({ offset: offset as unknown as Vector });
  }

  function reset(): void {
    // By the short way round.
    now.azimuth += spin - 360 * Math.round((now.azimuth + spin) / 360);
    spin = 0;
    moveTo(HOME);
  }

  function listenFor(isWanted: boolean): void {
    if (isWanted === !!input) return;
    input?.stop();
    input?.focusable.remove();
    input = undefined;
    if (!isWanted) return;
    const focusable = makeFocusable(stage.facade.root);
    const stop = watchOrbitInput(stage.facade, focusable, {
      turnBy: (across, up) => moveTo({ azimuth: goal.azimuth + across, elevation: goal.elevation + up }),
      zoomBy: (factor) => moveTo({ zoom: goal.zoom * factor }),
      panBy,
      reset,
      hold(held) {
        isHeld = held;
        stage.wake();
      },
      allowed: values,
    });
    input = { focusable, stop };
  }

  function glide(): boolean {
    const share = isGliding(node.stage) && values.damping ? 1 - Math.exp((-3 * clock.elapsed) / values.damping) : 1;
    const gap = vec3.distance(now.offset, goal.offset);
    let isMoving = gap > 0;
    if (gap * (1 - share) <= OFFSET_CLOSE_ENOUGH * last.viewHeight) vec3.copy(now.offset, goal.offset);
    else vec3.lerp(now.offset, now.offset, goal.offset, share);
    for (const part of PARTS) {
      const left = goal[part] - now[part];
      now[part] = Math.abs(left * (1 - share)) < CLOSE_ENOUGH[part] ? goal[part] : now[part] + left * share;
      isMoving ||= !!left;
    }
    return isMoving;
  }

  return {
    handle: { state: goal, moveTo, reset } satisfies OrbitHandle,
    plan: () => [],
    sync() {
      listenFor(node.attached && values.interactive && !stage.fallsBack);
      input?.focusable.setAttribute('aria-label', values.label);
    },
    update() {
      const { autoRotate } = values;
      const before = spin;
      if (clock.fixed) spin = -autoRotate * clock.time;
      else if (!isHeld) spin -= autoRotate * clock.delta;
      if (autoRotate && !isHeld) stage.followClock();
      const isGliding = glide();
      if (isGliding) stage.wake();
      if (!isGliding && spin === before) return;
      node.markChanged();
      node.markMoving();
    },
    steer(shot, scene) {
      const away = vec3.subtract(eye, shot.eye, shot.target);
      const distance = vec3.length(away);
      const level = Math.asin(clamp(away[1]! / distance || 0, -1, 1));
      cameraElevation = level / radians(1);
      // The limits and the camera may have changed since the last move.
      keepWithinLimits(goal);
      keepWithinLimits(now);
      last.azimuth = Math.atan2(away[0]!, away[2]!) + radians(now.azimuth + spin);
      last.elevation = clamp(level + radians(now.elevation), -STEEPEST, STEEPEST);
      last.viewHeight = (2 * shot.spread * distance) / now.zoom;
      last.reach = scene.radius + vec3.distance(scene.center, shot.target);
      vec3.add(target, shot.target, now.offset);
      shot.target = target;
      shot.eye = writePointAround(eye, target, distance / now.zoom, last.azimuth, last.elevation);
    },
  };
}

export const orbitDefinition: MemberDefinition<OrbitSchema> = {
  name: 'OrbitControls',
  role: 'other',
  part: 'orbit',
  props,
  create: orbitBehaviour,
};
