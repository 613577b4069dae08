'use client';

import type { ReactNode } from 'react';
import {
  sheetDefinition,
  type Definition,
  type PointerProps,
  type Schema,
  type SheetSchema,
  type SheetSpec,
} from '../../../core/src/index.js';
import { createComponent, type HandleOf, type PictureComponent, type PictureProps } from '../define/component.js';

/** The props of every mesh, besides those of its schema. */
export interface MeshProps extends PictureProps, PointerProps {
  /** The picture that it wears. */
  children?: ReactNode;
}

interface SheetProps extends MeshProps {
  /** While false, it costs nothing and its picture passes through, flat. The default is true. */
  enabled?: boolean;
}

/** A prop of `S` takes the place of a sheet's prop of that name. */
type OnSheet<S extends Schema> = S & Omit<SheetSchema, keyof S>;

/** What `defineMesh` makes. */
export type MeshComponent<S extends Schema, Handle = unknown> = PictureComponent<OnSheet<S>, SheetProps, Handle>;

/**
 * Makes a mesh from the GLSL body of a function that moves the points of a flat sheet. Its normals, its shadows and
 * what the pointer hits all follow from that function.
 */
export function defineMesh<const S extends Schema = Record<never, never>, State = unknown, Shape = unknown>(
  spec: SheetSpec<S, State, Shape>,
): MeshComponent<S, HandleOf<State>> {
  return createComponent(sheetDefinition(spec) as Definition<OnSheet<S>>);
}
