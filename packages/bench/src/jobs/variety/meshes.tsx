import { EffectComposer } from '@react-three/postprocessing';
import { ToneMappingEffect, ToneMappingMode } from 'postprocessing';
import * as THREE from 'three';
import { AmbientLight, Camera, DirectionalLight, ImageTexture, PlaneMesh, Scene, SphereMesh } from 'undula';
import { generated, photoAtCanvasSize } from '../../inputs.js';
import { deviceSize } from '../../job.js';
import { effectsOf, elementsOf } from '../../kits/chain.js';
import { loadTexture, r3f } from '../../kits/r3f.js';
import { applied, brightness, saturate, vignette } from '../../kits/steps.js';
import { Box, undula } from '../../kits/undula.js';
import { loadPicture } from '../../reference/picture.js';
import { AMBIENT, FOV, ROUGHNESS, SUN, SUN_POSITION, traceBalls } from '../scenes/balls.js';
import { CLUSTER } from '../scenes/model.js';
import { bandedSkin, eyeAt } from '../scenes/orbits.js';
import { painted, type Variety } from './variety.js';

const turn = (phase: number) => 0.1 + 0.3 * phase;

/** The photo keeps its size in pixels, so that no way of shrinking it affects the picture. */
const plane: Variety = {
  name: 'plane',
  title: 'A photo on a turning, unlit plane',
  sources: photoAtCanvasSize,
  expect: painted(32, (paper, { width, height }, phase, [photo]) => {
    paper.imageSmoothingQuality = 'low';
    paper.translate(width / 2, height / 2);
    paper.rotate(-turn(phase));
    paper.drawImage(photo!, -width / 2, -height / 2, width, height);
  }),
  contenders: {
    ...undula((stage, drive) => (
      <Box size={stage}>
        <Scene>
          <Camera orthographic span={1} position={[0, 0, 2]} />
          <PlaneMesh
            size={[stage.width / stage.height, 1]}
            shading="unlit"
            rotation={drive((phase): [number, number, number] => [0, 0, THREE.MathUtils.radToDeg(turn(phase))])}
          >
            <ImageTexture src={stage.sources[0]} />
          </PlaneMesh>
        </Scene>
      </Box>
    )),
    r3f: r3f(
      async ({ sources, width, height }) => {
        const material = new THREE.MeshBasicMaterial({
          map: await loadTexture(sources[0], 'linear'),
          depthTest: false,
        });
        const mesh = new THREE.Mesh(new THREE.PlaneGeometry(width, height), material);
        return { scene: <primitive object={mesh} />, update: (phase) => void (mesh.rotation.z = turn(phase)) };
      },
      { orthographic: true, gl: { antialias: true, alpha: false, depth: false, stencil: false } },
    ),
  },
};

const LOOK = [brightness(1.2), saturate(1.4), vignette(0.6, 0.1, 0.8)];
const SKIN_HUE = 20;

const camera = new THREE.PerspectiveCamera(FOV, 1, 1, 20);

const r3fGradedScene = r3f(
  async (stage) => {
    const map = Object.assign(await new THREE.TextureLoader().loadAsync(stage.sources[0]), {
      colorSpace: THREE.SRGBColorSpace,
    });
    const material = new THREE.MeshStandardMaterial({ map, roughness: ROUGHNESS });
    const geometry = new THREE.SphereGeometry(1, 48, 24);
    const look = effectsOf(LOOK, stage).effects.map((effect) =>
      Object.assign(effect, { inputColorSpace: THREE.SRGBColorSpace }),
    );
    // three.js leaves tone mapping to an effect when it draws into a buffer.
    const effects = [new ToneMappingEffect({ mode: ToneMappingMode.NEUTRAL }), ...look];
    const scene = (
      <>
        <ambientLight intensity={AMBIENT * Math.PI} />
        <directionalLight intensity={SUN * Math.PI} position={SUN_POSITION} />
        {CLUSTER.map(({ center, radius }, index) => (
          <mesh key={index} {...{ geometry, material }} position={center} scale={radius} />
        ))}
        <EffectComposer multisampling={4} frameBufferType={THREE.UnsignedByteType}>
          {effects.map((effect, index) => (
            <primitive key={index} object={effect} />
          ))}
        </EffectComposer>
      </>
    );
    return { scene, update: (phase) => (camera.position.set(...eyeAt(phase)), camera.lookAt(0, 0, 0)) };
  },
  { camera, linear: false },
);

const gradedScene: Variety = {
  name: 'graded-scene',
  title: 'Three colour filters on an orbit of seven lit spheres',
  sources: async () => [await generated(`skin-${SKIN_HUE}`, () => bandedSkin(SKIN_HUE))],
  async expect(stage, phase) {
    const scene = traceBalls(CLUSTER, [await loadPicture(stage.sources[0])], eyeAt(phase), deviceSize(stage));
    return [{ what: 'picture', picture: applied(scene, LOOK, phase), minDecibels: 32 }];
  },
  contenders: {
    ...undula((stage, drive) => (
      <Box size={stage}>
        <Scene>
          <Camera fov={FOV} position={drive(eyeAt)} />
          <AmbientLight intensity={AMBIENT} />
          <DirectionalLight intensity={SUN} position={SUN_POSITION} />
          {CLUSTER.map(({ center, radius }, index) => (
            <SphereMesh key={index} position={center} radius={radius} roughness={ROUGHNESS}>
              <ImageTexture src={stage.sources[0]} />
            </SphereMesh>
          ))}
        </Scene>
        {elementsOf(LOOK, drive)}
      </Box>
    )),
    r3f: r3fGradedScene,
  },
};

export const meshJobs = [plane, gradedScene];
