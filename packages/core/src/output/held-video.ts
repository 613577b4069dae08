import type { Behaviour } from '../tree/definition.js';
import type { PictureNode } from '../tree/node.js';

/** By name, so that an export of images does not bring the code for videos. */
export const isVideo = ({ definition }: PictureNode): boolean => definition.name === 'VideoTexture';

/** A video's own player, in which a file follows the clock, whatever it does in the preview. */
export function heldVideo(node: PictureNode): Behaviour {
  const player = node.definition.create(node);
  return {
    ...player,
    sync() {
      const { values } = node;
      if (!values.stream && !values.element) Object.assign(values, { playing: undefined });
      player.sync?.();
    },
  };
}
