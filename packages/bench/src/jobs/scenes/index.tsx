import { cover, generated, loadImage } from '../../inputs.js';
import { deviceSize, fasterThanPeers, type Job, type Sources } from '../../job.js';
import { app } from '../../kits/app.js';
import { undula } from '../../kits/undula.js';
import { loadPicture } from '../../reference/picture.js';
import { traceBalls } from './balls.js';
import { CLUSTER, clusterFile } from './model.js';
import { bandedSkin, eyeAt, planetAt, PLANETS, PLANETS_EYE, SKIN_HUES } from './orbits.js';
import { r3fModel, r3fPlanets } from './r3f.js';
import { modelView, planetsView } from './undula.js';

const MIN_DECIBELS = 30;

const planets: Job = {
  name: 'planets',
  title: '1,000 moving planets, each a component',
  order: 80,
  group: 'scenes',
  sources: () =>
    Promise.all(SKIN_HUES.map((hue) => generated(`skin-${hue}`, () => bandedSkin(hue)))) as Promise<Sources>,
  async expect(stage, phase) {
    const skins = await Promise.all(stage.sources.map(loadPicture));
    const balls = PLANETS.map((index) => planetAt(index, phase));
    const picture = traceBalls(balls, skins, PLANETS_EYE, deviceSize(stage));
    return [{ what: 'picture', picture, minDecibels: MIN_DECIBELS }];
  },
  contenders: { ...undula(planetsView), r3f: r3fPlanets },
  targets: [fasterThanPeers(2), { label: 'script ms a frame', metric: 'scriptMs', value: { who: 'undula' } }],
};

const model: Job = {
  name: 'model',
  title: 'Orbiting a lit, textured model of 64,512 triangles',
  order: 90,
  group: 'scenes',
  async sources({ photo }) {
    const texture = await generated('cluster-texture', async () =>
      cover(await loadImage(photo), { width: 1024, height: 512 }).convertToBlob({ type: 'image/jpeg', quality: 0.9 }),
    );
    return [await generated('cluster', async () => clusterFile(await (await fetch(texture)).blob())), texture];
  },
  async expect(stage, phase) {
    const picture = traceBalls(CLUSTER, [await loadPicture(stage.sources[1]!)], eyeAt(phase), deviceSize(stage));
    return [{ what: 'picture', picture, minDecibels: MIN_DECIBELS }];
  },
  contenders: { ...undula(modelView), r3f: r3fModel },
  targets: [fasterThanPeers(1.5)],
};

const modelPage: Job = {
  ...model,
  name: 'model-page',
  title: 'Loading a page with that model',
  order: 91,
  timed: 'start-up',
  contenders: { undula: app('model-undula'), r3f: app('model-r3f') },
  targets: [{ ...fasterThanPeers(2), label: 'best peer ÷ Undula, to the first frame', metric: 'firstFrameMs' }],
};

const modelStill: Job = {
  ...model,
  name: 'model-still',
  title: 'That model standing still',
  order: 92,
  timed: 'rest',
  contenders: undula(modelView),
  targets: [
    { label: 'draws', metric: 'drawsAtRest', value: { who: 'undula' }, atMost: 0 },
    { label: 'frame requests', metric: 'frameRequestsAtRest', value: { who: 'undula' }, atMost: 0 },
  ],
};

export default [planets, model, modelPage, modelStill];
