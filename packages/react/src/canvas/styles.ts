import type { CSSProperties } from 'react';

export const FILL: CSSProperties = { position: 'absolute', inset: 0 };

/** The same for an image or a video, which resets such as Tailwind's would otherwise resize. */
export const FILL_WITH_MEDIA: CSSProperties = { ...FILL, width: '100%', height: '100%', maxWidth: 'none', margin: 0 };
