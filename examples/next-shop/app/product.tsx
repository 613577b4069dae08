'use client';

import { useState } from 'react';
import { ConvolutionFilter, ImageTexture, RippleMesh, WebGLCanvas } from 'undula';

const PRINTS = [
  { name: 'Dune', src: '/media/dunes.webp', alt: 'Walkers on an orange dune', colours: 'Ochre and haze' },
  { name: 'Glacier', src: '/media/lake.webp', alt: 'Snowy peaks above a lake', colours: 'Slate and snow' },
  { name: 'Meadow', src: '/media/flowers.webp', alt: 'Small blue flowers', colours: 'Sky and moss' },
  { name: 'Arcade', src: '/media/colosseum.webp', alt: 'Stone arches under a teal sky', colours: 'Amber and teal' },
] as const;

const WEAVES = [
  { name: 'Twill', kernel: 'sharpen', amplitude: 0.02, frequency: 3, note: 'Dense and crisp. It holds a fold.' },
  { name: 'Satin', kernel: 'identity', amplitude: 0.035, frequency: 4, note: 'Smooth and fluid, with a deep sheen.' },
  { name: 'Chiffon', kernel: 'gaussianBlur', amplitude: 0.03, frequency: 7, note: 'Soft enough to lift on a breath.' },
] as const;

type Print = (typeof PRINTS)[number];
type Weave = (typeof WEAVES)[number];

function PrintCard({ print, chosen, onChoose }: { print: Print; chosen: boolean; onChoose: () => void }) {
  return (
    <button className="card" aria-pressed={chosen} onClick={onChoose}>
      <WebGLCanvas className="card-picture">
        {/* At rest the amplitude is 0, and the canvas sleeps. */}
        <RippleMesh amplitude={({ hover }) => (hover ? 0.04 : 0)} ease={0.4} frequency={4}>
          <ImageTexture src={print.src} />
        </RippleMesh>
      </WebGLCanvas>
      <strong>{print.name}</strong>
      <span>{print.colours}</span>
    </button>
  );
}

export function Product() {
  const [print, setPrint] = useState<Print>(PRINTS[0]);
  const [weave, setWeave] = useState<Weave>(WEAVES[1]);
  const [inBag, setInBag] = useState(0);

  return (
    <>
      <section id="scarf" className="product">
        <WebGLCanvas className="product-picture" alt={`${print.alt}, printed on rippling silk`}>
          <RippleMesh amplitude={weave.amplitude} frequency={weave.frequency} speed={1.6} origin={[0, 0]} ease={0.5}>
            <ConvolutionFilter kernel={weave.kernel}>
              <ImageTexture src={print.src} />
            </ConvolutionFilter>
          </RippleMesh>
        </WebGLCanvas>

        <div className="details">
          <p className="eyebrow">Mulberry silk, 120 × 90 cm</p>
          <h1>The {print.name} scarf</h1>
          <p className="price">€140</p>
          <p>A landscape printed from edge to edge, with a rolled hem. Choose a weave to see how it moves.</p>
          <fieldset>
            <legend>Weave</legend>
            {WEAVES.map((option) => (
              <label key={option.name}>
                <input type="radio" name="weave" checked={option === weave} onChange={() => setWeave(option)} />
                {option.name}
              </label>
            ))}
          </fieldset>
          <p className="note">{weave.note}</p>
          <button className="buy" onClick={() => setInBag(inBag + 1)}>
            {inBag > 0 ? `Add another (${inBag} in the bag)` : 'Add to bag'}
          </button>
        </div>
      </section>

      <section id="prints" className="prints" aria-label="Prints">
        {PRINTS.map((option) => (
          <PrintCard key={option.name} print={option} chosen={option === print} onChoose={() => setPrint(option)} />
        ))}
      </section>
    </>
  );
}
