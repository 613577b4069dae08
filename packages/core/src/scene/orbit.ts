import { vec3 } from 'gl-matrix';
import type { Cleanup } from '../events.js';
import { clamp } from '../props/check.js';
import type { Behaviour } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';
import { pointAround } from './framing.js';
import type { MemberDefinition } from './members.js';
import { watchOrbitInput } from './orbit-input.js';
import { radians, type Shot } from './shot.js';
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
  zoom: { type: 'enum', options: ['pinch', 'wheel', 'off'], default: 'pinch' },
  /** The least that it magnifies, where the camera's own view is 1. */
  minZoom: { type: 'number', default: 0.5, min: 1e-3, range: [0.1, 1] },
  /** The most that it magnifies. */
  maxZoom: { type: 'number', default: 3, min: 1e-3, range: [1, 10] },
  /** The lowest that the camera goes, in degrees above the level. */
  minElevation: { type: 'angle', default: -85, min: -89.9, max: 89.9 },
  /** The highest that it goes. */
  maxElevation: { type: 'angle', default: 85, min: -89.9, max: 89.9 },
  /** While false, it ignores the pointer and keys, and the view stays where it is. */
  interactive: { type: 'boolean', default: true },
  /** What a screen reader says when the controls take the focus. */
  label: {
    type: 'data',
    default: '3D view. Arrow keys turn it, plus and minus zoom, and Home resets it.',
    parse: (text: string) => text,
  },
} as const;

export type OrbitSchema = typeof props;

/** How far the controls have taken the view from the camera's own. Angles are in degrees. */
export interface OrbitState {
  /** Anticlockwise, as seen from above. */
  azimuth: number;
  elevation: number;
  zoom: number;
}

export interface OrbitHandle {
  /** Where the view is going. */
  readonly state: Readonly<OrbitState>;
  /** Glides there. What is left out stays as it is. */
  moveTo(state: Partial<OrbitState>): void;
  /** Glides back to the camera's own view. */
  reset(): void;
}

const HOME: OrbitState = { azimuth: 0, elevation: 0, zoom: 1 };
const PARTS = ['azimuth', 'elevation', 'zoom'] as const;
/** Nearer than this to the goal, in degrees or in zoom, the rest cannot be seen. */
const CLOSE_ENOUGH = { azimuth: 0.02, elevation: 0.02, zoom: 2e-4 };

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
  const now = { ...HOME };
  const goal = { ...HOME };
  /** The turn that `autoRotate` has added. */
  let spin = 0;
  let cameraElevation = 0;
  let isHeld = false;
  let input: { focusable: HTMLElement; stop: Cleanup } | undefined;

  function moveTo(state: Partial<OrbitState>): void {
    for (const part of PARTS) if (Number.isFinite(state[part])) goal[part] = state[part] as number;
    const { minElevation = -90, maxElevation = 90, minZoom = 0, maxZoom = Infinity } = values;
    // A camera that starts outside the limits is not pulled in, but can go no further out.
    goal.elevation = clamp(
      goal.elevation,
      Math.min(minElevation - cameraElevation, 0),
      Math.max(maxElevation - cameraElevation, 0),
    );
    goal.zoom = clamp(goal.zoom, minZoom, maxZoom);
    stage.wake();
    node.emit('onChange', { ...goal });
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
      reset,
      hold(held) {
        isHeld = held;
        stage.wake();
      },
      zoomMode: () => values.zoom,
    });
    input = { focusable, stop };
  }

  function glide(): boolean {
    const share = clock.glides && values.damping ? 1 - Math.exp((-3 * clock.elapsed) / values.damping) : 1;
    let isMoving = false;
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
    steer(shot: Shot): Shot {
      const [x = 0, y = 0, z = 0] = vec3.subtract([], shot.eye, shot.target);
      const level = Math.atan2(y, Math.hypot(x, z));
      cameraElevation = (level * 180) / Math.PI;
      const azimuth = Math.atan2(x, z) + radians(now.azimuth + spin);
      const elevation = clamp(level + radians(now.elevation), -Math.PI / 2, Math.PI / 2);
      return { ...shot, eye: pointAround(shot.target, Math.hypot(x, y, z) / now.zoom, azimuth, elevation) };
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
