import {
  ContrastFilter,
  ConvolutionFilter,
  CurvesFilter,
  ExposureFilter,
  GrainFilter,
  ImageTexture,
  LutFilter,
  SaturateFilter,
  TemperatureFilter,
  VignetteFilter,
  type Point,
} from 'undula';
import type { Rows } from '../../kit/typed-inputs.js';
import type { Photo } from './files.js';

/** Sliders run from -100 or 0 to 100, and 0 leaves the photo alone. */
const UNTOUCHED = {
  exposure: 0,
  contrast: 0,
  shadows: 0,
  highlights: 0,
  warmth: 0,
  tint: 0,
  saturation: 0,
  vignette: 0,
  grain: 0,
  strength: 100,
};

export type Amount = keyof typeof UNTOUCHED;
export type Edits = typeof UNTOUCHED & { kernel: Rows; lut?: File };

export const NO_EDITS: Edits = {
  ...UNTOUCHED,
  kernel: [
    [0, 0, 0],
    [0, 1, 0],
    [0, 0, 0],
  ],
};

const DAYLIGHT_KELVIN = 6500;
/** Detail is sized for a photo this wide, so that it shows in the preview of a file of any size. */
const DETAIL_WIDTH = 1500;

/** The photo with its edits. The preview, the histogram and the export all come from this one picture. */
export function EditedPhoto({ photo, edits }: { photo: Photo; edits: Edits }) {
  const detail = Math.max(Math.round(photo.width / DETAIL_WIDTH), 1);
  const tones: Point[] = [
    [0, 0],
    [0.25, 0.25 + edits.shadows / 800],
    [0.75, 0.75 + edits.highlights / 800],
    [1, 1],
  ];
  return (
    <>
      <ImageTexture src={photo.file} />
      <ConvolutionFilter kernel={edits.kernel} step={detail} />
      <ExposureFilter stops={edits.exposure / 50} />
      <TemperatureFilter kelvin={DAYLIGHT_KELVIN * 2 ** (-edits.warmth / 100)} magenta={edits.tint / 100} />
      <CurvesFilter rgb={tones} />
      <ContrastFilter amount={1 + edits.contrast / 200} />
      <SaturateFilter amount={1 + edits.saturation / 100} />
      <LutFilter src={edits.lut} amount={edits.strength / 100} />
      <VignetteFilter amount={edits.vignette / 100} />
      <GrainFilter amount={edits.grain / 1000} grainSize={1.4 * detail} />
    </>
  );
}
