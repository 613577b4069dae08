import { Node } from 'gl-react';
import { Surface } from 'gl-react-dom';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
// gl-react-dom registers its image loader with an older registry than the one that gl-react 6 reads.
import 'webgltexture-loader-dom';
import type { Contender, Stage, Update } from '../job.js';
import { leanContext } from './raw.js';

export interface Step {
  /** A fragment shader that reads the varying `uv`, and the step before it as `source`. */
  frag: string;
  uniforms: (phase: number) => Record<string, unknown>;
  /** Keeps its last picture, for a uniform to read. */
  backbuffering?: boolean;
}

const REPLACE = { src: 'one', dst: 'zero' };

/** One `<Node>` for each step, nested as gl-react composes them, with no clearing and no blending. */
export function glReact(build: (stage: Stage) => Step[]): Contender {
  return async (stage) => {
    const { root, width, height, pixelRatio, sources, peerSampling } = stage;
    const steps = build(stage).map(({ frag, ...step }) => ({ shader: { frag }, ...step }));
    const sampling = { source: { interpolation: peerSampling } };
    const attributes = leanContext(stage);
    const reactRoot = createRoot(root);
    const chain = (phase: number) =>
      steps.reduce<ReactNode>(
        (source, { shader, uniforms, backbuffering }, index) => (
          <Node
            shader={shader}
            uniforms={{ ...uniforms(phase), source: source ?? sources[0] }}
            uniformsOptions={sampling}
            blendFunc={REPLACE}
            backbuffering={backbuffering}
            clear={null}
            sync={index === steps.length - 1}
          />
        ),
        null,
      );
    let onLoad = () => {};
    const loaded = new Promise<void>((resolve) => (onLoad = resolve));
    const update: Update = (phase) =>
      flushSync(() =>
        reactRoot.render(
          <Surface {...{ width, height, pixelRatio, onLoad }} preload={sources} webglContextAttributes={attributes}>
            {chain(phase)}
          </Surface>,
        ),
      );
    update(0);
    await loaded;
    update(0);
    return update;
  };
}
