'use client';

import type { FunctionComponent, ReactNode } from 'react';
import type { Definition, PointerProps, Schema } from '../../../core/src/index.js';
import { FILL } from '../canvas/styles.js';
import { withDefinition, type PictureProps, type SchemaProps } from '../define/component.js';
import { usePicture } from '../define/use-picture.js';

/** The props of every shape. */
export interface ShapeProps extends PictureProps, PointerProps {
  /** The picture that it wears, at the size of the box around it. */
  children?: ReactNode;
}

export type ShapeComponent<S extends Schema> = FunctionComponent<SchemaProps<S> & ShapeProps> & {
  readonly definition: Definition<S>;
};

export function createShape<S extends Schema>(definition: Definition<S>): ShapeComponent<S> {
  function Shape(props: ShapeProps & { color?: unknown }) {
    const color = props.color ?? (props.children === undefined ? undefined : '#0000');
    const [, twin] = usePicture<HTMLDivElement>(definition, { ...props, color }, FILL);
    return <div {...twin}>{props.children}</div>;
  }
  return withDefinition(definition, Shape);
}
