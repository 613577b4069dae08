import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import {
  AmbientLight,
  BloomFilter,
  Camera,
  ContactShadow,
  DirectionalLight,
  Environment,
  GradientTexture,
  Group,
  Hotspot,
  ImageTexture,
  Mesh,
  ModelMesh,
  NoiseTexture,
  OrbitControls,
  PointLight,
  Scene,
  SphereMesh,
  TorusMesh,
  WebGLCanvas,
  type Vector,
} from 'undula';
import { FRAME } from '../kit/effect-story.js';
import poster from '../media/headphones.webp';
import { earth } from '../media/index.js';
import { makeHeadphones, SWATCHES, type Finish } from './headphones.js';
import './scenes.css';
import { teapot } from './teapot.js';

export default { title: 'Scenes' } satisfies Meta;

const SPACE = { ...FRAME, background: 'radial-gradient(circle at 50% 50%, #0d1430, #04050b 75%)' };

/** An even scatter from 0 to 1, which is the same on every visit. */
const scatter = (index: number, seed: number) => Math.abs(Math.sin(index * 12.9898 + seed * 78.233) * 43758.5453) % 1;

const STARS = Array.from({ length: 2500 }, (_, star) => {
  const [height, angle] = [2 * scatter(star, 1) - 1, 2 * Math.PI * scatter(star, 2)];
  const level = Math.sqrt(1 - height * height);
  return [60 * level * Math.cos(angle), 60 * height, 60 * level * Math.sin(angle)];
});
const STAR_COLORS = STARS.map((_, star) => [0.9, 0.93, 1, 0.15 + 0.85 * scatter(star, 3) ** 3]);
const Stars = () => <Mesh mode="points" positions={STARS} colors={STAR_COLORS} pointSize={2} />;

const NOTES: { text: string; position: Vector; normal: Vector }[] = [
  { text: 'A padded band spreads the weight', position: [0.12, 1.96, 0.12], normal: [0, 0.6, 1] },
  { text: 'Turn the dial for volume', position: [0.78, 0.46, 0], normal: [1, 0, 0.2] },
  { text: 'Memory foam, held by magnets', position: [-0.29, 0.52, 0.3], normal: [0.6, 0, 1] },
];

let headphones: Blob | undefined;

function Product() {
  const [finish, setFinish] = useState<Finish>('Clay');
  const [openNote, setOpenNote] = useState(1);
  const overlay = (
    <>
      <h2 className="product-title">
        Headphones <small>{finish}</small>
      </h2>
      <div className="swatches" role="group" aria-label="Finish">
        {(Object.keys(SWATCHES) as Finish[]).map((name) => (
          <button
            key={name}
            aria-label={name}
            aria-pressed={name === finish}
            style={{ background: SWATCHES[name] }}
            onClick={() => setFinish(name)}
          />
        ))}
      </div>
    </>
  );
  return (
    <WebGLCanvas
      alt={`Over-ear headphones in ${finish}`}
      overlay={overlay}
      className="viewer"
      style={{
        ...FRAME,
        aspectRatio: 'var(--shape)',
        background: 'radial-gradient(circle at 50% 40%, #fdfcfa, #ddd6cd)',
      }}
    >
      <Scene>
        <Camera
          fov={({ size: [width, height] }) => (width < height ? 35 : 26)}
          position={[3.4, 2.1, 4.4]}
          target={[0, 0.92, 0]}
        />
        <OrbitControls minElevation={0} />
        <ModelMesh src={(headphones ??= makeHeadphones())} poster={poster} variant={finish} />
        <ContactShadow />
        {NOTES.map(({ text, ...place }, note) => (
          <Hotspot key={text} {...place}>
            <button
              className="hotspot"
              aria-label={text}
              aria-expanded={note === openNote}
              onClick={() => setOpenNote(note === openNote ? -1 : note)}
            />
            {note === openNote && <span className="hotspot-note">{text}</span>}
          </Hotspot>
        ))}
      </Scene>
    </WebGLCanvas>
  );
}

/** A glTF model with material variants, hotspots and a contact shadow. Drag it, or focus it and use the arrow keys. */
export const ProductViewer: StoryObj = { render: () => <Product /> };

/** A map for the colour and the relief, and a second, clear ball for the clouds. */
export const Earth: StoryObj = {
  render: () => (
    <WebGLCanvas alt="The Earth turns among the stars, lit from the left" style={SPACE}>
      <Scene>
        <Camera fov={30} position={[0, 0.5, 4.7]} />
        <OrbitControls />
        <AmbientLight intensity={0.06} color="#9db8ff" />
        <DirectionalLight position={[-4, 1.5, 3]} intensity={1.45} />
        <Stars />
        <Group rotation={[8, 0, -23.4]}>
          <SphereMesh
            radius={1}
            rotation={({ time }) => [0, 6 * time - 25, 0]}
            roughness={0.55}
            emissive="#040a1c"
            bumpMap={<ImageTexture src={earth.src} />}
            relief={0.4}
          >
            <ImageTexture src={earth.src} />
          </SphereMesh>
          <SphereMesh radius={1.012} rotation={({ time }) => [0, 7.5 * time, 0]} roughness={1} opacity={0.85}>
            <NoiseTexture
              speed={0}
              featureSize={70}
              octaves={7}
              persistence={0.62}
              distortion={0.7}
              contrast={2}
              colors={['#fff0', '#fff0', '#fff0', '#fff9', '#fff']}
            />
          </SphereMesh>
        </Group>
      </Scene>
    </WebGLCanvas>
  ),
};

