import { Sprite, Texture } from 'pixi.js';
import { CircleShape } from 'undula';
import { context2d, photoAtCanvasSize, type Size } from '../../inputs.js';
import type { Contender } from '../../job.js';
import { pixiScene } from '../../kits/pixi.js';
import { float, link, openContext } from '../../kits/raw.js';
import { Box, undula } from '../../kits/undula.js';
import { painted, type Paper, type Variety } from './variety.js';

const RADIUS = 16;
/** Room for the smooth rim. */
const REACH = RADIUS + 1;

const DISCS = Array.from({ length: 500 }, (_, index) => {
  const rgb = [0, 2, 4].map((lag) => Math.round(160 + 90 * Math.sin(index + lag)));
  return {
    rgb,
    color: `rgb(${rgb})`,
    x: ({ width }: Size, phase: number) => width * ((index * 0.618034) % 1) + 60 * Math.sin(index) * phase,
    y: ({ height }: Size) => height * ((index * 0.754878) % 1),
  };
});

function paintDisc(paper: Paper, x: number, y: number, color: string) {
  paper.fillStyle = color;
  paper.beginPath();
  paper.arc(x, y, RADIUS, 0, 2 * Math.PI);
  paper.fill();
}

/** Tinted sprites of one disc, which make one batch and need no MSAA. */
const pixiDiscs = pixiScene((stage, [photo], { stage: container }) => {
  photo!.visible = false;
  const side = 2 * REACH * stage.pixelRatio;
  const paper = context2d({ width: side, height: side });
  paper.scale(stage.pixelRatio, stage.pixelRatio);
  paintDisc(paper, REACH, REACH, 'white');
  const texture = Texture.from({ resource: paper.canvas, resolution: stage.pixelRatio });
  const sprites = DISCS.map(({ color, y }) =>
    container.addChild(new Sprite({ texture, tint: color, anchor: 0.5, y: y(stage) })),
  );
  return (phase) => sprites.forEach((sprite, index) => (sprite.x = DISCS[index]!.x(stage, phase)));
});

/** One instanced draw, with the rim smoothed by its distance. */
const hand: Contender = async (stage) => {
  const gl = openContext(stage);
  link(
    gl,
    /* glsl */ `layout(location = 0) in vec2 center;
    layout(location = 1) in vec3 rgb;
    out vec2 offset;
    flat out vec3 fill;
    void main() {
      offset = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * ${float(REACH)};
      fill = rgb / 255.0;
      gl_Position = vec4((center + offset) / vec2(${stage.width / 2}, ${-stage.height / 2}) + vec2(-1, 1), 0, 1);
    }`,
    /* glsl */ `in vec2 offset;
    flat in vec3 fill;
    out vec4 color;
    void main() {
      color = vec4(fill, 1) * clamp((${float(RADIUS)} - length(offset)) * ${float(stage.pixelRatio)} + 0.5, 0.0, 1.0);
    }`,
  );
  const floatsEach = 5;
  const data = new Float32Array(DISCS.flatMap(({ y, rgb }) => [0, y(stage), ...rgb]));
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  for (const [location, size, first] of [
    [0, 2, 0],
    [1, 3, 2],
  ] as const) {
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(
      location,
      size,
      gl.FLOAT,
      false,
      floatsEach * data.BYTES_PER_ELEMENT,
      first * data.BYTES_PER_ELEMENT,
    );
    gl.vertexAttribDivisor(location, 1);
  }
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  const update = (phase: number) => {
    DISCS.forEach(({ x }, index) => (data[floatsEach * index] = x(stage, phase)));
    gl.bufferData(gl.ARRAY_BUFFER, data, gl.DYNAMIC_DRAW);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, DISCS.length);
  };
  update(0);
  return update;
};

export const shapesJob: Variety = {
  name: 'shapes',
  title: '500 moving discs, each a component',
  sources: photoAtCanvasSize,
  expect: painted(32, (paper, stage, phase) =>
    DISCS.forEach(({ x, y, color }) => paintDisc(paper, x(stage, phase), y(stage), color)),
  ),
  contenders: {
    ...undula((stage, drive) => (
      <Box size={stage}>
        {DISCS.map(({ x, y, color }, index) => (
          <CircleShape key={index} x={drive((phase) => x(stage, phase))} y={y(stage)} radius={RADIUS} color={color} />
        ))}
      </Box>
    )),
    pixi: pixiDiscs,
    hand,
  },
};
