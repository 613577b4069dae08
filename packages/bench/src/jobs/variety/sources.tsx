import { Texture as PixiTexture } from 'pixi.js';
import { CanvasTexture as ThreeCanvasTexture, LinearFilter, LinearMipmapLinearFilter, Texture } from 'three';
import { BrightnessFilter, CanvasTexture, FlipbookTexture, GradientTexture, ImageTexture } from 'undula';
import { largePhoto, photoAtCanvasSize, type Size } from '../../inputs.js';
import { deviceSize, type Contender, type Stage } from '../../job.js';
import { pixi, pixiScene } from '../../kits/pixi.js';
import { loadTexture, r3f, screenMesh } from '../../kits/r3f.js';
import { byHand, createPass, imageTexture, openContext } from '../../kits/raw.js';
import { DIM_SHADER, fragmentShader } from '../../kits/shaders.js';
import { Box, undula, withReactProps } from '../../kits/undula.js';
import { painted, photos, type Paper, type Variety } from './variety.js';

const COPY = /* glsl */ `color = texture(source, uv);`;

const level = (phase: number) => 0.6 + 0.4 * phase;

const handOnLargePhoto: Contender = async (stage) => {
  const { width: resizeWidth, height: resizeHeight } = deviceSize(stage);
  const options = { resizeWidth, resizeHeight, resizeQuality: 'high', imageOrientation: 'flipY' } as const;
  const loading = fetch(stage.sources[0]).then(async (response) => createImageBitmap(await response.blob(), options));
  const gl = openContext(stage);
  const dim = createPass(gl, /* glsl */ `color = vec4(texture(source, uv).rgb * value, 1.0);`);
  const photo = imageTexture(gl, await loading, 'NEAREST');
  dim(photo, null, level(0));
  return (phase) => dim(photo, null, level(phase));
};

const shrunk: Variety = {
  name: 'shrunk',
  title: 'A 33-megapixel photo in a box of 640×360, dimmed',
  viewport: { width: 640, height: 360 },
  sources: largePhoto,
  // Good ways of shrinking a picture differ a little.
  expect: painted(28, (paper, { width, height }, phase, [photo]) => {
    paper.globalAlpha = level(phase);
    paper.drawImage(photo!, 0, 0, width, height);
  }),
  contenders: {
    ...undula((stage, drive) => (
      <Box size={stage}>
        <ImageTexture src={stage.sources[0]} />
        <BrightnessFilter amount={drive(level)} />
      </Box>
    )),
    // Without mipmaps it would sparkle.
    r3f: r3f(async ({ sources }) => {
      const texture = Object.assign(await loadTexture(sources[0], 'linear'), {
        generateMipmaps: true,
        minFilter: LinearMipmapLinearFilter,
      });
      const uniforms = { level: { value: 1 } };
      return {
        scene: screenMesh(texture, DIM_SHADER, uniforms),
        update: (phase) => void (uniforms.level.value = level(phase)),
      };
    }),
    hand: handOnLargePhoto,
  },
  targets: [
    {
      label: 'best peer ÷ Undula, to the first frame',
      metric: 'firstFrameMs',
      value: { who: 'best peer' },
      over: { who: 'undula' },
    },
  ],
};

const BARS = 24;
const UPSIDE_DOWN = /* glsl */ `vec2(uv.x, 1.0 - uv.y)`;

function paintChart(paper: Paper, { width, height }: Size, phase: number) {
  paper.fillStyle = '#123';
  paper.fillRect(0, 0, width, height);
  for (let bar = 0; bar < BARS; bar++) {
    paper.fillStyle = `hsl(${bar * 15} 70% 60%)`;
    const top = Math.round(height * (0.5 + 0.4 * Math.sin(bar + 4 * phase)));
    paper.fillRect(Math.round((bar * width) / BARS), top, Math.round((0.8 * width) / BARS), height);
  }
}

/** It is uploaded as it is held, premultiplied and top row first, which halves the cost. */
function chartCanvas(stage: Stage) {
  const canvas = Object.assign(document.createElement('canvas'), deviceSize(stage));
  const paper = canvas.getContext('2d')!;
  paper.scale(stage.pixelRatio, stage.pixelRatio);
  return { canvas, paint: (phase: number) => paintChart(paper, stage, phase) };
}