const PLANET_SKINS = [
  <ImageTexture src={earth.src} />,
  <GradientTexture angle={180} colors={['#a9744a', '#f0d9b5', '#c98850', '#f6e7cf', '#b5683c', '#e9cfa6']} />,
  <GradientTexture angle={180} colors={['#cfeaff', '#4d8df0', '#8fc3ff', '#2f5fd0', '#bfe0ff']} />,
  <GradientTexture angle={180} colors={['#fff1e6', '#d9603b', '#a8402a', '#e08a5a', '#fff1e6']} />,
];

function Planet({ index }: { index: number }) {
  const distance = 2.2 + 6.5 * scatter(index, 4);
  const start = 2 * Math.PI * scatter(index, 5);
  const height = 0.5 * (scatter(index, 6) - 0.5);
  return (
    <SphereMesh
      radius={0.035 + 0.2 * scatter(index, 7) ** 7}
      roughness={0.8}
      position={({ time }) => {
        const angle = start + (1.6 * time) / distance ** 1.5;
        return [distance * Math.sin(angle), height, distance * Math.cos(angle)];
      }}
    >
      {PLANET_SKINS[index % PLANET_SKINS.length]}
    </SphereMesh>
  );
}

/** Each planet is a plain component. Equal meshes and equal pictures are found and drawn together. */
export const Planets: StoryObj<{ count: number }> = {
  args: { count: 600 },
  argTypes: { count: { control: { type: 'range', min: 10, max: 2000, step: 10 } } },
  render: ({ count }) => (
    <WebGLCanvas alt={`${count} planets orbit a sun`} style={SPACE}>
      <BloomFilter>
        <Scene>
          <Camera fov={38} position={[0, 4.6, 12.5]} target={[0, -0.8, 0]} />
          <OrbitControls />
          <AmbientLight intensity={0.3} color="#c3d0ff" />
          <PointLight intensity={1.8} color="#fff0d8" />
          <Stars />
          <SphereMesh radius={1} shading="unlit" color="#ffe9b0" />
          {Array.from({ length: count }, (_, index) => (
            <Planet key={index} index={index} />
          ))}
        </Scene>
      </BloomFilter>
    </WebGLCanvas>
  ),
};

const TEAPOT = teapot(20);

/** The same few triangles. Light worked out at the corners smears the highlight along their edges. */
export const Teapots: StoryObj = {
  render: () => (
    <div className="stack">
      <div className="tiles" style={{ gridTemplateColumns: '1fr 1fr' }}>
        {(['vertex', 'pixel'] as const).map((shading) => (
          <figure key={shading}>
            <WebGLCanvas
              alt={`A blue teapot, lit for each ${shading}`}
              style={{ ...FRAME, aspectRatio: '1', background: 'radial-gradient(#fbfaf8, #d9d4cc)' }}
            >
              <Scene>
                <Camera fov={28} position={[0, 3.2, 7.8]} target={[0, 0.65, 0]} />
                <AmbientLight intensity={0.3} />
                <PointLight position={[-3, 4.5, 5]} intensity={0.95} />
                <DirectionalLight position={[4, 1, 1]} intensity={0.25} color="#ffe0c0" />
                <Mesh
                  {...TEAPOT}
                  shading={shading}
                  color="#2b5fa8"
                  roughness={0.28}
                  rotation={({ time }) => [0, 14 * time - 20, 0]}
                />
                <ContactShadow y={0} />
              </Scene>
            </WebGLCanvas>
            <figcaption className="caption">shading=&quot;{shading}&quot;</figcaption>
          </figure>
        ))}
      </div>
    </div>
  ),
};

const RING_COLORS = ['#ffd27d', '#e8ecf2', '#f2a488'];

function SwingingCard() {
  const [hovered, setHovered] = useState<string>();
  return (
    <div style={{ perspective: 1100, padding: '36px 0' }}>
      <WebGLCanvas
        className="swinging"
        alt="Three metal rings turn inside each other"
        style={{
          ...FRAME,
          maxWidth: 620,
          aspectRatio: '4 / 3',
          background: 'linear-gradient(150deg, #43338c, #151230)',
          boxShadow: '0 30px 60px #0006',
        }}
      >
        <Camera fov={30} position={[0, 0, 5.2]} />
        <Environment intensity={1.3} />
        {RING_COLORS.map((color, ring) => (
          <TorusMesh
            key={color}
            radius={1 - 0.27 * ring}
            tube={hovered === color ? 0.125 : 0.09}
            ease={0.15}
            color={color}
            metalness={1}
            roughness={0.2}
            rotation={({ time }) => [25 + 50 * ring + 20 * time, 30 - 55 * ring + 13 * (ring + 1) * time, 0]}
            onPointerEnter={() => setHovered(color)}
            onPointerLeave={() => setHovered(undefined)}
          />
        ))}
      </WebGLCanvas>
    </div>
  );
}

/** The canvas is an ordinary element, so CSS can swing it. The pointer still finds each ring. */
export const UnderCssAnimation: StoryObj = { render: () => <SwingingCard /> };
