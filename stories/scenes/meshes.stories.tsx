import type { Meta, StoryObj } from '@storybook/react-vite';
import { useRef, useState, type ComponentProps } from 'react';
import {
  BoxMesh,
  Camera,
  ContactShadow,
  CylinderMesh,
  defineMesh,
  DirectionalLight,
  Environment,
  FlagMesh,
  GradientTexture,
  Hotspot,
  ImageTexture,
  Mesh,
  OrbitControls,
  PlaneMesh,
  RippleMesh,
  Scene,
  SphereMesh,
  TorusMesh,
  VideoTexture,
  WebGLCanvas,
  type Hit,
  type RippleHandle,
} from 'undula';
import { controlsFor } from '../kit/controls.js';
import { FRAME } from '../kit/effect-story.js';
import { clip, dunes, flowers, lake } from '../media/index.js';
import './scenes.css';

export default { title: 'Meshes' } satisfies Meta;

const NIGHT = { ...FRAME, background: 'radial-gradient(circle at 50% 35%, #323a55, #191c2a 80%)' };
const PAPER = { ...FRAME, background: 'radial-gradient(circle at 50% 35%, #fbfaf8, #dcd7d0)' };

/** Three vertices and a colour. */
export const Triangle: StoryObj<{ color: string }> = {
  args: { color: '#ff7a59' },
  argTypes: { color: { control: 'color' } },
  render: ({ color }) => (
    <WebGLCanvas alt="A triangle" style={NIGHT}>
      <Camera position={[0, 0, 2]} />
      <Mesh
        positions={[
          [0, 0.5],
          [-0.58, -0.5],
          [0.58, -0.5],
        ]}
        color={color}
        ease={0.3}
      />
    </WebGLCanvas>
  ),
};

const MODES = ['points', 'lines', 'line-strip', 'line-loop', 'triangles', 'triangle-strip', 'triangle-fan'] as const;
const HEXAGON = [0, 1, 2, 3, 4, 5].map((corner) => [
  Math.cos((corner * Math.PI) / 3),
  Math.sin((corner * Math.PI) / 3),
]);
const RAINBOW = ['#ff5d73', '#ffb347', '#f4e04d', '#3ddc97', '#4cc9f0', '#a78bfa'];

/** The same six vertices, joined in each of the seven ways. */
export const DrawModes: StoryObj = {
  render: () => (
    <div className="stack">
      <div className="tiles">
        {MODES.map((mode) => (
          <figure key={mode}>
            <WebGLCanvas
              alt={`Six vertices drawn as ${mode}`}
              style={{ ...NIGHT, aspectRatio: '4 / 3', borderRadius: 12 }}
            >
              <Camera orthographic position={[0, 0, 2]} span={2.4} />
              <Mesh
                positions={HEXAGON}
                colors={RAINBOW}
                mode={mode}
                indices={mode === 'triangle-strip' ? [0, 1, 5, 2, 4, 3] : undefined}
                pointSize={12}
              />
              <Mesh positions={HEXAGON} colors={RAINBOW} mode="points" pointSize={7} />
            </WebGLCanvas>
            <figcaption className="caption">{mode}</figcaption>
          </figure>
        ))}
      </div>
    </div>
  ),
};

/** A lit box that wears a photograph. The function turns it with no React render. */
export const SpinningBox: StoryObj<ComponentProps<typeof BoxMesh>> = {
  args: { roughness: 0.35, metalness: 0, wireframe: false, shading: 'pixel' },
  argTypes: controlsFor(BoxMesh, ['roughness', 'metalness', 'wireframe', 'shading']).argTypes,
  render: (props) => (
    <WebGLCanvas alt="A turning cube with a photograph of dunes on each face" style={NIGHT}>
      <BoxMesh {...props} rotation={({ time }) => [12 + 17 * time, -12 + 29 * time, 0]}>
        <ImageTexture src={dunes.src} />
      </BoxMesh>
    </WebGLCanvas>
  ),
};

/** The primitives in the default studio, with the sun added for its shadows. */
export const Primitives: StoryObj = {
  render: () => (
    <WebGLCanvas alt="A box, a golden ball, a cone, a steel ring and a glass cylinder on a pale floor" style={PAPER}>
      <Scene>
        <Camera fov={26} position={[0, 2.4, 8]} target={[0, 0.45, 0]} />
        <OrbitControls minElevation={3} />
        <Environment intensity={0.7} />
        <DirectionalLight shadow intensity={0.55} position={[-3, 5, 2.5]} />
        <PlaneMesh size={1000} rotation={[-90, 0, 0]} color="#d9d3ca" roughness={1} />
        <BoxMesh position={[-2.2, 0.5, -0.2]} rotation={[0, 35, 0]} color="#e76f51" />
        <SphereMesh position={[-0.85, 0.55, 0.9]} radius={0.55} color="#ffd27d" metalness={1} roughness={0.22} />
        <CylinderMesh position={[0.1, 0.8, -0.9]} radius={0.6} topRadius={0} height={1.6} color="#2a9d8f" />
        <TorusMesh position={[2.1, 0.7, -0.3]} rotation={[0, -25, 0]} color="#e8ecf2" metalness={1} roughness={0.12} />
        <CylinderMesh
          position={[0.95, 0.451, 1.1]}
          radius={0.4}
          height={0.9}
          color="#4c8dff"
          opacity={0.55}
          roughness={0.1}
          side="both"
        />
        <ContactShadow y={0} opacity={0.5} softness={0.15} />
      </Scene>
    </WebGLCanvas>
  ),
};

