// Checked by `npm run typecheck`, and never run.
import { motionValue } from 'motion';
import type { ComponentProps, ComponentRef, ReactNode } from 'react';
import {
  defineFilter,
  defineMesh,
  defineMultiPassFilter,
  defineTexture,
  type Live,
  type Point,
  type Vector,
} from 'undula';
import { expectTypeOf } from 'vitest';

const Every = defineFilter({
  name: 'Every',
  props: {
    amount: { type: 'number', default: 0.5, min: 0, max: 1, neutral: 0 },
    radius: { type: 'length' },
    angle: { type: 'angle', default: 45 },
    center: { type: 'point', default: [0.5, 0.5] },
    light: { type: 'vector', default: [0, 0, 1] },
    tint: { type: 'color', default: 'orange' },
    stops: { type: 'colors', default: ['red'], max: 4 },
    flip: { type: 'boolean', default: false },
    mode: { type: 'enum', options: ['soft', 'hard'], default: 'soft' },
    mask: { type: 'picture' },
    word: { type: 'data', default: 'a', parse: (given: string) => given.length },
  },
  color: 'return color;',
  neutral(props) {
    expectTypeOf(props.amount).toEqualTypeOf<number>();
    expectTypeOf(props.radius).toEqualTypeOf<number | undefined>();
    expectTypeOf(props.tint).toEqualTypeOf<readonly [number, number, number, number]>();
    expectTypeOf(props.word).toEqualTypeOf<number>();
    return false;
  },
  standIn({ tint, mode }) {
    expectTypeOf(tint).toEqualTypeOf<string>();
    expectTypeOf(mode).toEqualTypeOf<'soft' | 'hard'>();
    return undefined;
  },
});

type Given = Required<ComponentProps<typeof Every>>;
expectTypeOf<Given['amount' | 'radius' | 'angle']>().toEqualTypeOf<Live<number>>();
expectTypeOf<Given['center']>().toEqualTypeOf<Live<Point>>();
expectTypeOf<Given['light']>().toEqualTypeOf<Live<Vector>>();
expectTypeOf<Given['tint']>().toEqualTypeOf<Live<string>>();
expectTypeOf<Given['stops']>().toEqualTypeOf<Live<readonly string[]>>();
expectTypeOf<Given['flip']>().toEqualTypeOf<boolean>();
expectTypeOf<Given['mode']>().toEqualTypeOf<'soft' | 'hard'>();
expectTypeOf<Given['mask']>().toEqualTypeOf<Exclude<ReactNode, undefined>>();
expectTypeOf<Given['word']>().toEqualTypeOf<string>();

const Plain = defineTexture({ name: 'Plain', color: 'return vec4(1);' });
expectTypeOf<keyof ComponentProps<typeof Plain>>().toEqualTypeOf<'ease' | 'onError' | 'ref' | 'key'>();

const Counter = defineMultiPassFilter({
  name: 'Counter',
  props: { times: { type: 'number', default: 1 } },
  setup: () => ({ count: 0, handle: { reset(): void {} } }),
  shape: ({ times }, { state }) => times + state.count,
  passes(shape) {
    expectTypeOf(shape).toEqualTypeOf<number>();
    return [];
  },
});
expectTypeOf<ComponentRef<typeof Counter>>().toEqualTypeOf<{ reset(): void }>();

export const accepted = (
  <Every
    amount={({ hover }) => (hover ? 1 : 0)}
    radius={motionValue(4)}
    center={({ pointer }) => pointer}
    tint={motionValue('red')}
    mask={<Plain />}
    enabled={false}
    ease={0.3}
  >
    <Counter />
  </Every>
);

export const refused = [
  // @ts-expect-error A number is not text.
  <Every amount="1" />,
  // @ts-expect-error No such option.
  <Every mode="medium" />,
  // @ts-expect-error No such prop.
  <Every amuont={1} />,
  // @ts-expect-error A point has two numbers.
  <Every center={[0, 0, 0]} />,
  // @ts-expect-error A boolean cannot be live.
  <Every flip={() => true} />,
  // @ts-expect-error The Motion value is of another type.
  <Every amount={motionValue('red')} />,
  // @ts-expect-error A texture with no schema has no props of its own.
  <Plain amount={1} />,
];

// A mesh may give a sheet's prop another default.
export const Cloth = defineMesh({ name: 'Cloth', props: { lighting: { type: 'number', default: 1 } }, displace: '' });
expectTypeOf<ComponentProps<typeof Cloth>['lighting']>().toEqualTypeOf<Live<number> | undefined>();
