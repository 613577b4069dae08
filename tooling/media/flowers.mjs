// A cut-out, a green-screen clip and a stereo pair, all from one photograph of blue flowers on dark leaves.
import { TURN, loadPicture, sampler } from './picture.mjs';
import { FPS, convert, paint, words } from './tools.mjs';

const CUTOUT = { width: 600, height: 400, left: 1705, top: 1105 };

/** The dark centres of the flowers in the cut-out, which the matte would otherwise take for leaves. */
const FLOWER_CENTRES = [
  [127, 226],
  [251, 166],
  [416, 213],
  [522, 300],
  [541, 286],
];

/** A bright bud that is not part of the cluster. */
const STRAY_BUD = [192, 357];

const drawPatch = ([x, y]) => ['-draw', `circle ${x},${y} ${x + 17},${y}`];

/** Saves the nearest cluster with straight alpha. Petals are bright in red or blue, and the leaves in neither. */
export function saveCutout(photograph, ...outputArgs) {
  const { width, height, left, top } = CUTOUT;
  const cluster = [photograph, words(`-crop ${width}x${height}+${left}+${top} +repage`)];
  const matte = [
    words(`-channel R -evaluate multiply 1.35 -channel RB -separate +channel -evaluate-sequence max
      -blur 0x1.2 -threshold 54% -fill white`),
    FLOWER_CENTRES.map(drawPatch),
    ['-fill', 'black', drawPatch(STRAY_BUD)],
    words('-morphology Open Disk:2.5 -blur 0x1.6'),
  ];
  // The petals' colour is spread outwards along the rim, or the leaves behind would leave a dark fringe.
  const spread = words('+clone -morphology DilateIntensity Disk:3 -blur 0x1');
  const rim = words('-clone 0 -morphology Erode Disk:3 -negate');
  convert(
    ['(', cluster, matte, ')'],
    ['(', cluster, ')', '(', spread, ')', '(', rim, ')'],
    words('( -clone 1-3 -alpha off -composite ) ( -clone 0 -level 45%,92% ) -delete 0-3'),
    words('-alpha off -compose CopyOpacity -composite'),
    outputArgs,
  );
}

const SCREEN_GREEN = [28, 190, 72];

/** The light on the cloth: a hot spot, dim corners and soft folds. */
function screenLight(u, v) {
  const hotSpot = Math.exp(-3 * ((u - 0.38) ** 2 + 0.6 * (v - 0.3) ** 2));
  return 0.68 + 0.38 * hotSpot + 0.025 * Math.sin(21 * u + 3 * v + 2 * Math.sin(8 * u));
}

export function greenScreenClip(cutoutFile) {
  const width = 640;
  const height = 360;
  const count = 3 * FPS;
  const scale = 0.68;
  const subject = sampler(loadPicture(cutoutFile, CUTOUT.width, CUTOUT.height));

  function drawFrame(index) {
    const phase = (TURN * index) / count;
    const tilt = 0.14 * Math.cos(phase);
    const cos = Math.cos(tilt) / scale;
    const sin = Math.sin(tilt) / scale;
    const centreX = width / 2 + 55 * Math.sin(phase);
    const centreY = height / 2 + 10 * Math.sin(2 * phase);
    return paint(width, height, (x, y) => {
      const dx = x - centreX;
      const dy = y - centreY;
      const color = subject(0.5 + (dx * cos + dy * sin) / CUTOUT.width, 0.5 + (dy * cos - dx * sin) / CUTOUT.height);
      const alpha = color[3] / 255;
      const light = screenLight(x / width, y / height);
      return SCREEN_GREEN.map((green, channel) => color[channel] * alpha + green * light * (1 - alpha));
    });
  }

  return { width, height, count, drawFrame };
}

/** The left and the right eye's view. Brighter flowers count as nearer; the blurred leaves stretch unseen behind. */
export function stereoPair(photograph) {
  const width = 640;
  const height = 426;
  const parallax = 0.008;
  // The shifted views must stay inside the photograph.
  const span = 1 - 2 * parallax;
  const sample = sampler(loadPicture(photograph, 2 * width, 2 * height));
  const toNearness = words(`-resize ${width} -channel B -separate +channel -level 25%,85%
    -morphology Dilate Disk:14 -blur 0x7`);
  const nearness = sampler(loadPicture(photograph, width, height, toNearness));

  return [1, -1].map((direction) => {
    const pixels = paint(width, height, (x, y) => {
      const u = 0.5 + ((x + 0.5) / width - 0.5) * span;
      const v = 0.5 + ((y + 0.5) / height - 0.5) * span;
      return sample(u - direction * parallax * (nearness(u, v)[0] / 127.5 - 1), v);
    });
    return { width, height, pixels };
  });
}
