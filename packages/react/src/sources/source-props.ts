import type { PictureProps } from '../define/component.js';

/** The props of every source that loads. */
export interface SourceProps extends PictureProps {
  /** With `height`, gives the canvas its aspect ratio before the source has loaded. */
  width?: number;
  /** With `width`, gives the canvas its aspect ratio before the source has loaded. */
  height?: number;
  /** Runs when it has loaded. */
  onLoad?(): void;
}
