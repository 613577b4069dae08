import { allOf, listen, windowOf, type Cleanup } from '../events.js';
import type { Stage } from './stage.js';

/** The element whose pointer and focus the picture follows. */
export const eventSourceOf = ({ root, facade }: Stage): HTMLElement =>
  (root.props.eventSource as { current: HTMLElement | null } | undefined)?.current ?? facade.root;

/**
 * Has `watch` listen to that element, and to each that takes its place. Nothing tells when a ref changes, so it is
 * looked at as input passes the window, which is in time for the new element's listeners to hear that input.
 */
export function followEventSource(stage: Stage, watch: (source: HTMLElement) => Cleanup): Cleanup {
  let source = eventSourceOf(stage);
  let stop = watch(source);
  const look = () => {
    if (source === eventSourceOf(stage)) return;
    stop();
    stop = watch((source = eventSourceOf(stage)));
  };
  const input = 'pointerover pointermove pointerdown focusin scroll';
  return allOf(listen(windowOf(stage.facade.root), input, look, { capture: true }), () => stop());
}
