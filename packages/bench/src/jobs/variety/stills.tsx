import { createRef } from 'react';
import { ImageTexture, type CanvasHandle } from 'undula';
import { renderToBlob } from 'undula/export';
import { loadImage, photoAtCanvasSize } from '../../inputs.js';
import { CHECKED_PHASE, deviceSize, type Contender, type Stage } from '../../job.js';
import { colorChain, elementsOf } from '../../kits/chain.js';
import { GRADE } from '../../kits/steps.js';
import { Box, withReactProps } from '../../kits/undula.js';
import type { Variety } from './variety.js';

const { expect, contenders } = colorChain(GRADE, 42);

const gradedPhoto = ({ sources }: Stage) => (
  <>
    <ImageTexture src={sources[0]} />
    {elementsOf(GRADE, (valueAt) => valueAt(CHECKED_PHASE))}
  </>
);

/** A contender that makes an image file. For the check, a plain image of it takes the place of all else. */
const saving =
  (make: (stage: Stage) => Promise<Blob | null>): Contender =>
  async (stage) => {
    const file = await make(stage);
    if (!file) throw new Error('It gave no file');
    if (stage.still)
      stage.root.replaceChildren(Object.assign(await loadImage(URL.createObjectURL(file)), { width: stage.width }));
    return () => {};
  };

const fromCanvas = (contender: Contender) =>
  saving(async (stage) => {
    (await contender(stage))(CHECKED_PHASE);
    return new Promise((resolve) => stage.root.querySelector('canvas')!.toBlob(resolve));
  });

const still = (name: string, title: string, make: (stage: Stage) => Promise<Blob>): Variety => ({
  name,
  title,
  timed: 'whole',
  sources: photoAtCanvasSize,
  expect,
  contenders: { undula: saving(make), r3f: fromCanvas(contenders.r3f), hand: fromCanvas(contenders.hand) },
});

export const stillJobs = [
  still('blob', 'The graded photo as a PNG, from renderToBlob', (stage) =>
    renderToBlob(gradedPhoto(stage), { ...deviceSize(stage), designWidth: stage.width }),
  ),
  still('snapshot', 'Mounting the graded photo, and a PNG from snapshot', async (stage) => {
    const canvas = createRef<CanvasHandle>();
    await withReactProps(() => (
      <Box size={stage} ref={canvas}>
        {gradedPhoto(stage)}
      </Box>
    ))(stage);
    return canvas.current!.snapshot();
  }),
];
