import type { Program } from './program.js';

/** The compiler's complaint about a program that has failed. */
export function logOf({ gpu: { gl }, shaders, handle }: Program): string {
  const logs = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(handle)];
  return logs.join('\n').trim() || 'the program did not link';
}
