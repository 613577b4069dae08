import type { ReactNode } from 'react';
import { SLOT_ATTRIBUTE } from '../../../core/src/index.js';
import { FILL } from '../canvas/styles.js';

/** Holds the picture of the prop `name`. It is unseen but laid out, so that a lazy image in it still loads. */
export function Slot({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div {...{ [SLOT_ATTRIBUTE]: name }} style={{ ...FILL, opacity: 0 }}>
      {children}
    </div>
  );
}
