import { View } from '@react-three/drei';
import { loadImage, type Size } from '../../inputs.js';
import { deviceSize, type Contender, type Stage, type Update } from '../../job.js';
import {
  convolutionMesh,
  glReactConvolution,
  pixiSharpen,
  sharpenAmount,
  sharpenKernel,
  sharpenPass,
  tapSampling,
} from '../../kits/convolution.js';
import { loadTexture, r3f } from '../../kits/r3f.js';
import { appendCanvas, imageTexture, leanContext } from '../../kits/raw.js';
import { CARD, gridStyle } from './grid.js';

const all =
  (updates: Update[]): Update =>
  (phase) =>
    updates.forEach((update) => update(phase));

/** One canvas lies over the page, and each `View` draws into the part of it above its own box. */
export const dreiViews = (card: Size) =>
  r3f(async (stage) => {
    const textures = await Promise.all(stage.sources.map((url) => loadTexture(url, stage.peerSampling)));
    const cards = textures.map((texture) => convolutionMesh(texture, sharpenKernel, card));
    const page = (
      <div style={gridStyle(stage)}>
        {cards.map(({ scene }, index) => (
          <View key={index} style={card}>
            {scene}
          </View>
        ))}
      </div>
    );
    return { page, scene: <View.Port />, update: all(cards.map(({ update }) => update)) };
  });

const appendGrid = (stage: Stage) => Object.assign(stage.root.style, gridStyle(stage));

/** Pixi and gl-react have nothing like `View`, so each card gets a context. */
const canvasForEachCard =
  (contender: Contender): Contender =>
  async (stage) => {
    appendGrid(stage);
    const updates = [];
    for (const url of stage.sources) {
      const root = stage.root.appendChild(document.createElement('div'));
      updates.push(await contender({ ...stage, ...CARD, root, sources: [url] }));
    }
    return all(updates);
  };

export const pixiCards = canvasForEachCard(pixiSharpen);

export const glReactCards = canvasForEachCard(glReactConvolution(sharpenKernel));

/** One context the size of a card draws each in turn, and hands its buffer to a canvas in the page without a copy. */
export const hand =
  (card: Size): Contender =>
  async (stage) => {
    appendGrid(stage);
    const { width, height } = deviceSize({ ...card, pixelRatio: stage.pixelRatio });
    const easel = new OffscreenCanvas(width, height);
    const gl = easel.getContext('webgl2', leanContext({ transparent: true }))!;
    const pass = sharpenPass(gl, card);
    const images = await Promise.all(stage.sources.map(loadImage));
    const update = all(
      images.map((image) => {
        const texture = imageTexture(gl, image, tapSampling(stage));
        const shown = appendCanvas(stage.root, card, stage.pixelRatio).getContext('bitmaprenderer')!;
        return (phase) => {
          pass(texture, null, sharpenAmount(phase));
          shown.transferFromImageBitmap(easel.transferToImageBitmap());
        };
      }),
    );
    update(0);
    return update;
  };
