import type { Size } from '../../inputs.js';
import { blank, type Picture } from '../../reference/picture.js';

export type Triple = [number, number, number];

export interface Ball {
  center: Triple;
  radius: number;
  /** The number of the equirectangular picture that it wears. */
  skin: number;
}

export const FOV = 35;
export const ROUGHNESS = 0.8;
/** As amounts that make a white surface this bright. three.js counts π times as much for the same light. */
export const AMBIENT = 0.3;
export const SUN = 0.6;
export const SUN_POSITION: Triple = [-2, 3, 4];

const dot = (a: Triple, b: Triple) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const mix = (a: Triple, b: Triple, share: number) => a.map((part, axis) => part + b[axis]! * share) as Triple;
const unit = (a: Triple) => mix([0, 0, 0], a, 1 / Math.sqrt(dot(a, a)));
const toLinear = (level: number) => (level < 10.3 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4);
const toSrgb = (light: number) => 255 * (light < 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);

/** A matte surface with a faint gloss, through the toe of Khronos PBR Neutral. Nothing here reaches its shoulder. */
function shade(normal: Triple, skin: Picture): number[] {
  const column = Math.min(
    Math.floor((0.5 + Math.atan2(normal[0], normal[2]) / (2 * Math.PI)) * skin.width),
    skin.width - 1,
  );
  const row = Math.min(Math.floor((Math.acos(normal[1]) / Math.PI) * skin.height), skin.height - 1);
  const received = AMBIENT + SUN * Math.max(dot(normal, unit(SUN_POSITION)), 0);
  const light = [0, 1, 2].map(
    (channel) => received * (toLinear(skin.data[4 * (row * skin.width + column) + channel]!) + 0.02),
  );
  const least = Math.min(...light, 0.08);
  return light.map((part) => toSrgb(part - least + 6.25 * least * least));
}

/** Traces the balls on black from `eye` towards the origin, with four rays for each pixel. */
export function traceBalls(balls: readonly Ball[], skins: readonly Picture[], eye: Triple, size: Size): Picture {
  const [width, height] = [2 * size.width, 2 * size.height];
  const ahead = unit(mix([0, 0, 0], eye, -1));
  const right = unit([-ahead[2], 0, ahead[0]]);
  const up = unit(mix([0, 1, 0], ahead, -ahead[1]));
  const focal = height / 2 / Math.tan((FOV * Math.PI) / 360);
  const depths = new Float32Array(width * height).fill(Infinity);
  const colors = new Float32Array(3 * width * height);

  for (const { center, radius, skin } of balls) {
    const toCenter = mix(center, eye, -1);
    const scale = focal / dot(toCenter, ahead);
    const [x, y, reach] = [
      width / 2 + dot(toCenter, right) * scale,
      height / 2 - dot(toCenter, up) * scale,
      1.4 * radius * scale,
    ];
    for (let row = Math.max(Math.floor(y - reach), 0); row < Math.min(y + reach, height); row++) {
      for (let column = Math.max(Math.floor(x - reach), 0); column < Math.min(x + reach, width); column++) {
        const ray = unit(
          mix(mix(ahead, right, (column + 0.5 - width / 2) / focal), up, (height / 2 - row - 0.5) / focal),
        );
        const along = dot(ray, toCenter);
        const depth = along - Math.sqrt(radius * radius - dot(toCenter, toCenter) + along * along);
        if (!(depth < depths[row * width + column]!)) continue;
        depths[row * width + column] = depth;
        colors.set(shade(unit(mix(mix(eye, ray, depth), center, -1)), skins[skin]!), 3 * (row * width + column));
      }
    }
  }

  const picture = blank(size);
  colors.forEach((level, at) => {
    const sample = Math.floor(at / 3);
    picture.data[4 * (((sample / width) >> 1) * size.width + ((sample % width) >> 1)) + (at % 3)]! += level / 4;
  });
  return picture;
}
