'use client';

import { isValidElement, useReducer, useRef, type CSSProperties, type ReactNode } from 'react';
import { slideDefinition, transitionDefinition, type TransitionBehaviour } from '../../../core/src/index.js';
import { useCommitEffect } from '../canvas/stage-context.js';
import { FILL } from '../canvas/styles.js';
import { withDefinition, type PictureProps, type SchemaProps } from '../define/component.js';
import { Slot } from '../define/slot.js';
import { usePicture } from '../define/use-picture.js';
import { sourceOf } from './transition-effects.js';

const definition = /* @__PURE__ */ transitionDefinition({
  /** `fade`, `wipe`, `iris`, `push`, `dissolve`, `liquid`, `ripple`, `zoom`, or GLSL in gl-transitions' format. */
  effect: { type: 'data', default: 'fade', parse: sourceOf },
});

export interface TransitionProps extends SchemaProps<typeof definition.props>, PictureProps {
  /** The picture. When its key changes, the transition runs from the one before, once the new one has loaded. */
  children?: ReactNode;
  /** A second picture, which `progress` goes towards. With it, a change of key is immediate. */
  to?: ReactNode;
  /** Runs when the picture of the latest key is all that shows. */
  onComplete?(): void;
}

const ISOLATED: CSSProperties = { ...FILL, isolation: 'isolate' };
// Added together, the two make a cross-fade that holds for transparent pictures too.
const LEAVING: CSSProperties = { ...FILL, opacity: 'calc(1 - var(--undula-progress))' };
const ARRIVING: CSSProperties = { ...FILL, opacity: 'var(--undula-progress)', mixBlendMode: 'plus-lighter' };

function Slide({ id, style, children }: { id: string; style: CSSProperties; children: ReactNode }): ReactNode {
  const [, twin] = usePicture<HTMLDivElement>(slideDefinition, { id }, style);
  return <div {...twin}>{children}</div>;
}

/** What tells one picture from the next: the keys of the children, and whether there are any. */
const idOf = (children: ReactNode): string =>
  JSON.stringify([children].flat(Infinity as 1).flatMap((child) => (isValidElement(child) ? [child.key] : [])));

/** Goes from one picture to another: when its child's key changes, or towards `to` by `progress`. */
export const Transition = /* @__PURE__ */ withDefinition(definition, function Transition(props: TransitionProps) {
  const { children, to, map } = props;
  const towards = to !== undefined;
  const [, onHoldChange] = useReducer((count: number) => count + 1, 0);
  const [node, twin] = usePicture<HTMLDivElement>(definition, { ...props, towards, onHoldChange }, ISOLATED);

  // Earlier children stay mounted as they were last rendered, for as long as the engine shows them.
  const id = idOf(children);
  const committed = useRef<[id: string, picture: ReactNode][]>([]);
  const isKept = ([earlier]: [string, ReactNode]) =>
    !towards && earlier !== id && (node.behaviour as TransitionBehaviour).holds(earlier);
  const slides: typeof committed.current = [...committed.current.filter(isKept), [id, children]];
  useCommitEffect(() => {
    committed.current = slides;
  });

  return (
    <div {...twin}>
      {slides.map(([key, picture]) => (
        <Slide key={key} id={key} style={towards ? LEAVING : FILL}>
          {picture}
        </Slide>
      ))}
      {towards && (
        <Slide id="to" style={ARRIVING}>
          {to}
        </Slide>
      )}
      {map && <Slot name="map">{map}</Slot>}
    </div>
  );
});
