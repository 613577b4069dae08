import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ComponentProps } from 'react';
import { ConvolutionFilter, ImageTexture, KERNEL_PRESETS, WebGLCanvas, type KernelPreset } from 'undula';
import { controlsFor } from './kit/controls.js';
import { effectStory, FRAME } from './kit/effect-story.js';
import { colosseum, osprey } from './media/index.js';

type FilterProps = Omit<ComponentProps<typeof ConvolutionFilter>, 'ref'>;
type Weights = readonly (readonly (number | string)[])[];

const PRESETS = Object.keys(KERNEL_PRESETS) as KernelPreset[];
const SIDES = [3, 5, 7];
const controls = controlsFor(ConvolutionFilter, ['bias', 'amount', 'step', 'edge']);

export default { title: 'Kernels' } satisfies Meta;

export const Presets: StoryObj<FilterProps> = {
  ...controls,
  render: (props) => (
    <div className="stack">
      <div className="tiles" style={{ gridTemplateColumns: 'repeat(auto-fill, minmax(min(160px, 45%), 1fr))' }}>
        {PRESETS.map((kernel) => (
          <figure key={kernel}>
            <WebGLCanvas
              alt={`The Colosseum under the ${kernel} kernel`}
              style={{ aspectRatio: 3 / 4, borderRadius: 12 }}
            >
              <ConvolutionFilter {...props} kernel={kernel}>
                <ImageTexture src={colosseum.src} />
              </ConvolutionFilter>
            </WebGLCanvas>
            <figcaption className="caption">
              <code>{kernel}</code>
            </figcaption>
          </figure>
        ))}
      </div>
    </div>
  ),
};

/** Pads with zeros or crops, about the centre. */
function resized(weights: Weights, side: number): Weights {
  const offset = (weights.length - side) / 2;
  return Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => weights[y + offset]?.[x + offset] ?? 0),
  );
}

function KernelEditor(props: FilterProps) {
  // Cells hold what was typed, so that a lone minus sign can stand while a number is half written.
  const [weights, setWeights] = useState<Weights>(KERNEL_PRESETS.emboss);
  const [preset, setPreset] = useState<KernelPreset | ''>('emboss');
  const edit = (edited: Weights) => {
    setWeights(edited);
    setPreset('');
  };
  const choose = (name: KernelPreset) => {
    setWeights(resized(KERNEL_PRESETS[name], Math.max(KERNEL_PRESETS[name].length, 3)));
    setPreset(name);
  };
  return (
    <div className="stack">
      <WebGLCanvas alt={colosseum.alt} style={{ ...FRAME, aspectRatio: 21 / 9, minHeight: 240 }}>
        <ConvolutionFilter {...props} kernel={weights.map((row) => row.map(Number))}>
          <ImageTexture src={colosseum.src} />
        </ConvolutionFilter>
      </WebGLCanvas>
      <div className="row" style={{ alignItems: 'start', gap: 28 }}>
        <fieldset
          aria-label="Weights"
          className="weights"
          style={{ gridTemplateColumns: `repeat(${weights.length}, minmax(0, 60px))` }}
        >
          {weights.flatMap((row, y) =>
            row.map((weight, x) => (
              <input
                key={`${x} ${y}`}
                type="number"
                step="any"
                aria-label={`Row ${y + 1}, column ${x + 1}`}
                value={weight}
                onChange={({ target }) => edit(weights.with(y, row.with(x, target.value)))}
              />
            )),
          )}
        </fieldset>
        <div className="stack" style={{ flex: '1 1 260px' }}>
          <div className="row" style={{ gap: 8 }}>
            <select aria-label="Preset" value={preset} onChange={({ target }) => choose(target.value as KernelPreset)}>
              <option value="" disabled>
                custom
              </option>
              {PRESETS.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
            {SIDES.map((side) => (
              <button key={side} aria-pressed={side === weights.length} onClick={() => edit(resized(weights, side))}>
                {side}×{side}
              </button>
            ))}
          </div>
          <p className="caption">
            Each pixel becomes the weighted sum of its neighbours, divided by the sum of the weights. Type in a cell, or
            step it with the arrow keys.
          </p>
        </div>
      </div>
    </div>
  );
}

export const Editor: StoryObj<FilterProps> = { ...controls, render: (props) => <KernelEditor {...props} /> };

const convolution = effectStory(ConvolutionFilter, { photo: osprey, isFine: true });

export const Convolution: typeof convolution = {
  ...convolution,
  argTypes: {
    ...convolution.argTypes,
    kernel: { ...convolution.argTypes?.kernel, control: 'select', options: PRESETS },
  },
};
