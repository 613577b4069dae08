// A contender as an app of its own, so that its time includes fetching, compiling and running its code.

import type { Contender } from '../job.js';
import { gpuIdle, installProbe } from '../page/probe.js';

interface AppFrame extends HTMLIFrameElement {
  /** The app hands its contender to this. */
  start(contender: Contender): void;
}

/** The whole of a file `jobs/FOLDER/NAME.app.ts`. */
export function startApp(contender: Contender) {
  installProbe();
  (frameElement as AppFrame).start(async (stage) => {
    const update = await contender({ ...stage, root: document.body.appendChild(document.createElement('div')) });
    await gpuIdle();
    return update;
  });
}

/** Loads the app `name` in a frame that fills the viewport. */
export const app =
  (name: string): Contender =>
  (stage) =>
    new Promise((resolve, reject) => {
      const frame: AppFrame = Object.assign(document.createElement('iframe'), {
        src: `apps/${name}/`,
        start: (contender: Contender) => void contender(stage).then(resolve, reject),
      });
      frame.style.cssText = 'position: fixed; width: 100%; height: 100%; border: 0';
      stage.root.append(frame);
    });
