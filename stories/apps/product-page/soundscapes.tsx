import { useRef, useState, type ReactNode } from 'react';
import {
  BulgeFilter,
  ChromaticFilter,
  ContrastFilter,
  DuotoneFilter,
  GlassFilter,
  HueRotateFilter,
  ImageTexture,
  SwirlFilter,
  TransformFilter,
  WebGLCanvas,
  type Frame,
} from 'undula';
import { colosseum, dunes, flowers, lake, osprey, street } from '../../media/index.js';

const PLACES = [
  { name: 'Dunes', sounds: 'Wind and sand', photo: dunes },
  { name: 'Lake', sounds: 'Lapping water', photo: lake },
  { name: 'Ruins', sounds: 'Distant bells', photo: colosseum },
  { name: 'Garden', sounds: 'Bees and rain', photo: flowers },
  { name: 'Avenue', sounds: 'Steps in snow', photo: street },
  { name: 'Pines', sounds: 'Birdsong', photo: osprey },
];

const HOURS = [
  { name: 'at noon', view: 0.5, ink: 0 },
  { name: 'at dusk', view: 0.1, ink: 1, shadows: '#3a0a4a', highlights: '#ffdc94' },
  { name: 'at night', view: 0.62, ink: 1, shadows: '#030726', highlights: '#9fd4ff' },
  { name: 'at dawn', view: 0.3, ink: 0.75, shadows: '#0b3b4a', highlights: '#ffd9d4' },
];

/** A live prop that is `active` while the card has the pointer or the focus. Meanwhile nothing renders. */
const whenActive =
  (active: number, resting = 0) =>
  ({ hover, focused }: Frame) =>
    hover || focused ? active : resting;

const HOVER_EFFECTS = [
  <BulgeFilter amount={whenActive(0.45)} radius={110} center={({ pointer }) => pointer} ease={0.4} />,
  <SwirlFilter angle={whenActive(110)} radius={130} ease={0.7} />,
  <GlassFilter cellSize={22} refraction={whenActive(0.9)} shine={whenActive(0.5)} ease={0.5} />,
  <ChromaticFilter distance={whenActive(12)} ease={0.3} />,
  <TransformFilter scale={whenActive(1.25, 1)} rotate={whenActive(4)} ease={0.6} />,
  <HueRotateFilter angle={whenActive(120)} ease={0.8} />,
];

// Each row starts further along the places, so that no column repeats a photograph or an hour.
const SOUNDSCAPES = HOURS.flatMap((_, row) =>
  PLACES.map((_, column) => {
    const place = (column + row) % PLACES.length;
    return { place: PLACES[place]!, hour: HOURS[(place + row) % HOURS.length]!, effect: HOVER_EFFECTS[column] };
  }),
);

interface CardProps {
  place: (typeof PLACES)[number];
  hour: (typeof HOURS)[number];
  effect: ReactNode;
  onChoose(isChosen: boolean): void;
}

function Card({ place, hour, effect, onChoose }: CardProps) {
  const card = useRef<HTMLLIElement>(null);
  const name = `${place.name} ${hour.name}`;
  return (
    <li ref={card} className="shop-card">
      <input
        type="checkbox"
        className="covering-input"
        aria-label={name}
        onChange={({ target }) => onChoose(target.checked)}
      />
      <WebGLCanvas eventSource={card} designWidth={200}>
        <ImageTexture src={place.photo.src} objectPosition={[hour.view, 0.5]} loading="lazy" />
        <ContrastFilter amount={1 + 0.35 * hour.ink} />
        <DuotoneFilter shadows={hour.shadows} highlights={hour.highlights} amount={hour.ink} />
        {effect}
      </WebGLCanvas>
      <h3>{name}</h3>
      <p className="caption">{place.sounds}</p>
    </li>
  );
}

export function Soundscapes() {
  const [chosen, setChosen] = useState(0);
  return (
    <section id="soundscapes" className="shop-section">
      <p className="app-label">Soundscapes</p>
      <h2>Twenty-four places to be.</h2>
      <p className="shop-lead" role="status">
        {chosen ? `${chosen} chosen for your headphones.` : 'Choose those that your headphones come with.'}
      </p>
      <ul className="shop-cards">
        {SOUNDSCAPES.map((soundscape, index) => (
          <Card key={index} {...soundscape} onChoose={(isChosen) => setChosen(chosen + (isChosen ? 1 : -1))} />
        ))}
      </ul>
    </section>
  );
}
