'use client';

import { useMemo, useRef, type CSSProperties, type RefObject } from 'react';
import { isEnabled, PictureNode, restingValues, upkeep, type Definition, type Props } from '../../../core/src/index.js';
import { useCanvasContext, useCommitEffect } from '../canvas/stage-context.js';

/** What a component spreads onto its twin. */
export interface TwinProps<Twin> {
  ref: RefObject<Twin | null>;
  style: CSSProperties;
  'data-undula': string;
}

/** Puts a node for `definition` in the picture tree, at the place of the twin. `tag` changes with the twin's. */
export function usePicture<Twin extends HTMLElement>(
  definition: Definition,
  props: object,
  baseStyle: CSSProperties,
  tag?: unknown,
): [node: PictureNode, twin: TwinProps<Twin>] {
  const { stage } = useCanvasContext(definition.name);
  const node = useMemo(() => new PictureNode(stage, definition), [stage, definition]);
  const ref = useRef<Twin>(null);
  const given = props as Props;
  const committedStyle = useRef(baseStyle);
  const style = upkeep.module?.keepsStyles(node, given, baseStyle)
    ? committedStyle.current
    : { ...baseStyle, ...(isEnabled(given) && definition.standIn?.(restingValues(definition, given), given)) };

  useCommitEffect(() => {
    committedStyle.current = style;
    node.setProps(given);
  });
  useCommitEffect(() => node.attach(ref.current as Twin), [node, tag]);
  return [node, { ref, style, 'data-undula': definition.name }];
}