const chart: Variety = {
  name: 'canvas',
  title: 'A chart painted on a 2D canvas for each frame',
  sources: photoAtCanvasSize,
  expect: painted(45, paintChart),
  contenders: {
    undula: withReactProps((stage, drive) => {
      const phase = Number(drive((value) => value));
      return (
        <Box size={stage}>
          <CanvasTexture draw={(paper) => paintChart(paper, stage, phase)} />
        </Box>
      );
    }),
    r3f: r3f(async (stage) => {
      const { canvas, paint } = chartCanvas(stage);
      const texture = Object.assign(new ThreeCanvasTexture(canvas), {
        generateMipmaps: false,
        premultiplyAlpha: true,
        flipY: false,
        minFilter: LinearFilter,
      });
      return {
        scene: screenMesh(texture, fragmentShader('', `gl_FragColor = texture2D(source, ${UPSIDE_DOWN});`), {}),
        update: (phase) => (paint(phase), void (texture.needsUpdate = true)),
      };
    }),
    pixi: pixi((stage, sprite) => {
      const { canvas, paint } = chartCanvas(stage);
      sprite.texture = PixiTexture.from(canvas);
      return { filters: [], update: (phase) => (paint(phase), sprite.texture.source.update()) };
    }),
    hand: byHand('NEAREST', (gl, texture, stage) => {
      const { canvas, paint } = chartCanvas(stage);
      const copy = createPass(gl, `color = texture(source, ${UPSIDE_DOWN});`);
      gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
      return (phase) => {
        paint(phase);
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
        copy(texture, null);
      };
    }),
  },
};

const PAGES = 4;
/** It turns on nearly every frame. */
const pageAt = (phase: number) => Math.floor(phase * 90) % PAGES;

const flipbook: Variety = {
  name: 'flipbook',
  title: 'A flipbook of four photos',
  sources: photos(PAGES),
  expect: painted(45, (paper, { width, height }, phase, pages) =>
    paper.drawImage(pages[pageAt(phase)]!, 0, 0, width, height),
  ),
  contenders: {
    ...undula((stage, drive) => (
      <Box size={stage}>
        <FlipbookTexture frames={stage.sources} frame={drive(pageAt)} />
      </Box>
    )),
    pixi: pixiScene(
      (_stage, sprites) => (phase) => sprites.forEach((sprite, page) => (sprite.visible = page === pageAt(phase))),
    ),
    hand: byHand('NEAREST', (gl, first, _stage, others) => {
      const [copy, pages] = [createPass(gl, COPY), [first, ...others]];
      return (phase) => copy(pages[pageAt(phase)]!, null);
    }),
  },
};

const RAMP = ['#2b1a78', '#c2389b', '#ffb36b'];
const RAMP_VALUES = RAMP.map((hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255));
const RAMP_GLSL = /* glsl */ `float at = 2.0 * dot(uv - 0.5, along);
vec4 shade = vec4(mix(middle, at < 0.0 ? first : last, abs(at)), 1.0);`;

const degrees = (phase: number) => 100 + 60 * phase;

/** The direction of a CSS gradient with y up, and the length of its line. */
function gradientLine({ width, height }: Size, phase: number) {
  const [x, y] = [Math.sin((degrees(phase) * Math.PI) / 180), Math.cos((degrees(phase) * Math.PI) / 180)];
  return { x, y, span: Math.abs(x) * width + Math.abs(y) * height };
}

function gradientValues(size: Size, phase: number) {
  const { x, y, span } = gradientLine(size, phase);
  const [first, middle, last] = RAMP_VALUES;
  return { first, middle, last, along: [(x * size.width) / span, (y * size.height) / span] };
}

const GRADIENT_SHADER = fragmentShader(
  'uniform vec3 first, middle, last; uniform vec2 along;',
  `${RAMP_GLSL} gl_FragColor = shade;`,
);

const gradient: Variety = {
  name: 'gradient',
  title: 'A turning gradient of three colours, which only Undula dithers',
  sources: photoAtCanvasSize,
  expect: painted(42, (paper, stage, phase) => {
    const { x, y, span } = gradientLine(stage, phase);
    const end = (side: number) => [(stage.width + side * x * span) / 2, (stage.height - side * y * span) / 2] as const;
    const fill = paper.createLinearGradient(...end(-1), ...end(1));
    RAMP.forEach((color, index) => fill.addColorStop(index / 2, color));
    paper.fillStyle = fill;
    paper.fillRect(0, 0, stage.width, stage.height);
  }),
  contenders: {
    ...undula((stage, drive) => (
      <Box size={stage}>
        <GradientTexture colors={RAMP} angle={drive(degrees)} />
      </Box>
    )),
    r3f: r3f(async (stage) => {
      const uniforms = Object.fromEntries(
        Object.entries(gradientValues(stage, 0)).map(([name, value]) => [name, { value }]),
      );
      return {
        scene: screenMesh(new Texture(), GRADIENT_SHADER, uniforms),
        update: (phase) => void (uniforms.along!.value = gradientValues(stage, phase).along),
      };
    }),
    hand: byHand('NEAREST', (gl, photo, { width, height }) => {
      const [first, middle, last] = RAMP_VALUES.map((values) => `vec3(${values})`);
      const pass = createPass(
        gl,
        /* glsl */ `const vec3 first = ${first}, middle = ${middle}, last = ${last};
        vec2 along = vec2(sin(value), cos(value)) * vec2(${width}, ${height});
        along /= abs(along.x) + abs(along.y);
        ${RAMP_GLSL}
        color = shade;`,
      );
      return (phase) => pass(photo, null, (degrees(phase) * Math.PI) / 180);
    }),
  },
};

export const sourceJobs = [shrunk, chart, flipbook, gradient];
