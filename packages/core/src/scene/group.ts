import { POSE_PROPS } from '../mesh/mesh-props.js';
import type { MemberDefinition } from './members.js';
import type { PoseSchema } from './pose.js';
import { joinSceneSteps } from './scene-step.js';

export const groupDefinition: MemberDefinition<PoseSchema> = {
  name: 'Group',
  role: 'scene',
  part: 'group',
  props: POSE_PROPS,
  create: () => ({ plan: ({ input }) => input, compose: joinSceneSteps }),
};
