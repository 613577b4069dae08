import { createElement, type ReactElement } from 'react';
import { dunes, flowers } from '../media/index.js';
import { componentNamed, isMesh, schemaOf } from './catalog.js';
import { Tag, type Look, type Props, type Step } from './look.js';

/** A file that the page has at `src`, and that the copied code finds by its name. */
export class Asset {
  readonly name: string;
  readonly src: string | Blob;

  constructor(name: string, src: string | Blob) {
    this.name = name;
    this.src = src;
  }
}

/** What a `picture` prop can be set to. A step holds the name. */
export const MAPS: Readonly<Record<string, Tag>> = {
  Noise: new Tag('NoiseTexture'),
  Gradient: new Tag('MeshGradientTexture'),
  Dunes: new Tag('ImageTexture', { src: new Asset('dunes.webp', dunes.src) }),
  Flowers: new Tag('ImageTexture', { src: new Asset('flowers.webp', flowers.src) }),
};

const mapValues = (props: Props, change: (value: unknown, prop: string) => unknown): Props =>
  Object.fromEntries(Object.entries(props).map(([prop, value]) => [prop, change(value, prop)]));

const propsOf = ({ name, props }: Step) =>
  mapValues(props, (value, prop) => {
    if (schemaOf(name)[prop]?.type === 'picture') return MAPS[value as string];
    return value instanceof File ? new Asset(value.name, value) : value;
  });

/** The source and then a flat chain of filters. A mesh wraps all that comes before it. */
export function tagsOf(source: Tag, look: Look): Tag[] {
  let tags = [source];
  for (const step of look.filter(({ enabled }) => enabled)) {
    const wraps = isMesh(step.name);
    const tag = new Tag(step.name, propsOf(step), wraps ? tags : [], step.id);
    tags = wraps ? [tag] : [...tags, tag];
  }
  return tags;
}

export function elementOf({ name, props, children, key = name }: Tag): ReactElement {
  const given = mapValues(props, (value) =>
    value instanceof Tag ? elementOf(value) : value instanceof Asset ? value.src : value,
  );
  return createElement(componentNamed(name), { ...given, key }, children.length ? children.map(elementOf) : undefined);
}

export const pictureOf = (source: Tag, look: Look) => tagsOf(source, look).map(elementOf);
