import { ConvolutionFilter, ImageTexture } from 'undula';
import type { Size } from '../../inputs.js';
import { fasterThanPeers, NEAR_HAND_WRITTEN, NO_GARBAGE, type Contender, type Job, type Stage } from '../../job.js';
import { sharpenAmount } from '../../kits/convolution.js';
import { Box, undula, withLiveProps, type Drive } from '../../kits/undula.js';
import type { Target } from '../../protocol.js';
import { CARD, grid, gridStyle } from './grid.js';
import { dreiViews, glReactCards, hand, pixiCards } from './others.js';

const LIST = { above: 800, shown: 48, below: 1152, images: 200, columns: 8, pixelsEachFrame: 8 };

const cards =
  (count: number, card: Size = CARD) =>
  (stage: Stage, drive: Drive) => (
    <div style={gridStyle(stage)}>
      {Array.from({ length: count }, (_, index) => (
        <Box key={index} size={card}>
          <ConvolutionFilter kernel="sharpen" amount={drive(sharpenAmount)}>
            <ImageTexture src={stage.sources[index % stage.sources.length]!} />
          </ConvolutionFilter>
        </Box>
      ))}
    </div>
  );

/** A grid of sharpened cards, with the contenders that can show them all. */
export const cardsJob = (columns: number, rows: number, card: Size) => ({
  ...grid(columns, rows, card),
  contenders: { ...undula(cards(columns * rows, card)), r3f: dreiViews(card), hand: hand(card) },
});

const againstFortyEight = (label: string, count: number, atMost?: number): Target => ({
  label,
  metric: 'cpuMs',
  value: { who: 'undula', per: count },
  over: { who: 'undula', job: 'cards', per: 48 },
  atMost,
});

const costOfEach = (count: number): Target => ({
  label: 'CPU ms for each card',
  metric: 'cpuMs',
  value: { who: 'undula', per: count },
});

function crowd(columns: number, rows: number): Job {
  const count = columns * rows;
  return {
    ...grid(columns, rows),
    name: `cards-${count}`,
    title: `${count} cards`,
    order: 61,
    group: 'crowds',
    contenders: { ...undula(cards(count)), hand: hand(CARD) },
    targets: [costOfEach(count), againstFortyEight('each card ÷ each of 48', count, 1.25)],
  };
}

const scrollToMiddle = (blocks: HTMLElement | null) => blocks?.children[1]?.scrollIntoView();

// On live props only: with React props it would time React rendering 2,000 elements. The gap keeps the next rows from
// touching the viewport, which IntersectionObserver would count as being in it.
const restingList = withLiveProps((stage, drive) => (
  <div ref={scrollToMiddle} style={{ display: 'grid', gap: 2 }}>
    {cards(LIST.above)(stage, drive)}
    {cards(LIST.shown)(stage, drive)}
    {cards(LIST.below)(stage, drive)}
  </div>
));

const movingList: Contender = async (stage) => {
  const update = await restingList(stage);
  return (phase) => {
    if (!stage.still) scrollBy(0, LIST.pixelsEachFrame);
    update(phase);
  };
};

const list = (name: string, title: string, contender: Contender, target: Target): Job => ({
  ...grid(LIST.columns, 6, CARD, LIST.images),
  name,
  title,
  order: 62,
  group: 'crowds',
  contenders: { 'undula-live': contender },
  targets: [target],
});

export default [
  {
    ...grid(8, 6),
    name: 'cards',
    title: '48 cards of 150×110, all changing',
    order: 60,
    group: 'crowds',
    contenders: {
      ...undula(cards(48)),
      r3f: dreiViews(CARD),
      pixi: pixiCards,
      'gl-react': glReactCards,
      hand: hand(CARD),
    },
    targets: [
      fasterThanPeers(1.2),
      NEAR_HAND_WRITTEN,
      { label: 'script ms a frame', metric: 'scriptMs', value: { who: 'undula' }, atMost: 2, boundFor: 'undula-live' },
      NO_GARBAGE,
      costOfEach(48),
    ],
  },
  crowd(5, 4),
  crowd(20, 10),
  list('list', '2,000 cards, 48 visible', restingList, againstFortyEight('the list ÷ 48 alone', 48, 1.1)),
  // In motion a seventh row is partly in view.
  list('list-moving', '2,000 cards, scrolling', movingList, againstFortyEight('each of 56 visible ÷ each of 48', 56)),
] satisfies Job[];
