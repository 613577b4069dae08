import { DoubleSide, NoBlending, ShaderMaterial, VideoTexture as ThreeVideoTexture } from 'three';
import { Camera, RippleMesh, Scene, VideoTexture } from 'undula';
import { loadVideo } from '../../inputs.js';
import { deviceSize, fasterThanPeers, NEAR_HAND_WRITTEN, NO_GARBAGE, type Job } from '../../job.js';
import { r3f } from '../../kits/r3f.js';
import { Box, undula } from '../../kits/undula.js';
import { decibelsBetween, pictureOf } from '../../reference/picture.js';
import { hand } from './hand.js';
import { rippled } from './reference.js';
import {
  amplitude,
  DISTANCE,
  FOV_DEGREES,
  FREQUENCY,
  GLSL_HEIGHT,
  radians,
  SEGMENTS,
  SIDE,
  TILT_DEGREES,
} from './sheet.js';

/** How much closer to the reference an outline must be than one that is not smoothed at all. */
const SMOOTHER_BY_DECIBELS = 2;

const undulaRipple = undula((stage, drive) => (
  <Box size={stage}>
    <Scene>
      <Camera fov={FOV_DEGREES} position={[0, 0, DISTANCE]} />
      <RippleMesh
        size={[SIDE, SIDE]}
        rotation={[TILT_DEGREES, 0, 0]}
        segments={SEGMENTS}
        lighting={0}
        frequency={FREQUENCY}
        speed={0}
        amplitude={drive(amplitude)}
      >
        <VideoTexture src={stage.sources[0]} fit="fill" playing={!stage.still} />
      </RippleMesh>
    </Scene>
  </Box>
));

const r3fRipple = r3f(
  async ({ sources, still }) => {
    const texture = new ThreeVideoTexture(await loadVideo(sources[0], !still));
    texture.needsUpdate = true;
    const uniforms = { source: { value: texture }, amplitude: { value: 0 } };
    const material = new ShaderMaterial({
      uniforms,
      vertexShader: /* glsl */ `uniform float amplitude;
      varying vec2 point;
      void main() {
        point = uv;
        vec2 place = position.xy;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(place, ${GLSL_HEIGHT}, 1.0);
      }`,
      fragmentShader: /* glsl */ `uniform sampler2D source;
      varying vec2 point;
      void main() { gl_FragColor = texture2D(source, point); }`,
      side: DoubleSide,
      blending: NoBlending,
      depthTest: false,
    });
    const scene = (
      <mesh material={material} rotation={[radians(TILT_DEGREES), 0, 0]}>
        <planeGeometry args={[SIDE, SIDE, SEGMENTS, SEGMENTS]} />
      </mesh>
    );
    return { scene, update: (phase) => void (uniforms.amplitude.value = amplitude(phase)) };
  },
  { gl: { antialias: true, depth: false, stencil: false }, camera: { fov: FOV_DEGREES, position: [0, 0, DISTANCE] } },
);

export default [
  {
    name: 'ripple',
    title: 'Classic ripple on video, smooth edges',
    order: 50,
    sources: async ({ clip }) => [clip],
    async expect(stage, phase) {
      const video = await loadVideo(stage.sources[0], false);
      const frame = pictureOf(video, { width: video.videoWidth, height: video.videoHeight });
      const { picture, coverage } = rippled(frame, amplitude(phase), deviceSize(stage), 3);
      const jagged = rippled(frame, amplitude(phase), deviceSize(stage), 1).picture;
      const onOutline = (x: number, y: number) => Math.abs(coverage[y * picture.width + x]! - 0.5) < 0.4;
      const smoothEnough = decibelsBetween(jagged, picture, onOutline) + SMOOTHER_BY_DECIBELS;
      return [
        { what: 'picture', picture, minDecibels: 33 },
        { what: 'outline', picture, minDecibels: smoothEnough, includes: onOutline },
      ];
    },
    contenders: {
      ...undulaRipple,
      r3f: r3fRipple,
      hand,
    },
    targets: [fasterThanPeers(1.8), NEAR_HAND_WRITTEN, NO_GARBAGE],
  },
] satisfies Job[];
