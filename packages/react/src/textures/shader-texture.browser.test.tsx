import { fireEvent } from '@testing-library/react';
import {
  ChromaticFilter,
  ColorTexture,
  ImageTexture,
  InvertFilter,
  Layer,
  ShaderTexture,
  VignetteFilter,
} from 'undula';
import { describe, expect, it } from 'vitest';
import { expectAsleep } from '../../../../test/asleep.js';
import { probeGl } from '../../../../test/gl-probe.js';
import { makePixels, maxDifference, pixelAt, urlOf } from '../../../../test/pixels.js';
import { draw, frames, show, until } from '../../../../test/show.js';

const shader = (color: string, before = '') =>
  `${before}\nvoid mainImage(out vec4 fragColor, in vec2 fragCoord) {\n  fragColor = ${color};\n}`;
const GREEN = [0, 255, 0, 255];
const passes = (condition: string, before?: string) =>
  shader(`${condition} ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1)`, before);
const colorOf = async (code: string, options = {}) => pixelAt(await draw(<ShaderTexture code={code} />, options), 9, 9);

describe('inputs', () => {
  const COORDINATES = shader(
    'vec4(fragCoord.x - 0.5, gl_FragCoord.y - 0.5, 100.0 + 50.0 * dFdy(fragCoord.y), 0) / 255.0',
  );

  it('counts pixels from the bottom left, on screen and in a target, and ignores alpha', async () => {
    const wanted = makePixels(128, 96, (x, y) => [x, 95 - y, 150]);
    const direct = <ShaderTexture code={COORDINATES} />;
    expect(maxDifference(await draw(direct, { dpr: 2 }), wanted)).toBe(0);
    expect(
      maxDifference(await draw(<ChromaticFilter distance={1e-6}>{direct}</ChromaticFilter>, { dpr: 2 }), wanted),
    ).toBe(0);
  });

  it('gives the time, the frame, the size and the date', async () => {
    const now = new Date();
    const conditions = [
      'iTime == 2.5 && iFrame == 150 && abs(iTimeDelta * iFrameRate - 1.0) < 1e-5',
      'iResolution == vec3(64, 48, 1) && iMouse == vec4(0) && iChannelResolution[2] == vec3(0)',
      `iDate.xyz == vec3(${now.getFullYear()}, ${now.getMonth()}, ${now.getDate()})`,
      `abs(iDate.w - ${now.getHours() * 3600 + now.getMinutes() * 60}.0) < 120.0`,
    ];
    expect(await colorOf(passes(conditions.join(' && ')), { time: 2.5 })).toEqual(GREEN);
  });

  it('keeps iTime precise after a day', async () => {
    const code = shader('vec4(fract(iTime) * 10.0)');
    expect(Math.abs((await colorOf(code, { time: 86400.02 }))[0] - 51)).toBeLessThan(2);
  });

  it('follows a drag as Shadertoy does, and then sleeps', async () => {
    const code = shader('vec4(iMouse.xy, 100.0 + iMouse.z, 0) / 255.0');
    const view = await show(<ShaderTexture code={code} />);
    const { left, top } = view.root.getBoundingClientRect();
    const reaches = async (type: 'pointerDown' | 'pointerMove' | 'pointerUp', x: number, y: number, color: string) =>
      until(() => {
        fireEvent[type](view.root, { clientX: left + x, clientY: top + y });
        return `${pixelAt(view.pixels, 1, 1).slice(0, 3)}` === color;
      });
    await reaches('pointerDown', 10, 8, '10,40,110');
    await reaches('pointerMove', 30, 18, '30,30,110');
    await reaches('pointerUp', 30, 18, '30,30,90');
    fireEvent.pointerMove(view.root, { clientX: left + 50, clientY: top + 5 });
    await expectAsleep(view);
    expect(pixelAt(view.pixels, 1, 1)).toEqual([30, 30, 90, 255]);
  });

  it('runs while it reads the time', async () => {
    const view = await show(<ShaderTexture code={passes('iFrame > 3')} />);
    await until(() => pixelAt(view.pixels, 1, 1)[1] === 255);
  });
});

describe('channels', () => {
  const PHOTO = makePixels(64, 48, (x, y) => [4 * x, 5 * y, 77, x < 32 ? 255 : 128]);
  const photo = <ImageTexture src={urlOf(PHOTO)} />;

  it.each([
    'texture(iChannel0, fragCoord / iResolution.xy)',
    'texture(iChannel0, fragCoord / iChannelResolution[0].xy + vec2(3, -1))',
    'texelFetch(iChannel0, ivec2(fragCoord), 0)',
    'look(iChannel0, fragCoord)',
  ])('shows a picture upright through %s', async (color) => {
    const look = 'vec4 look(sampler2D map, vec2 at) { return textureLod(map, at / vec2(textureSize(map, 0)), 0.0); }';
    const drawn = await draw(<ShaderTexture transparent code={shader(color, look)} iChannel0={photo} />);
    expect(maxDifference(drawn, PHOTO)).toBeLessThan(2);
  });

  it('keeps the channels apart, and does not redraw a still one', async () => {
    const read = (index: number) => `texture(iChannel${index}, vec2(iTime)).r`;
    const view = await show(
      <ShaderTexture
        code={shader(`vec4(${read(1)}, ${read(2)}, ${read(3)}, 1)`)}
        iChannel1={<ColorTexture color="#400" />}
        iChannel3={<ShaderTexture code={shader('vec4(0.8)')} />}
      />,
    );
    const probe = probeGl();
    const before = view.draws;
    await frames(3);
    expect(pixelAt(view.pixels, 5, 5)).toEqual([68, 0, 204, 255]);
    expect(probe.draws).toBe(view.draws - before);
  });
});

