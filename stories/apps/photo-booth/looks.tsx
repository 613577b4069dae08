import {
  AsciiFilter,
  BulgeFilter,
  ContrastFilter,
  DuotoneFilter,
  GrainFilter,
  GrayscaleFilter,
  HalftoneFilter,
  KaleidoscopeFilter,
  RippleMesh,
  SepiaFilter,
  VignetteFilter,
} from 'undula';
import type { ReactNode } from 'react';

/** Lengths count as if every picture were this wide, so that thumbnail, preview and photo agree. */
export const DESIGN_WIDTH = 640;

export const LOOKS = {
  Natural: (picture) => picture,
  Noir: (picture) => (
    <>
      {picture}
      <GrayscaleFilter />
      <ContrastFilter amount={1.4} />
      <VignetteFilter />
    </>
  ),
  Vintage: (picture) => (
    <>
      {picture}
      <SepiaFilter amount={0.85} />
      <VignetteFilter tint="#3a1d05" />
      <GrainFilter amount={0.03} />
    </>
  ),
  Neon: (picture) => (
    <DuotoneFilter shadows="#1c0466" highlights="#ff8ad8">
      {picture}
    </DuotoneFilter>
  ),
  Comic: (picture) => <HalftoneFilter cellSize={14}>{picture}</HalftoneFilter>,
  Terminal: (picture) => (
    <AsciiFilter cellSize={16} ink="#5dff9b">
      {picture}
    </AsciiFilter>
  ),
  Funhouse: (picture) => <BulgeFilter amount={0.55}>{picture}</BulgeFilter>,
  Prism: (picture) => <KaleidoscopeFilter angle={270}>{picture}</KaleidoscopeFilter>,
  Ripple: (picture) => <RippleMesh frequency={8}>{picture}</RippleMesh>,
} satisfies Record<string, (picture: ReactNode) => ReactNode>;

export type Look = keyof typeof LOOKS;
