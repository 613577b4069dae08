import { ImageTexture } from 'undula';
import { cover, largePhoto, loadImage } from '../inputs.js';
import { deviceSize, type Job } from '../job.js';
import { Box, withReactProps } from '../kits/undula.js';
import { pictureOf } from '../reference/picture.js';

export default [
  {
    name: 'large-photo',
    title: 'Mounting a 33-megapixel JPEG',
    order: 210,
    timed: 'start-up',
    sources: largePhoto,
    async expect(stage) {
      const shown = cover(await loadImage(stage.sources[0]), deviceSize(stage));
      // Good ways of shrinking a picture differ a little.
      return [{ what: 'picture', picture: pictureOf(shown, shown), minDecibels: 30 }];
    },
    contenders: {
      undula: withReactProps((stage) => (
        <Box size={stage}>
          <ImageTexture src={stage.sources[0]} />
        </Box>
      )),
    },
    targets: [
      { label: 'longest task, ms', metric: 'longestTaskMs', value: { who: 'undula' }, atMost: 50 },
      { label: 'GPU pixels held for each one shown', metric: 'pixelsHeld', value: { who: 'undula' }, atMost: 4 },
    ],
  },
] satisfies Job[];
