import type { Point, Vector } from '../props/schema.js';
import type { PictureNode } from '../tree/node.js';

/** The place on a shape or a mesh that is drawn under the pointer. */
export interface Hit {
  /** The point of its child picture, from 0 to 1 from the top left. */
  readonly uv: Point;
  /** For a mesh, in scene units. For a shape, in lengths from the top left of the picture, with z = 0. */
  readonly point: Vector;
  /** The way that the surface faces there. For a shape it is `[0, 0, 1]`. */
  readonly normal: Vector;
  /** Its `name` prop, or the name of the part of a model. */
  readonly name: string;
}

/** A test that answers for several nodes, as a scene's does for its meshes, says which `node` was hit. */
export type FoundHit = Hit & { readonly node?: PictureNode };

/** What a node draws at a point of its own picture. It may answer later, as a read from the GPU must. */
export type HitTest = (point: Point) => FoundHit | undefined | Promise<FoundHit | undefined>;

/** The nodes under the pointer, from the innermost outwards, each with the hit that it is told of. */
export type HitPath = Map<PictureNode, Hit>;

/** Whether its children's picture is worn, and so lies somewhere other than in its own box. */
export const wearsChildren = (node: PictureNode): boolean =>
  node.definition.role === 'mesh' || !!node.behaviour.childBox;

/** The topmost hit among the children of `parent`, with the hits inside the picture that it wears. */
export async function hitPath(
  parent: PictureNode,
  point: Point,
  tests: ReadonlyMap<PictureNode, HitTest>,
): Promise<HitPath> {
  const waiting = [...parent.children];
  for (let node; (node = waiting.pop());) {
    if (!node.attached || node.props.pointerEvents === 'none') continue;
    const answer = node.activity === 'on' ? tests.get(node)?.(point) : undefined;
    const found = answer instanceof Promise ? await answer : answer;
    if (found) {
      const { node: target = node, ...hit } = found;
      const path = await hitPath(target, hit.uv, tests);
      for (let at: PictureNode | undefined = target; at && at !== parent; at = at.parent) path.set(at, hit);
      return path;
    }
    if (!wearsChildren(node)) for (const child of node.children) waiting.push(child);
  }
  return new Map();
}
