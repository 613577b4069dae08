import { schemaOf } from './catalog.js';

export type Props = Readonly<Record<string, unknown>>;

/** An element as data, from which both the picture and its JSX are made. */
export class Tag {
  readonly name: string;
  readonly props: Props;
  readonly children: readonly Tag[];
  readonly key?: string;

  constructor(name: string, props: Props = {}, children: readonly Tag[] = [], key?: string) {
    this.name = name;
    this.props = props;
    this.children = children;
    this.key = key;
  }
}

/** One effect of a look. `props` holds only what differs from the defaults. */
export interface Step {
  readonly id: string;
  readonly name: string;
  readonly enabled: boolean;
  readonly props: Props;
}

/** Effects in the order that they apply. */
export type Look = readonly Step[];

/** Lengths count as if the picture were this wide, so the preview, the files and the copied code all agree. */
export const DESIGN_WIDTH = 960;

const isDefault = (name: string, prop: string, value: unknown) =>
  value === undefined || JSON.stringify(value) === JSON.stringify(schemaOf(name)[prop]?.default);

export function withProps(step: Step, changes: Props): Step {
  const given = Object.entries({ ...step.props, ...changes });
  return { ...step, props: Object.fromEntries(given.filter(([prop, value]) => !isDefault(step.name, prop, value))) };
}

export const newStep = (name: string, props: Props = {}): Step =>
  withProps({ id: crypto.getRandomValues(new Uint32Array(2)).join('-'), name, enabled: true, props: {} }, props);

export function moved(look: Look, from: number, to: number): Look {
  const others = look.filter((_, at) => at !== from);
  return [...others.slice(0, to), look[from] as Step, ...others.slice(to)];
}

/** Equal for two looks that have the same effects and settings. */
export const fingerprintOf = (look: Look) => JSON.stringify(look.map(({ id: _id, ...step }) => step));
