import type { Meta, StoryObj } from '@storybook/react-vite';
import { useRef, useState } from 'react';
import {
  ChromaKeyFilter,
  ColorMatrixFilter,
  CurvesFilter,
  DitherFilter,
  DuotoneFilter,
  ExposureFilter,
  GrainFilter,
  ImageTexture,
  LutFilter,
  PosterizeFilter,
  TemperatureFilter,
  ThresholdFilter,
  VideoTexture,
  VignetteFilter,
  WebGLCanvas,
} from 'undula';
import { demoLut } from './kit/demo-lut.js';
import { effectStory, FRAME } from './kit/effect-story.js';
import { colosseum, dunes, flowers, greenScreen, lake, osprey, street } from './media/index.js';

export default { title: 'Filters/Colour' } satisfies Meta;

const tealAndAmber = demoLut();

export const ColorMatrix = effectStory(ColorMatrixFilter, { photo: street });
export const Exposure = effectStory(ExposureFilter, { photo: flowers });
export const Temperature = effectStory(TemperatureFilter, { photo: osprey });

export const Curves = effectStory(CurvesFilter, {
  photo: colosseum,
  args: {
    rgb: [
      [0, 0.06],
      [0.25, 0.2],
      [0.75, 0.84],
      [1, 0.98],
    ],
    blue: [
      [0, 0.1],
      [1, 0.9],
    ],
  },
});

export const Lut = effectStory(LutFilter, {
  photo: street,
  picture: ({ src, ...props }) => (
    <LutFilter {...props} src={typeof src === 'string' && src ? src : tealAndAmber}>
      <ImageTexture src={street.src} width={street.width} height={street.height} />
    </LutFilter>
  ),
});

export const Duotone = effectStory(DuotoneFilter, { photo: lake });
export const Posterize = effectStory(PosterizeFilter, { photo: osprey });
export const Threshold = effectStory(ThresholdFilter, { photo: colosseum, args: { level: 0.28 } });

export const ChromaKey = effectStory(ChromaKeyFilter, {
  alt: 'A cluster of blue flowers sways in front of a city at sunset',
  picture: (props) => (
    <>
      <ImageTexture src={street.src} width={street.width} height={street.height} />
      <ChromaKeyFilter {...props}>
        <VideoTexture src={greenScreen.src} />
      </ChromaKeyFilter>
    </>
  ),
});

export const Vignette = effectStory(VignetteFilter, { photo: street });
export const Grain = effectStory(GrainFilter, { photo: dunes, isFine: true });
export const Dither = effectStory(DitherFilter, { photo: colosseum, isFine: true });

function LutPreview() {
  const [file, setFile] = useState(tealAndAmber);
  const [problem, setProblem] = useState('');
  const picker = useRef<HTMLInputElement>(null);
  const choose = (chosen?: File) => {
    if (!chosen) return;
    setProblem('');
    setFile(chosen);
  };
  return (
    <div className="stack">
      <WebGLCanvas alt={lake.alt} style={FRAME} onError={({ message }) => setProblem(message)}>
        <ImageTexture src={lake.src} width={lake.width} height={lake.height} />
        <LutFilter src={file} amount={({ pressed }) => (pressed ? 0 : 1)} ease={0.15} />
      </WebGLCanvas>
      <div className="row">
        <button onClick={() => picker.current?.click()}>Open a .cube file</button>
        <input ref={picker} type="file" accept=".cube" hidden onChange={({ target }) => choose(target.files?.[0])} />
        <span className="caption">Showing {file.name}. Hold the picture to compare.</span>
      </div>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

/** Grades a photograph by a .cube file from your own disk, which never leaves the page. */
export const TryYourOwnLut: StoryObj = { name: 'Try your own LUT', render: () => <LutPreview /> };
