import { advance, Canvas, useFrame, type CanvasProps } from '@react-three/fiber';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import * as THREE from 'three';
import { loadImage } from '../inputs.js';
import type { Contender, Stage, Update } from '../job.js';

export interface Content {
  /** What goes inside the `<Canvas>`. */
  scene: ReactNode;
  /** DOM to put before it. */
  page?: ReactNode;
  /** Sets uniforms directly, as react-three-fiber's guide advises, with no React render. */
  update: Update;
}

export async function loadTexture(url: string, sampling: Stage['peerSampling']) {
  const filter = sampling === 'nearest' ? THREE.NearestFilter : THREE.LinearFilter;
  const tuned = { minFilter: filter, magFilter: filter, generateMipmaps: false, needsUpdate: true };
  return Object.assign(new THREE.Texture(await loadImage(url)), tuned);
}

const TRIANGLE = new THREE.BufferGeometry().setFromPoints([
  new THREE.Vector3(-1, -1, 0),
  new THREE.Vector3(3, -1, 0),
  new THREE.Vector3(-1, 3, 0),
]);

/** A triangle over the whole view. `fragmentShader` reads the varying `uv`, and the texture as `source`. */
export function screenObject(texture: THREE.Texture, fragmentShader: string, uniforms: Record<string, THREE.IUniform>) {
  const material = new THREE.RawShaderMaterial({
    vertexShader: /* glsl */ `attribute vec3 position;
    varying vec2 uv;
    void main() {
      uv = position.xy * 0.5 + 0.5;
      gl_Position = vec4(position, 1.0);
    }`,
    fragmentShader,
    uniforms: { ...uniforms, source: { value: texture } },
    blending: THREE.NoBlending,
    depthTest: false,
    depthWrite: false,
  });
  return Object.assign(new THREE.Mesh(TRIANGLE, material), { frustumCulled: false });
}

export const screenMesh = (...parts: Parameters<typeof screenObject>) => <primitive object={screenObject(...parts)} />;

function OnFrame({ call }: { call: () => void }) {
  useFrame(call);
  return null;
}

/** The canvas mounts while the content loads. Suspense would hold the first frame back by React's 300 ms throttle. */
export function r3f(load: (stage: Stage) => Promise<Content>, canvasProps: CanvasProps = {}): Contender {
  return async (stage) => {
    const root = createRoot(stage.root);
    const render = (page: ReactNode, scene: ReactNode) =>
      root.render(
        <>
          {page}
          <Canvas
            frameloop="demand"
            flat
            linear
            dpr={stage.pixelRatio}
            gl={{ antialias: false, alpha: !!stage.transparent, depth: false, stencil: false }}
            style={{ position: 'fixed', inset: 0 }}
            {...canvasProps}
          >
            {scene}
          </Canvas>
        </>,
      );
    render(null, null);
    const { page, scene, update } = await load(stage);
    update(0);
    await new Promise<void>((resolve) =>
      render(
        page,
        <>
          {scene}
          <OnFrame call={() => resolve()} />
        </>,
      ),
    );
    return (phase) => {
      update(phase);
      advance(performance.now());
    };
  };
}
