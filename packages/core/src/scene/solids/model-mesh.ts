import { Problem } from '../../errors.js';
import type { Bounds, ModelSource } from '../../models/model.js';
import { checkProp } from '../../props/check.js';
import { equal } from '../../props/equal.js';
import type { Rgba } from '../../props/schema.js';
import { CROSS_ORIGIN_PROP } from '../../sources/cross-origin.js';
import type { Behaviour, Definition } from '../../tree/definition.js';
import type { PictureNode } from '../../tree/node.js';
import { mayHaveNewTheme, readCssColor } from './css-colors.js';
import { FORM } from './material.js';
import { convertMaterial, dressPart, type MaterialChanges } from './model-material.js';
import { borrowModel, type ReadyModel } from './model-store.js';
import { Solid } from './solid.js';
import { MATERIAL_PROPS, solidBehaviour, SURFACE_PROPS, type SurfaceSchema } from './surface.js';

/** What `onLoad` is told of a model. */
export interface ModelInfo {
  /** The names that `variant` takes. */
  readonly variants: readonly string[];
  /** The names that `materials` takes. */
  readonly materials: readonly string[];
  /** The names of its parts, as pointer events give them. */
  readonly parts: readonly string[];
  /** In its own units. */
  readonly bounds: Bounds;
  /** How many triangles it draws. */
  readonly triangleCount: number;
}

const POINT_SIZE = 3;

const ownProps = {
  /** A glTF, GLB or OBJ file: a URL, a File or Blob, or a list of the model and its companion files. */
  src: { type: 'data', parse: (src: ModelSource | null) => (src instanceof URL ? src.href : src || undefined) },
  /** The name of one of the file's material variants. */
  variant: { type: 'data', parse: (name: string | null) => name || undefined },
  /** Changes to the file's materials, by their names. */
  materials: { type: 'data', parse: (changes: Readonly<Record<string, MaterialChanges>>) => changes },
  /** `lazy` waits until the canvas is near the viewport. */
  loading: { type: 'enum', options: ['eager', 'lazy'], default: 'eager' },
  /** Whether a request to another origin carries cookies. */
  crossOrigin: CROSS_ORIGIN_PROP,
} as const;

export type ModelSchema = typeof ownProps & SurfaceSchema;

const namesOf = (things: readonly { name: string }[]) => [...new Set(things.map(({ name }) => name))].filter(Boolean);

function modelBehaviour(node: PictureNode<ModelSchema>): Behaviour {
  const { values, stage } = node;
  const plain = node as PictureNode;
  let request: { src: unknown; release(): void } | undefined;
  /** It stays until its successor is whole. */
  let shown: { model: ReadyModel; release(): void } | undefined;
  let changes = new Map<string, MaterialChanges<Rgba>>();
  let changesOf: unknown;
  const complaints = new Set<string>();
  const refused = new Set<unknown>();

  function show(next: typeof shown, status: 'ready' | 'failed'): void {
    shown?.release();
    shown = next;
    changesOf = undefined;
    complaints.clear();
    refused.clear();
    behaviour.remake();
    node.setStatus(status);
    node.touch();
  }

  function load(src: ModelSource): void {
    const loan = borrowModel(
      src,
      values.crossOrigin,
      (progress) => request?.src === src && node.emit('onProgress', progress),
    );
    const own = (request = { src, release: loan.release });
    loan.model.then(
      (model) => {
        if (request !== own) return;
        own.release = () => {};
        show({ model, release: loan.release }, 'ready');
        for (const problem of model.problems) node.report(problem);
        const { variants, bounds, triangleCount } = model;
        const info = {
          variants,
          materials: namesOf(model.materials),
          parts: namesOf(model.parts),
          bounds,
          triangleCount,
        };
        node.emit('onLoad', info satisfies ModelInfo);
      },
      (problem) => {
        if (request !== own) return;
        show(undefined, 'failed');
        node.report(problem);
      },
    );
  }

  function checkName(prop: string, name: string, names: readonly string[]): void {
    const reason = `${prop} names "${name}", but the model has ${names.length ? `only ${names.join(', ')}` : 'none'}`;
    // While another model loads, the name may be meant for that one.
    if (names.includes(name) || complaints.has(reason) || node.status !== 'ready') return;
    complaints.add(reason);
    node.report(new Problem('invalid-prop', reason));
  }

  function readChanges(model: ReadyModel): void {
    const color = (css?: string) => (css === undefined ? css : readCssColor(plain, 'a colour in materials', css));
    const share = (value?: number) =>
      checkProp('a number in materials', { type: 'number', min: 0, max: 1 }, value) as number;
    const read: typeof changes = new Map();
    changesOf = values.materials;
    for (const [name, given] of Object.entries(values.materials ?? {})) {
      checkName('materials', name, namesOf(model.materials));
      if (refused.has(given)) continue;
      const isRead = node.guard(() => {
        const numbers = {
          roughness: share(given.roughness),
          metalness: share(given.metalness),
          opacity: share(given.opacity),
        };
        return read.set(name, { ...numbers, color: color(given.color), emissive: color(given.emissive) });
      });
      if (!isRead) refused.add(given);
    }
    if (!equal([...read], [...changes])) node.markChanged();
    changes = read;
  }

  function make(): Solid[] {
    const { model } = shown ?? {};
    if (!model) return [];
    if (values.variant) checkName('variant', values.variant, model.variants);
    const converted = new Map(model.materials.map((source) => [source, convertMaterial(source, model, values)]));
    const drawn = model.parts.filter(({ geometry: { bounds } }) => bounds.min[0] <= bounds.max[0]);
    return drawn.map(({ name, geometry, material, variants, matrix, bounds }) => {
      const source = variants?.get(values.variant as string) ?? material;
      const solid = new Solid(plain, geometry, converted.get(source) ?? convertMaterial(source, model, values), () => {
        dressPart(solid, source, changes.get(source.name));
        solid.data[FORM] = POINT_SIZE * node.box.pixelRatio;
      });
      solid.name = name;
      solid.nodeBounds = bounds;
      solid.local.set(matrix);
      return solid;
    });
  }

  const behaviour = solidBehaviour(plain, {
    reads: [...MATERIAL_PROPS, 'variant'],
    make,
    aspect: () => 1,
  });
  return {
    ...behaviour,
    start: () => () => {
      request?.release();
      request = undefined;
      show(undefined, 'ready');
    },
    sync() {
      const { src, loading } = values;
      if (!node.attached || (request && equal(request.src, src))) return;
      request?.release();
      request = src ? undefined : { src, release() {} };
      if (!src) return show(undefined, 'ready');
      node.setStatus(shown ? 'waiting' : 'loading');
      if (loading === 'eager' || stage.isNear) load(src);
    },
    shape() {
      if (shown && (changesOf !== values.materials || mayHaveNewTheme(plain))) readChanges(shown.model);
      return behaviour.shape();
    },
  };
}

export const modelDefinition: Definition<ModelSchema> = {
  name: 'ModelMesh',
  role: 'mesh',
  props: /* @__PURE__ */ Object.assign({}, ownProps, SURFACE_PROPS),
  create: modelBehaviour,
};
