'use client';

import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { hotspotDefinition, type HotspotSchema, type Tracker } from '../../../core/src/index.js';
import { FILL } from '../canvas/styles.js';
import { withDefinition, type PictureProps, type SchemaProps } from '../define/component.js';
import { usePicture } from '../define/use-picture.js';

export interface HotspotProps extends SchemaProps<HotspotSchema>, PictureProps {
  /** Ordinary DOM, which is centred on the point. It is left out of exports. */
  children?: ReactNode;
}

const ANCHOR = 'position:absolute;width:0;height:0;visibility:hidden;opacity:0;transition:opacity .2s,visibility .2s';
const CENTRED: CSSProperties = { position: 'absolute', width: 'max-content', transform: 'translate(-50%,-50%)' };

/** DOM that stays on a point of a scene, such as a label or a button. */
export const Hotspot = /* @__PURE__ */ withDefinition(hotspotDefinition, function Hotspot(props: HotspotProps) {
  const [node, twin] = usePicture<HTMLDivElement>(hotspotDefinition, props, FILL);
  const [anchor, setAnchor] = useState<HTMLElement>();

  // The twins are inert and hidden, so the content lives beside them. The canvas has mounted by the time this runs.
  useEffect(() => {
    const { root } = node.stage.facade;
    const element = root.appendChild(root.ownerDocument.createElement('div'));
    element.style.cssText = ANCHOR;
    (node.behaviour as Tracker).anchor = element;
    node.touch();
    setAnchor(element);
    return () => element.remove();
  }, [node]);

  return <div {...twin}>{anchor && createPortal(<div style={CENTRED}>{props.children}</div>, anchor)}</div>;
});
