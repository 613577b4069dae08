import { expect, test } from 'vitest';
import { checkLut } from './check-lut.js';

test('a whole table passes', async () => {
  await expect(checkLut(new File(['LUT_1D_SIZE 2\r\n0 0 0\r\n1 1 1'], 'plain.cube'))).resolves.toBeUndefined();
});

test('a table that breaks off is refused as LutFilter refuses it, by its name', async () => {
  await expect(checkLut(new File(['LUT_3D_SIZE 2\n0 0 0\n'], 'short.cube'))).rejects.toMatchObject({
    name: 'UndulaError',
    component: 'LutFilter',
    code: 'invalid-file',
    reason: expect.stringContaining('short.cube'),
  });
});
