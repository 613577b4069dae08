import { expect, test } from 'vitest';
import { createPass, createTarget, imageTexture } from '../kits/raw.js';
import { recordFrame, startRecording } from './recorder.js';

test("a frame's calls become C, apart from its set-up, its uploads and other contexts", async () => {
  startRecording();
  new OffscreenCanvas(8, 8).getContext('webgl2').lineWidth(1);
  const gl = new OffscreenCanvas(40, 30).getContext('webgl2', { antialias: false });
  const picture = new OffscreenCanvas(20, 10).getContext('2d').canvas;
  const photo = imageTexture(gl, picture, 'LINEAR');
  const target = createTarget(gl, { width: 4, height: 2 });
  const pass = createPass(gl, 'color = texture(source, uv) * value;');

  const { canvas, draws, setUp, frame } = await recordFrame(async () => {
    gl.bindTexture(gl.TEXTURE_2D, photo);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
    pass(photo, target, 0.25);
    pass(target.texture, null, 1);
  });

  expect([canvas, draws]).toEqual([{ width: 40, height: 30, antialias: false, depth: true }, 2]);
  expect(setUp).toMatch(/glTexImage2D\(3553,0,6408,20,10,0,6408,5121, enlarged\(data\d+, 128, 72, 20, 10\)\)/);
  expect(setUp).toContain('color = texture(source, uv) * value;');
  expect(setUp).not.toMatch(/glLineWidth|glDrawArrays/);
  expect(frame).toMatch(/,0\.25\);[^]*glViewport\(0,0,4,2\);\nglDrawArrays\(4,0,3\);[^]*canvas\);/);
  expect(frame).not.toContain('glTexImage2D');
});
