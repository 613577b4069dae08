import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import {
  Camera,
  ConvolutionFilter,
  GradientTexture,
  ImageTexture,
  RippleMesh,
  Scene,
  Stats,
  useWebcam,
  VideoTexture,
  WebcamTexture,
  WebGLCanvas,
  type CameraStatus,
  type RippleHandle,
} from 'undula';
import { controlsFor } from './kit/controls.js';
import { FRAME } from './kit/effect-story.js';
import { Slider } from './kit/slider.js';
import { clip, colosseum, dunes, lake } from './media/index.js';

type RippleProps = Omit<ComponentProps<typeof RippleMesh>, 'ref'>;
type Story = StoryObj<RippleProps>;

const SLIDERS = ['amplitude', 'frequency', 'speed'] as const;

export default {
  title: 'Ripple',
  ...controlsFor(RippleMesh, [...SLIDERS, 'decay', 'origin', 'lighting', 'segments', 'wireframe']),
} satisfies Meta;

interface TunableProps {
  args: RippleProps;
  caption: ReactNode;
  children(props: RippleProps): ReactNode;
}

/** A picture above sliders for its wave. Each slider follows its control in the panel too. */
function Tunable({ args, caption, children }: TunableProps) {
  const { amplitude, frequency, speed } = args;
  const [wave, setWave] = useState({ amplitude, frequency, speed });
  useEffect(() => setWave((old) => ({ ...old, amplitude })), [amplitude]);
  useEffect(() => setWave((old) => ({ ...old, frequency })), [frequency]);
  useEffect(() => setWave((old) => ({ ...old, speed })), [speed]);
  return (
    <div className="stack">
      {children({ ...args, ...wave })}
      <div className="row">
        {SLIDERS.map((name) => (
          <Slider
            key={name}
            name={name}
            spec={RippleMesh.definition.props[name]}
            value={Number(wave[name])}
            onChange={(value) => setWave({ ...wave, [name]: value })}
          />
        ))}
      </div>
      <p className="caption">{caption}</p>
    </div>
  );
}

const video = <VideoTexture src={clip.src} poster={clip.poster} width={clip.width} height={clip.height} />;

export const Video: Story = {
  args: { amplitude: 0.06, frequency: 8, decay: 0.5, origin: [0.5, 0.75], lighting: 0.8, segments: 96 },
  render: (args) => (
    <Tunable args={args} caption="A looping video, sharpened by a kernel and worn by a rippling sheet.">
      {(props) => (
        <WebGLCanvas alt={clip.alt} style={FRAME}>
          <RippleMesh {...props}>
            <ConvolutionFilter kernel="sharpen" amount={0.5}>
              {video}
            </ConvolutionFilter>
          </RippleMesh>
          <Stats />
        </WebGLCanvas>
      )}
    </Tunable>
  ),
};

const CAMERA_PROBLEMS: Partial<Record<CameraStatus, string>> = {
  denied: 'The camera is blocked. Allow it for this site, then try again.',
  missing: 'No camera is connected.',
  busy: 'Another program is using the camera.',
  insecure: 'Browsers give the camera only to pages on HTTPS or localhost.',
};

function WebcamRipple(props: RippleProps) {
  const [enabled, setEnabled] = useState(false);
  const { stream, status, retry } = useWebcam({ enabled });
  const problem = CAMERA_PROBLEMS[status];
  return (
    <>
      <WebGLCanvas alt={stream ? 'Your camera, rippling' : lake.alt} style={FRAME}>
        <RippleMesh {...props}>
          {stream ? <WebcamTexture stream={stream} /> : <ImageTexture src={lake.src} />}
        </RippleMesh>
        <Stats />
      </WebGLCanvas>
      <div className="row">
        <button className="primary" onClick={problem ? retry : () => setEnabled(!enabled)}>
          {problem ? 'Try again' : enabled ? 'Stop the camera' : 'Start the camera'}
        </button>
        <p role="status" className={problem ? 'problem' : 'caption'}>
          {problem ?? (status === 'prompting' && 'Waiting for your permission…')}
        </p>
      </div>
    </>
  );
}

export const Webcam: Story = {
  render: (args) => (
    <Tunable args={args} caption="The camera is asked for only when you start it, and its picture stays on this page.">
      {(props) => <WebcamRipple {...props} />}
    </Tunable>
  ),
};

export const Decay: Story = {
  name: 'Fading with distance',
  args: { amplitude: 0.07, frequency: 14, decay: 2.4, origin: [0.75, 0.45], lighting: 0.8, segments: 160 },
  render: (args) => (
    <Tunable
      args={args}
      caption={
        <>
          <code>decay</code> fades the wave as it spreads from <code>origin</code>.
        </>
      }
    >
      {(props) => (
        <WebGLCanvas alt={colosseum.alt} style={FRAME}>
          <RippleMesh {...props}>
            <ImageTexture src={colosseum.src} />
          </RippleMesh>
        </WebGLCanvas>
      )}
    </Tunable>
  ),
};

function Pond(props: RippleProps) {
  const ripple = useRef<RippleHandle>(null);
  return (
    <>
      <WebGLCanvas alt={dunes.alt} style={{ ...FRAME, cursor: 'pointer' }}>
        <RippleMesh {...props} ref={ripple} trigger="press">
          <ImageTexture src={dunes.src} />
        </RippleMesh>
        <Stats />
      </WebGLCanvas>
      <div className="row">
        <button className="primary" onClick={() => ripple.current?.drop([Math.random(), Math.random()])}>
          Drop a pebble
        </button>
      </div>
    </>
  );
}

export const Press: Story = {
  name: 'Click to ripple',
  args: { amplitude: 0.07, frequency: 10, lighting: 0.8, segments: 128 },
  render: (args) => (
    <Tunable args={args} caption="Press the picture. Drops spread, overlap and die, and then the canvas draws nothing.">
      {(props) => <Pond {...props} />}
    </Tunable>
  ),
};

const inScene = (picture: ReactNode, alt: string, background: string, caption: ReactNode): Story => ({
  render: (args) => (
    <Tunable args={args} caption={caption}>
      {(props) => (
        <WebGLCanvas alt={alt} background={background} style={FRAME}>
          <Scene>
            <Camera fov={42.97} position={[0, 0, 2]} />
            <RippleMesh {...props} size={[1.5, 1.5]} rotation={[-57.3, 0, 0]}>
              {picture}
            </RippleMesh>
          </Scene>
        </WebGLCanvas>
      )}
    </Tunable>
  ),
});

export const Classic: Story = {
  ...inScene(
    video,
    clip.alt,
    'var(--surface)',
    <>
      In a <code>Scene</code>, the sheet has a size and a place before a camera.
    </>,
  ),
  name: 'In a scene',
  args: { lighting: 0 },
};

export const Wireframe: Story = {
  ...inScene(
    <GradientTexture colors={['#5ee7ff', '#a78bfa', '#ff8ad8']} />,
    'Rings spread across a wire grid',
    '#11131c',
    'The grid goes to the GPU once, and the vertex shader lifts each of its corners.',
  ),
  args: { wireframe: true, segments: 48, lighting: 0 },
};
