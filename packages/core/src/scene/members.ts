import type { Schema } from '../props/schema.js';
import type { Definition } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';

/** What a node is to the space that it stands in. A `fixture` is a light, an environment or a floor. */
export type Part = 'scene' | 'group' | 'mesh' | 'camera' | 'orbit' | 'fixture' | 'hotspot';

export interface MemberDefinition<S extends Schema = Schema> extends Definition<S> {
  readonly part: Part;
}

export function partOf({ definition }: PictureNode): Part | undefined {
  return definition.role === 'mesh' ? 'mesh' : (definition as Partial<MemberDefinition>).part;
}

/** Whose space `node` stands in: a scene's, that of the mesh whose picture it is part of, or else the canvas's. */
export function spaceOwnerOf(node: PictureNode): PictureNode {
  let owner = node.parent ?? node;
  while (owner.parent && partOf(owner) !== 'scene' && partOf(owner) !== 'mesh') owner = owner.parent;
  return owner;
}

/** The tree makes a new list of nodes whenever anything moves, so that list dates the answer. */
const rosters = /* @__PURE__ */ new WeakMap<object, Map<PictureNode, PictureNode[]>>();

/** All that stand in the same space as `node`, in document order. It is the same array until the tree changes. */
export function membersAround(node: PictureNode): readonly PictureNode[] {
  const { nodes } = node.stage.tree;
  let roster = rosters.get(nodes);
  if (!roster) {
    rosters.set(nodes, (roster = new Map()));
    for (const member of nodes) {
      if (!partOf(member) || partOf(member) === 'scene') continue;
      const owner = spaceOwnerOf(member);
      if (!roster.get(owner)?.push(member)) roster.set(owner, [member]);
    }
  }
  return roster.get(spaceOwnerOf(node)) ?? [];
}
