import * as THREE from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { Camera, ModelMesh, Scene } from 'undula';
import { afterAll, expect, inject, test } from 'vitest';
import { GltfWriter, TRIANGLE } from '../../../test/gltf.js';
import { pixelsOf, type Pixels } from '../../../test/pixels.js';
import { coveredArea } from '../../../test/scenes.js';
import { show } from '../../../test/show.js';

const SIDE = 128;
const FOV = 35;
const renderer = new THREE.WebGLRenderer({ alpha: true, antialias: true });
renderer.setSize(SIDE, SIDE);
afterAll(() => renderer.forceContextLoss());

/** Points and lines have no silhouette, and three.js fans concave faces. */
const INCOMPARABLE = /MeshPrimitiveModes|testmixed|concave_polygon|wallhole/;
const samples = inject('dataFiles').filter((path) => /^models\/.*\.(glb|gltf|obj)$/.test(path));

function generatedModel(): string {
  const file = new GltfWriter();
  const attributes = { POSITION: file.accessor('VEC3', TRIANGLE, { min: [0, 0, 0], max: [1, 2, 0] }) };
  const child = file.node(
    { attributes },
    { rotation: [0, 0.2588, 0, 0.9659], scale: [-1, 0.7, 1], translation: [0, 0.3, 0.5] },
  );
  file.add('scenes', { nodes: [file.node({ attributes }, { children: [child], translation: [3, 1, 0] })] });
  return URL.createObjectURL(file.glb());
}

async function loadInThree(url: string): Promise<THREE.Object3D> {
  if (url.endsWith('.obj')) return new OBJLoader().loadAsync(url);
  // The Draco duck is checked against the duck that it was made from.
  const plain = url.replace('Duck-Draco/Duck.gltf', 'Duck/Duck.glb');
  return (await new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).loadAsync(plain)).scene;
}

async function drawInBoth(
  url: string,
  from = new THREE.Vector3(0.5, 0.35, 1),
): Promise<[ours: Pixels, theirs: Pixels]> {
  const model = await loadInThree(url);
  const { center, radius } = new THREE.Box3().setFromObject(model).getBoundingSphere(new THREE.Sphere());
  const camera = new THREE.PerspectiveCamera(FOV, 1, radius, 6 * radius);
  camera.position.copy(center).addScaledVector(from.normalize(), 3.4 * radius);
  camera.lookAt(center);
  // An OBJ file does not say which side of a face is its front.
  model.traverse(({ material }: any) => {
    if (url.endsWith('.obj')) for (const one of [material ?? []].flat()) one.side = THREE.DoubleSide;
  });
  renderer.render(model, camera);
  const theirs = pixelsOf(renderer.domElement, SIDE, SIDE);
  const view = await show(
    <Scene>
      <Camera fov={FOV} position={camera.position.toArray()} target={center.toArray()} />
      <ModelMesh src={url} />
    </Scene>,
    { width: SIDE, height: SIDE },
  );
  return [view.pixels, theirs];
}

test.each(['a generated model', ...samples.filter((path) => !INCOMPARABLE.test(path))])(
  'the silhouette of %s overlaps that of three.js',
  async (path) => {
    const [ours, theirs] = await drawInBoth(path.startsWith('models') ? `/data/${path}` : generatedModel());
    let [both, either] = [0, 0];
    for (let at = 3; at < ours.data.length; at += 4) {
      both += Math.min(ours.data[at], theirs.data[at]);
      either += Math.max(ours.data[at], theirs.data[at]);
    }
    expect(either / 255).toBeGreaterThan(300);
    expect(both / either).toBeGreaterThan(0.95);
  },
  60_000,
);

test('a concave OBJ face covers its own area, where three.js covers more', async () => {
  // An arrowhead of area 1 in a triangle of area 2, starting at a corner that cannot see all the others.
  const obj = 'v -1 0 0\nv 0 1 0\nv 1 0 0\nv 0 2 0\nf 1 2 3 4\n';
  const [ours, theirs] = await drawInBoth(`${URL.createObjectURL(new Blob([obj]))}#.obj`, new THREE.Vector3(0, 0, 1));
  expect(coveredArea(ours) / coveredArea(theirs)).toBeCloseTo(0.5, 1);
});
