import { upkeep } from '../../on-demand.js';
import { checkProp } from '../../props/check.js';
import type { Rgba } from '../../props/schema.js';
import type { PictureNode } from '../../tree/node.js';

/** A CSS colour that lies inside the data of the prop `name`. It is clear until the code for colours loads. */
export function readCssColor({ stage }: PictureNode, name: string, color: unknown): Rgba {
  const checked = checkProp(name, { type: 'color' }, color ?? NaN) as string;
  return stage.need(upkeep)?.readColor(stage, checked) ?? [0, 0, 0, 0];
}

/** Whether CSS colours may mean something else in this update than they did. */
export const mayHaveNewTheme = ({ stage }: PictureNode): boolean => !!stage.mayHaveNewTheme;
