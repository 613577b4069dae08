'use client';

import {
  forwardRef,
  useImperativeHandle,
  type ForwardRefExoticComponent,
  type ReactNode,
  type RefAttributes,
} from 'react';
import type { Definition, GivenValue, Live, LiveType, Schema, UndulaError } from '../../../core/src/index.js';
import { FILL } from '../canvas/styles.js';
import { Slot } from './slot.js';
import { usePicture } from './use-picture.js';

/** The props that a schema gives a component. */
export type SchemaProps<S extends Schema> = {
  -readonly [Name in keyof S]?: S[Name]['type'] extends 'picture'
    ? ReactNode
    : S[Name]['type'] extends LiveType
      ? Live<GivenValue<S[Name]>>
      : GivenValue<S[Name]>;
};

/** The props of every picture. */
export interface PictureProps {
  /** Seconds that a number, point or colour takes to glide to each new value. */
  ease?: number;
  /** Receives this component's failures, as the canvas's `onError` does too. */
  onError?(error: UndulaError): void;
}

/** The props of every filter. */
export interface FilterProps extends PictureProps {
  /** Its input. With no children it acts on the siblings before it. */
  children?: ReactNode;
  /** While false, it costs nothing and its input passes through. The default is true. */
  enabled?: boolean;
}

/** What `defineFilter` and its kin make: a component whose props come from the schema `S`. */
export type PictureComponent<S extends Schema, Extra, Handle = unknown> = ForwardRefExoticComponent<
  SchemaProps<S> & Extra & RefAttributes<Handle>
> & {
  /** Its schema and behaviour, for tools that build controls or documentation. */
  readonly definition: Definition<S>;
};

export type HandleOf<State> = State extends { readonly handle: infer Handle } ? Handle : unknown;

/** Names a component after its definition, and lets tools find that. */
export function withDefinition<Component extends object, S extends Schema>(
  definition: Definition<S>,
  component: Component,
): Component & { readonly definition: Definition<S> } {
  return Object.assign(component, { definition, displayName: definition.name });
}

/** The component for a definition whose twin is a plain box. */
export function createComponent<S extends Schema, Extra, Handle = unknown>(
  definition: Definition<S>,
): PictureComponent<S, Extra, Handle> {
  const slotNames = Object.keys(definition.props).filter((name) => definition.props[name]?.type === 'picture');
  const Picture = forwardRef(function Picture(props: Record<string, ReactNode>, ref) {
    const [node, twin] = usePicture<HTMLDivElement>(definition, props, FILL);
    useImperativeHandle(ref, () => node.behaviour.handle, [node]);
    return (
      <div {...twin}>
        {props.children}
        {slotNames.map(
          (name) =>
            props[name] && (
              <Slot key={name} name={name}>
                {props[name]}
              </Slot>
            ),
        )}
      </div>
    );
  });
  return withDefinition(definition, Picture) as unknown as PictureComponent<S, Extra, Handle>;
}
