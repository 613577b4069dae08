import { memo } from 'react';
import { WebGLCanvas } from 'undula';
import { DESIGN_WIDTH, Tag, type Look } from './look.js';
import { pictureOf } from './picture.js';
import type { Source } from './sources.js';

/** A still of `look`. Its lengths are doubled, so that dots and letters can be made out. */
export const Thumbnail = memo(function Thumbnail({ src, look }: { src: Source['still']; look: Look }) {
  return (
    <WebGLCanvas className="pg-thumbnail" designWidth={DESIGN_WIDTH / 2} dpr={2} time={1} inert>
      {pictureOf(new Tag('ImageTexture', { src }), look)}
    </WebGLCanvas>
  );
});
