import type { Facade } from '../page/facade.js';

/** The overlay's own content takes an event, as it would over any element. Its bare box does not. */
export const isOnPicture = ({ target }: Event, { root, picture }: Facade): boolean =>
  target === root || (target as Element).parentElement === root || picture.contains(target as Node);
