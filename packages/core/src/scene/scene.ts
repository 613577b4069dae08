import type { MemberDefinition } from './members.js';

/** A scene only marks out a space. The meshes in it bring the code that draws them. */
export const sceneDefinition: MemberDefinition<Record<never, never>> = {
  name: 'Scene',
  role: 'scene',
  part: 'scene',
  props: {},
  create: () => ({ plan: ({ input }) => input }),
};
