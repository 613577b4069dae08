import { useRef, useState } from 'react';
import {
  Camera,
  ContactShadow,
  Hotspot,
  ModelMesh,
  OrbitControls,
  Scene,
  WebGLCanvas,
  type OrbitHandle,
  type Vector,
} from 'undula';
import poster from '../../media/headphones.webp';
import { makeHeadphones, SWATCHES, type Finish } from '../../scenes/headphones.js';

const PARTS: { name: string; text: string; position: Vector; normal: Vector; azimuth: number }[] = [
  {
    name: 'Band',
    text: 'Padded from end to end, to spread the weight.',
    position: [0.12, 1.96, 0.12],
    normal: [0, 0.6, 1],
    azimuth: -35,
  },
  {
    name: 'Dial',
    text: 'Turn it for volume, and press it for quiet.',
    position: [0.78, 0.46, 0],
    normal: [1, 0, 0.2],
    azimuth: 35,
  },
  {
    name: 'Cushions',
    text: 'Memory foam, held on by magnets.',
    position: [-0.29, 0.52, 0.3],
    normal: [0.6, 0, 1],
    azimuth: 0,
  },
];

export function Viewer({ onAdd }: { onAdd(): void }) {
  const orbit = useRef<OrbitHandle>(null);
  const [model] = useState(makeHeadphones);
  const [finish, setFinish] = useState<Finish>('Clay');
  const [shownPart, setShownPart] = useState<string>();
  const [added, setAdded] = useState<Finish>();

  const show = ({ name, azimuth }: (typeof PARTS)[number]) => {
    setShownPart(name);
    orbit.current?.moveTo({ azimuth, elevation: 0 });
  };
  const add = () => {
    setAdded(finish);
    onAdd();
  };

  return (
    <section id="design" className="shop-section shop-design">
      <WebGLCanvas className="shop-viewer" alt={`Over-ear headphones in ${finish}`}>
        <Scene>
          <Camera fov={26} position={[3.4, 2.1, 4.4]} target={[0, 0.92, 0]} />
          <OrbitControls ref={orbit} minElevation={0} />
          <ModelMesh src={model} poster={poster} variant={finish} loading="lazy" />
          <ContactShadow />
          {PARTS.map((part, index) => (
            <Hotspot key={part.name} position={part.position} normal={part.normal}>
              <span aria-hidden className="shop-marker" data-shown={part.name === shownPart}>
                {index + 1}
              </span>
            </Hotspot>
          ))}
        </Scene>
      </WebGLCanvas>
      <div className="shop-details">
        <p className="app-label">Design</p>
        <h2>Good from every side.</h2>
        <p className="shop-lead">Drag to turn them, or choose a part.</p>
        <div className="shop-parts">
          {PARTS.map((part, index) => (
            <button key={part.name} onClick={() => show(part)}>
              <span aria-hidden className="shop-marker" data-shown={part.name === shownPart}>
                {index + 1}
              </span>
              <span>
                <b>{part.name}.</b> {part.text}
              </span>
            </button>
          ))}
        </div>
        <fieldset className="shop-finishes">
          <legend className="app-label">Finish: {finish}</legend>
          {(Object.keys(SWATCHES) as Finish[]).map((name) => (
            <input
              key={name}
              type="radio"
              name="finish"
              aria-label={name}
              checked={name === finish}
              style={{ background: SWATCHES[name] }}
              onChange={() => setFinish(name)}
            />
          ))}
        </fieldset>
        <div className="row">
          <button className="shop-action" onClick={add}>
            Add to bag
          </button>
          <p role="status" className="caption">
            {added && `A pair in ${added} is in your bag.`}
          </p>
        </div>
      </div>
    </section>
  );
}
