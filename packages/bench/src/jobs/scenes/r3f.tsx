import type { CanvasProps } from '@react-three/fiber';
import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { r3f } from '../../kits/r3f.js';
import { AMBIENT, FOV, ROUGHNESS, SUN, SUN_POSITION } from './balls.js';
import { eyeAt, planetAt, PLANETS, PLANETS_EYE } from './orbits.js';

const lights = (
  <>
    <ambientLight intensity={AMBIENT * Math.PI} />
    <directionalLight intensity={SUN * Math.PI} position={SUN_POSITION} />
  </>
);

/** The same four samples and the same tone mapping as Undula's. */
const litCanvas = (camera: CanvasProps['camera']): CanvasProps => ({
  camera,
  flat: false,
  linear: false,
  gl: { antialias: true, alpha: false, stencil: false, toneMapping: THREE.NeutralToneMapping },
});

async function skinMaterial(url: string) {
  const map = Object.assign(await new THREE.TextureLoader().loadAsync(url), { colorSpace: THREE.SRGBColorSpace });
  return new THREE.MeshStandardMaterial({ map, roughness: ROUGHNESS });
}

/** The planets share one geometry and four materials, and are moved with no React render. */
export const r3fPlanets = /* @__PURE__ */ r3f(
  async ({ sources }) => {
    const materials = await Promise.all(sources.map(skinMaterial));
    // The fewest facets that keep the nearest planets round.
    const geometry = new THREE.SphereGeometry(1, 24, 12);
    const meshes: (THREE.Mesh | null)[] = [];
    const planets = PLANETS.map((index) => {
      const { center, radius, skin } = planetAt(index, 0);
      const ref = (mesh: THREE.Mesh | null) => void (meshes[index] = mesh);
      return <mesh key={index} {...{ ref, geometry }} material={materials[skin]} position={center} scale={radius} />;
    });
    return {
      scene: (
        <>
          {lights}
          {planets}
        </>
      ),
      update: (phase) => meshes.forEach((mesh, index) => mesh?.position.set(...planetAt(index, phase).center)),
    };
  },
  litCanvas({ fov: FOV, position: PLANETS_EYE }),
);

const camera = new THREE.PerspectiveCamera(FOV, 1, 1, 20);

export const r3fModel = r3f(
  async ({ sources }) => ({
    scene: (
      <>
        {lights}
        <primitive object={(await new GLTFLoader().loadAsync(sources[0])).scene} />
      </>
    ),
    update(phase) {
      camera.position.set(...eyeAt(phase));
      camera.lookAt(0, 0, 0);
    },
  }),
  litCanvas(camera),
);
