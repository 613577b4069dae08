'use client';

import { modelDefinition, type ModelInfo, type ModelProgress, type ModelSchema } from '../../../core/src/index.js';
import { FILL, FILL_WITH_MEDIA } from '../canvas/styles.js';
import { withDefinition, type SchemaProps } from '../define/component.js';
import { Slot } from '../define/slot.js';
import { usePicture } from '../define/use-picture.js';
import type { MeshProps } from './define-mesh.js';

export interface ModelMeshProps extends SchemaProps<ModelSchema>, MeshProps {
  /** The URL of an image that stands in until the model is drawn, and wherever it cannot be. */
  poster?: string;
  /** Runs as the model and its companion files download. */
  onProgress?(progress: ModelProgress): void;
  /** Runs once the model is whole. */
  onLoad?(info: ModelInfo): void;
}

const POSTER = { ...FILL_WITH_MEDIA, objectFit: 'contain' } as const;

/** A glTF, GLB or OBJ model. Children take the place of its base colour textures. */
export const ModelMesh = /* @__PURE__ */ withDefinition(modelDefinition, function ModelMesh(props: ModelMeshProps) {
  const { poster, loading, children } = props;
  const [, twin] = usePicture<HTMLDivElement>(modelDefinition, props, FILL);
  return (
    <div {...twin}>
      <div style={poster ? { opacity: 0 } : undefined}>{children}</div>
      {Object.entries(modelDefinition.props).map(([name, { type }]) => {
        const picture = type === 'picture' && props[name as 'normalMap'];
        return (
          picture && (
            <Slot key={name} name={name}>
              {picture}
            </Slot>
          )
        );
      })}
      {poster && <img src={poster} loading={loading} alt="" decoding="async" style={POSTER} />}
    </div>
  );
});
