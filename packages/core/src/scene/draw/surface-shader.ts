import { SRGB } from '../../glsl/srgb.js';
import { TRIANGLES } from '../../models/geometry.js';
import type { Fixture } from '../fixtures/fixture.js';
import type { Batch } from '../script.js';
import type { TextureMap } from '../solids/material.js';
import { OPAQUE } from '../solids/clarity.js';
import { LIGHT_HELPERS, lightAt, QUICK_SRGB, TONE_MAP } from './light-glsl.js';
import { BASE_COLOR, FACING, PAINT, SHADE, VARYINGS, VERTEX_INPUTS, vertexMain } from './surface-glsl.js';

export const HEADER = `#version 300 es
${
  /* glsl */ `
precision highp float;
precision highp int;
precision highp sampler2DShadow;
const float PI = 3.141592653589793;
`
}
`;

/** What surfaces are drawn for. With `fixtures`, it is to be seen. */
export interface Purpose {
  readonly fixtures?: readonly Fixture[];
  /** The fragment shader's outputs and `main`, which calls `baseColor()` and then `leaveHoles()`. */
  readonly fragment?: string;
  /** Declarations for both stages, and statements that end the vertex shader. */
  readonly varyings?: string;
  readonly vertex?: string;
  readonly needsNormals?: boolean;
}

const COLOR_MAPS = ['baseMap', 'emissiveMap'];

/** `read_NAME(uv)` gives straight alpha, with colours in the space that the shader works in. */
function mapReader(name: string, { owner }: TextureMap, isOpaque: boolean): string {
  // Where a picture of normals is clear, the surface is level.
  const level = name === 'normalMap' ? 'texel+=1e-5*vec4(.5,.5,1,1);' : '';
  const straight = owner && !(isOpaque && name === 'baseMap') ? `${level}texel.rgb/=max(texel.a,1e-6);` : '';
  const decoded = owner && COLOR_MAPS.includes(name) ? 'texel.rgb=fromSrgb(texel.rgb);' : '';
  const opaque = !owner && name === 'emissiveMap' ? 'texel.a=1.;' : '';
  return `vec4 read_${name}(vec2 uv){vec4 texel=texture(${name},uv);${straight}${decoded}${opaque}return texel;}`;
}

/** The two shaders that draw a batch for a purpose. `clarity` is that of its colours and pictures. */
export function surfaceShader(batch: Batch, clarity: number, purpose: Purpose): [vertex: string, fragment: string] {
  const { geometry, material } = batch;
  const { shading, displacement, extras = {}, alphaMode } = material;
  const { fixtures, fragment = PAINT, varyings = '', vertex = '' } = purpose;
  const hasFaces = geometry.mode >= TRIANGLES && !material.wireframe;
  const hasNormals = !!geometry.normals && (shading !== 'flat' || !hasFaces);
  // As in glTF, points and lines with no normals take no light, but still give off their own.
  const glows = !!fixtures && shading !== 'unlit';
  const lit = glows && (hasNormals || hasFaces);
  const perVertex = lit && hasNormals && shading === 'vertex';
  const needsColor = !!fixtures || clarity !== OPAQUE || alphaMode === 'MASK';
  // Off a face, only tangents can say which way a map's slopes run.
  const hasRelief = lit && (hasFaces || !!geometry.tangents);
  const uses = { baseMap: needsColor, emissiveMap: glows, normalMap: hasRelief, bumpMap: lit && hasFaces };
  const isUsed = (name: string) => uses[name as keyof typeof uses] ?? (lit && name.endsWith('Map'));
  const maps = Object.entries(batch.maps).filter(([name]) => isUsed(name) && !displacement?.pictures.includes(name));
  const { baseMap, normalMap } = batch.maps;
  // Colours that start as sRGB and meet no light stay so.
  const inSrgb = !glows && (!baseMap || !!baseMap.owner) && (!geometry.colors || !!geometry.srgbColors);

  const switches = {
    LIT: lit,
    GLOWS: glows,
    PER_VERTEX: perVertex,
    NORMALS: hasNormals && (lit || purpose.needsNormals),
    TANGENTS: lit && hasNormals && geometry.tangents && normalMap && !normalMap.owner,
    COLORS: needsColor && geometry.colors,
    SRGB_COLORS: geometry.srgbColors,
    IN_SRGB: inSrgb,
    POINTS: !geometry.mode,
    BACK_FACES: material.side !== 'front' && hasFaces,
    DISPLACED: displacement,
    BLENDS: clarity !== OPAQUE && alphaMode !== 'OPAQUE',
    // What is faint neither casts a shadow nor takes the pointer.
    [`HOLES ${fixtures ? 0.004 : 0.25}`]: clarity !== OPAQUE,
    ...Object.fromEntries([...maps.map(([name]) => name), ...Object.keys(extras)].map((name) => [`HAS_${name}`, true])),
  };
  const defines = Object.keys(switches).filter((name) => switches[name as 'LIT']);
  const givenUv = (uvSet = 0) => `uv${geometry.secondUvs ? uvSet : 0}`;
  defines.push(`WORN_UV ${givenUv(material.layout?.uvSet)}`);
  const head = (varying: string, jitter: string) =>
    HEADER +
    [...defines, `VARYING ${varying}`, `JITTER ${jitter}`, `fromSrgb(rgb) ${inSrgb ? '(rgb)' : 'toLinear(rgb)'}`]
      .map((line) => `#define ${line}\n`)
      .join('') +
    `${lit ? QUICK_SRGB : SRGB}\n${VARYINGS}\n${varyings}\n` +
    maps.map(([name]) => `VARYING vec2 ${name}Uv;`).join('');
  const join = (part: 'helpers' | 'light') => fixtures?.map((fixture) => fixture[part] ?? '').join('\n') ?? '';
  const lighting = `${join('helpers')}\n${lightAt(join('light'))}`;

  const uvOf = (name: string, { uvSet, transform }: TextureMap) => {
    const given = givenUv(uvSet);
    return `${name}Uv=${transform ? `(${name}Transform*vec3(${given},1)).xy` : given};`;
  };
  return [
    [
      head('out', '0.0'),
      VERTEX_INPUTS,
      ...maps.map(([name]) => `uniform mat3 ${name}Transform;`),
      perVertex ? LIGHT_HELPERS + lighting : '',
      displacement?.glsl(batch.maps) ?? '',
      vertexMain(displacement?.deform ?? geometry.deform ?? '', maps.map((map) => uvOf(...map)).join('') + vertex),
    ].join('\n'),
    [
      head('in', 'fract(52.9829189*fract(dot(gl_FragCoord.xy,vec2(.06711056,.00583715))))'),
      ...maps.map(([name, map]) => `uniform sampler2D ${name};${mapReader(name, map, clarity === OPAQUE)}`),
      BASE_COLOR,
      FACING,
      lit ? [LIGHT_HELPERS, perVertex ? '' : lighting, TONE_MAP, SHADE].join('\n') : '',
      fragment,
    ].join('\n'),
  ];
}