describe('pasted code', () => {
  it.each(
    Object.entries({
      'a BOM, CRLF and a continued macro': `\ufeff${passes('TWO == 2', '#define TWO 1 + \\\n 1')}`.replaceAll(
        '\n',
        '\r\n',
      ),
      'hard spaces and foreign comments': passes('true', '// \u00e9\u65e5 `${"\n/* ; } */').replaceAll(
        '  ',
        '\u00a0\t',
      ),
      'a comment inside a macro': passes('TWO == 2', '#define TWO 1 /* a\nb */ + 1'),
      'the names that effects have': passes(
        'size + time + speed + resolution.x + source(uv).x + PI == 9.0',
        '#define PI 4.0\nfloat size = 1., time = 1., speed = 1.; vec2 resolution = vec2(1), uv = vec2(1);\n' +
          'vec2 source(vec2 p) { return p; }',
      ),
      'macros over built-ins and inputs': passes(
        'pow(-2.0, 2.0) > 3.9 && iTime == 1.0',
        '#define pow(a, b) pow(abs(a), b)\n#define iTime (iTime + 1.0)',
      ),
      'structs, arrays and conditions': passes(
        'Ball(2.0).size == sizes[1] && AA == 2',
        '#if HW_PERFORMANCE == 0\n#define AA 1\n#else\n#define AA 2\n#endif\n' +
          'struct Ball { float size; }; const float[] sizes = float[](1., 2.);',
      ),
      'the header that Shadertoy shows': passes(
        'iResolution.z == 1.0',
        '#version 300 es\n#ifdef GL_ES\nprecision mediump float;\n#endif\nuniform highp vec3 iResolution; // size\n' +
          'uniform vec3 iChannelResolution[4];\nuniform samplerXX iChannel0..3;',
      ),
      'a macro that wraps mainImage, as for antialiasing': shader(
        'vec4(1, 0, 0, 1)',
        '#define mainImage inner(out vec4 o, vec2 u); \\\n' +
          'void mainImage(out vec4 o, vec2 u) { inner(o, u); o = o.grba; } void inner',
      ),
      'an st_assert of its own': passes('st_assert(true)', 'bool st_assert(bool holds) { return holds; }'),
      'mainImage as a macro': '#define mainImage(o, u) o = vec4(0, 1, 0, 1) // the end',
    }),
  )('runs with %s', async (_, code) => expect(await colorOf(code)).toEqual(GREEN));

  it('paints a pixel in the colour of its highest failed st_assert', async () => {
    const code = `void mainImage(out vec4 color, vec2 at) {
      st_assert(at.x < 3.0, 3); st_assert(at.x < 1.0); st_assert(at.x < 2.0, 1); st_assert(at.y < 47.0, 2);
      color = vec4(1);
    }`;
    const drawn = await draw(<ShaderTexture code={code} />);
    const colors = [0, 1, 2, 3].map((x) => pixelAt(drawn, x, 9)).concat([pixelAt(drawn, 0, 0)]);
    expect(colors.map(String)).toEqual([
      '255,255,255,255',
      '255,0,0,255',
      '0,255,0,255',
      '255,255,0,255',
      '0,0,255,255',
    ]);
  });

  it('keeps its macros and variables from the filters that fuse with it', async () => {
    const variables = '#define L length\nconst float floor = 1., distance = L(floor); vec2 sign;';
    const code = shader('vec4(color)', `${variables}\n#define color distance, 0, 1, 1\n#define uv 3\n#define mix(a) a`);
    const probe = probeGl();
    const view = await show(
      <InvertFilter amount={1}>
        <ShaderTexture code={code} />
        <VignetteFilter inner={2} />
      </InvertFilter>,
    );
    expect(view.errors).toEqual([]);
    expect([pixelAt(view.pixels, 1, 1), probe.draws / view.draws]).toEqual([GREEN, 1]);
  });

  it('shares a picture with another shader of the same names', async () => {
    const drawn = await draw(
      <Layer mask={<ShaderTexture code={shader('vec4(1)')} />}>
        <ShaderTexture code={passes('true')} />
      </Layer>,
    );
    expect(pixelAt(drawn, 1, 1)).toEqual(GREEN);
  });

  it('leaves a discarded pixel transparent', async () => {
    expect(await colorOf(shader('vec4(1); if (fragCoord.x < 20.0) discard'))).toEqual([0, 0, 0, 0]);
  });
});

describe('mistakes', () => {
  const GOOD = passes('true');

  it.each([
    [
      shader('vec4(shade)', '\ufeff#version 300 es\n/* a\nb */\n#define A \\\n 1').replaceAll('\n', '\r\n'),
      /line 7 .*'shade'/,
    ],
    [shader('vec4(size)'), /line 3 .*'size'/],
    ['\n\nvoid main() {}', /line 3 .*'mainImage'/],
    [`${GOOD}\n/* open`, /line 5 .*never closed/],
  ])('reports mistake %# at its line, and keeps the last good picture', async (code, message) => {
    const view = await show(<ShaderTexture code={GOOD} />);
    view.set(<ShaderTexture code={code} />);
    await until(() => view.errors.length);
    expect(pixelAt(await view.settle(), 1, 1)).toEqual(GREEN);
    expect(view.errors).toMatchObject([{ code: 'shader-failed', component: 'ShaderTexture' }]);
    expect(view.errors[0].message).toMatch(message);
    view.set(<ShaderTexture code={shader('vec4(0, 0, 1, 1)')} />);
    await until(() => pixelAt(view.pixels, 1, 1)[2] === 255);
  });
});
