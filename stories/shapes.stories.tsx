import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { CircleShape, GroupShape, ImageTexture, PolygonShape, RectShape, WebGLCanvas, type Frame } from 'undula';
import { FRAME } from './kit/effect-story.js';
import { dunes, flowers, lake } from './media/index.js';

export default { title: 'Shapes' } satisfies Meta;

const NIGHT = ['#0d0b24', '#1b1147', '#0b2540', '#090b1c'];
const WARM = ['#ffd166', '#ff7a59', '#f72585', '#ff9e57'];
const COOL = ['#7bf1e0', '#4895ef', '#7b4dff', '#4cc9f0'];

/** Corners around [0, 0], whose distances from it take turns. */
const ring = (count: number, ...radii: number[]) =>
  Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count;
    const radius = radii[i % radii.length] ?? 0;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });

const sway =
  (degrees: number, speed: number, offset = 0) =>
  ({ time }: Frame) =>
    offset + degrees * Math.sin(speed * time);

/** Shapes take a colour for each corner or any picture, and groups carry them. Nothing here renders React again. */
export const InMotion: StoryObj = {
  name: 'Gradient and textured shapes in motion',
  render: () => (
    <WebGLCanvas alt="Photographs cut to shapes, among turning stars and discs" designWidth={960} style={FRAME}>
      <RectShape colors={NIGHT} />

      <GroupShape translate={[480, 270]}>
        <GroupShape rotate={({ time }) => -4 * time}>
          {ring(72, 205).map(([x, y], i) => (
            <CircleShape key={i} x={x} y={y} radius={1.5} color="#ffffff59" />
          ))}
        </GroupShape>
        <CircleShape
          x={0}
          y={0}
          radius={156}
          colors={[...WARM.slice(0, 3), '#7b4dff', '#4cc9f0']}
          rotate={({ time }) => 40 * time}
        />
        <CircleShape x={0} y={0} radius={148}>
          <ImageTexture src={lake.src} />
        </CircleShape>
        <GroupShape rotate={({ time }) => 35 + 18 * time}>
          <GroupShape translate={[0, -205]} rotate={({ time }) => 70 * time}>
            <PolygonShape points={ring(10, 36, 16)} colors={['#ff7a59', '#ffe8a3']} />
            <CircleShape x={50} y={0} radius={6} color="#ffe8a3" />
          </GroupShape>
          <CircleShape x={0} y={205} radius={24} colors={COOL.slice(0, 3)} />
        </GroupShape>
      </GroupShape>

      <GroupShape translate={[140, 190]} rotate={sway(4, 0.8, -8)}>
        <RectShape x={-80} y={-105} width={160} height={210} radius={22} rotate={-9} colors={WARM} />
        <RectShape x={-80} y={-105} width={160} height={210} radius={22}>
          <ImageTexture src={dunes.src} />
        </RectShape>
      </GroupShape>
      {[0, 1, 2, 3, 4, 5].map((i) => (
        <RectShape
          key={i}
          x={68 + 26 * i}
          y={({ time }) => 410 - 26 * Math.sin(2 * time + i)}
          width={16}
          height={({ time }) => 64 + 26 * Math.sin(2 * time + i)}
          radius={8}
          colors={['#7bf1e0', '#7bf1e0', '#7b4dff', '#7b4dff']}
        />
      ))}

      <PolygonShape
        points={ring(3, 70)}
        translate={[822, 145]}
        rotate={sway(14, 0.7, 12)}
        colors={['#ffd166', '#f72585', '#4cc9f0']}
      />
      <GroupShape translate={[822, 380]} rotate={({ time }) => 6 * time}>
        <PolygonShape points={ring(24, 104, 88)} colors={['#7bf1e0', '#4895ef']} />
        <PolygonShape points={ring(24, 97, 82)}>
          <ImageTexture src={flowers.src} />
        </PolygonShape>
      </GroupShape>
    </WebGLCanvas>
  ),
};

const TILES = Array.from({ length: 19 * 13 }, (_, i) => {
  const row = Math.floor(i / 19);
  return [(i % 19) * 54 + (row % 2) * 27 - 20, row * 47] as const;
});
const HEXAGON = ring(6, 28);

function Honeycomb() {
  const [hovered, setHovered] = useState('');
  const [lit, setLit] = useState(['85', '86', '103', '105', '123', '124']);
  const toggle = (name: string) => setLit(lit.includes(name) ? lit.filter((other) => other !== name) : [...lit, name]);
  return (
    <WebGLCanvas alt="A honeycomb whose cells light up when clicked" designWidth={960} style={FRAME}>
      <RectShape colors={NIGHT} />
      <GroupShape
        onPointerMove={({ name }) => setHovered(name)}
        onPointerLeave={() => setHovered('')}
        onClick={({ name }) => toggle(name)}
      >
        {TILES.map((place, i) => (
          <PolygonShape
            key={i}
            name={`${i}`}
            points={HEXAGON}
            translate={place}
            scale={hovered === `${i}` ? 1.12 : 1}
            color={lit.includes(`${i}`) ? '#ffc857' : `hsl(${270 - place[0] / 14} 70% ${24 + place[1] / 36}%)`}
            ease={0.2}
          />
        ))}
      </GroupShape>
    </WebGLCanvas>
  );
}

export const Pointer: StoryObj = {
  render: () => (
    <div className="stack">
      <Honeycomb />
      <p className="caption">
        Point at a cell, or press it. One handler serves them all, and one draw call draws them.
      </p>
    </div>
  ),
};