/** Any picture can light a scene. Roughness rises from left to right. */
export const Reflections: StoryObj = {
  render: () => (
    <WebGLCanvas alt="A row of metal balls above a row of white ones, under an evening sky" style={FRAME}>
      <Scene>
        <Camera fov={32} position={[0, 0.4, 7]} />
        <OrbitControls />
        <Environment background intensity={1.2}>
          <GradientTexture
            angle={180}
            colors={['#1b2a6b', '#7aa5e8', '#ffe3c2', '#ff9d6b', '#3b2a33', '#16131c']}
            stops={[0.1, 0.36, 0.47, 0.5, 0.53, 0.7]}
          />
        </Environment>
        <DirectionalLight position={[-4, 2, 3]} color="#ffe2c4" intensity={0.7} />
        {[1, 0].flatMap((metalness) =>
          [0, 1, 2, 3, 4].map((step) => (
            <SphereMesh
              key={`${metalness} ${step}`}
              position={[1.25 * (step - 2), 1.25 * (metalness - 0.5), 0]}
              color="#fff"
              metalness={metalness}
              roughness={step / 4}
            />
          )),
        )}
      </Scene>
    </WebGLCanvas>
  ),
};

/** A video on cloth. */
export const Flag: StoryObj<ComponentProps<typeof FlagMesh>> = {
  ...controlsFor(FlagMesh, ['amplitude', 'waves', 'speed', 'droop']),
  render: (props) => (
    <WebGLCanvas
      alt={`A waving flag that shows a video: ${clip.alt}`}
      style={{ ...FRAME, background: 'linear-gradient(#7fb2ee, #e9f2fc)' }}
    >
      <Scene>
        <Camera fov={28} position={[-0.5, -0.15, 3.2]} target={[-0.05, -0.02, 0]} />
        <OrbitControls />
        <CylinderMesh
          position={[-0.82, -1, 0]}
          radius={0.02}
          height={3.1}
          color="#e8ecf2"
          metalness={1}
          roughness={0.25}
        />
        <SphereMesh position={[-0.82, 0.58, 0]} radius={0.045} color="#ffd27d" metalness={1} roughness={0.2} />
        <FlagMesh {...props} roughness={0.55}>
          <VideoTexture src={clip.src} poster={clip.poster} />
        </FlagMesh>
      </Scene>
    </WebGLCanvas>
  ),
};

function Pond() {
  const ripple = useRef<RippleHandle>(null);
  const [hit, setHit] = useState<Hit>();
  const mark = (found: Hit) => {
    setHit(found);
    ripple.current?.drop(found.uv);
  };
  return (
    <div className="stack">
      <WebGLCanvas alt={`A tilted, rippling photograph: ${lake.alt}`} style={{ ...NIGHT, cursor: 'crosshair' }}>
        <Scene>
          <Camera fov={34} position={[0, 0, 2.65]} target={[0, -0.06, 0]} />
          <RippleMesh
            ref={ripple}
            size={[2.1, 1.4]}
            rotation={[-48, 0, 0]}
            amplitude={0.035}
            segments={128}
            onClick={mark}
          >
            <ImageTexture src={lake.src} />
          </RippleMesh>
          {hit && (
            <Hotspot position={hit.point}>
              <div className="hotspot" style={{ pointerEvents: 'none' }} />
            </Hotspot>
          )}
        </Scene>
      </WebGLCanvas>
      <p className="caption" role="status">
        {hit ? `uv ${hit.uv.map((share) => share.toFixed(3)).join(', ')}` : 'Click the water.'}
      </p>
    </div>
  );
}

/** The hit is on the surface as it is drawn, waves included. */
export const ClickTheRipple: StoryObj = { render: () => <Pond /> };

const ScrollMesh = defineMesh({
  name: 'ScrollMesh',
  props: {
    /** The share of the sheet that is rolled up. */
    rolled: { type: 'number', default: 0.45, min: 0, max: 1 },
  },
  displace: `
    float start = (0.5 - rolled) * sheetSize.x;
    float past = max(position.x + 0.25 * position.y - start, 0.0);
    float radius = 0.2 - 0.05 * past;
    return vec3(position.x - past + radius * sin(past / radius), position.y, 0.2 - radius * cos(past / radius));`,
  reach: () => 0.2,
});

/** One function makes this mesh. Its light, its shadow on itself and its pointer events follow from that. */
export const YourOwnMesh: StoryObj<ComponentProps<typeof ScrollMesh>> = {
  ...controlsFor(ScrollMesh, ['rolled']),
  render: (props) => (
    <WebGLCanvas alt={`A photograph that rolls up from one side: ${flowers.alt}`} style={PAPER}>
      <Scene>
        <Camera fov={28} position={[-0.9, 2.3, 2.7]} target={[-0.3, 0, 0]} />
        <OrbitControls minElevation={5} />
        <Environment intensity={0.75} />
        <DirectionalLight shadow intensity={0.6} position={[3, 4, -1]} />
        <ScrollMesh {...props} size={[2.4, 1.5]} rotation={[-90, 0, 0]} segments={128} lighting={1}>
          <ImageTexture src={flowers.src} />
        </ScrollMesh>
        <ContactShadow y={-0.02} opacity={0.5} softness={0.2} />
      </Scene>
    </WebGLCanvas>
  ),
};
