import { isValidElement, type CSSProperties, type ReactNode } from 'react';
import { restingValues, type Definition, type Point, type Props } from '../../../core/src/index.js';

/** How a masked layer looks with no GPU: its children under `styles`, and perhaps the mask itself. */
export interface MaskStandIn {
  styles: CSSProperties;
  showsMask?: boolean;
}

const HIDDEN: CSSProperties = { opacity: 0 };
const MASK_SIZES: Record<string, string> = { cover: 'cover', contain: 'contain', fill: '100% 100%' };

const cssUrl = (url: string) =>
  `url("${url.replace(/["\\\n\r\f]/g, (letter) => `\\${letter.charCodeAt(0).toString(16)} `)}")`;

/**
 * CSS can mask with a gradient or an image, and masks everything while that loads. Text is shown in place of what
 * would fill it. Under any other mask the layer stays hidden, since what the mask would hide is not known.
 */
export function maskStandIn(mask: ReactNode, maskMode: string, inverted: boolean): MaskStandIn {
  if (!isValidElement<Props>(mask) || inverted) return { styles: HIDDEN };
  const { definition } = mask.type as { definition?: Definition };
  if (definition?.name === 'TextTexture') return { styles: HIDDEN, showsMask: true };
  // A mask that moves would soon hide something else.
  const isLive = Object.entries(mask.props).some(
    ([name, value]) => definition?.props[name] && (typeof value === 'function' || (value as Props | null)?.get),
  );
  if (definition?.role !== 'source' || isLive) return { styles: HIDDEN };

  const values = restingValues(definition, mask.props);
  const background = definition.standIn?.(values, mask.props)?.background;
  const mode = { maskMode, maskRepeat: 'no-repeat' } as CSSProperties;
  if (definition.name === 'GradientTexture' && typeof background === 'string')
    return { styles: { ...mode, maskImage: background } };

  const { src, srcSet, mirror, fit, objectPosition, crossOrigin } = values;
  const isPlainImage = definition.name === 'ImageTexture' && !srcSet && !mirror && crossOrigin === 'anonymous';
  if (!isPlainImage || typeof src !== 'string' || mask.props.loading === 'lazy') return { styles: HIDDEN };
  const maskPosition = (objectPosition as Point).map((share) => `${share * 100}%`).join(' ');
  return { styles: { ...mode, maskImage: cssUrl(src), maskSize: MASK_SIZES[fit as string], maskPosition } };
}
