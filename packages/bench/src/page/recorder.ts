// Writes a contender's WebGL calls down as C for OpenGL ES 3, which WebGL2 follows call for call.

import { context2d } from '../inputs.js';
import type { Recording } from '../protocol.js';
import { sourceSize } from './probe.js';

type GL = WebGL2RenderingContext;
type Translate = (args: unknown[], result: unknown, gl: GL) => string;

/** A picture travels at this size, and is enlarged again. Its content hardly affects a shader's time. */
const SWATCH = { width: 128, height: 72 };

const GENERATED = /^create(Buffer|Framebuffer|Renderbuffer|Sampler|Texture|VertexArray|TransformFeedback)$/;
/** Questions, and what only the browser needs. Deleting waits too, since a frame is replayed many times. */
const LEFT_OUT =
  /^(get(?!UniformLocation)|is|check|read(?!Buffer)|delete|detach|flush|finish|pixelStorei)|Sync$|Query$/;
const DRAW = /^draw(Arrays|Elements|RangeElements)/;
const NUMBERS_IN_VECTOR = /^uniform(Matrix)?(\d)(f|i|ui)v$/;
/** A name for debuggers, in characters that a browser takes and a driver may not. */
const LABEL = /#define SHADER_NAME.*/;
const C_TYPES: Record<string, string> = { f: 'GLfloat', i: 'GLint', ui: 'GLuint' };

const calls: { gl: GL; code: string; isDraw: boolean }[] = [];
const names = new Map<unknown, string>();
const constants: string[] = [];
let frameStart = 0;

function nameOf(object: unknown) {
  if (!names.has(object)) names.set(object, `objects[${names.size}]`);
  return names.get(object)!;
}

function constant(type: string, values: Iterable<unknown>) {
  constants.push(`static const ${type} data${constants.length}[] = {${[...values].map(literal).join()}};`);
  return `data${constants.length - 1}`;
}

/** The bytes of `length` elements from `first` on, as WebGL2's optional arguments choose them. */
function bytesOf(data: unknown, first = 0, length = 0) {
  if (!ArrayBuffer.isView(data)) return new Uint8Array(data as ArrayBuffer);
  const size = (data as Partial<Uint8Array>).BYTES_PER_ELEMENT ?? 1;
  return new Uint8Array(data.buffer, data.byteOffset + first * size, length * size || data.byteLength - first * size);
}

function literal(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (ArrayBuffer.isView(value)) return constant('GLubyte', bytesOf(value));
  return typeof value === 'object' && value
    ? nameOf(value)
    : String(Number(value ?? 0)).replace(/infinity|nan/i, (word) => word.toUpperCase());
}

const call = (name: string, args: unknown[]) => `gl${name[0]!.toUpperCase()}${name.slice(1)}(${args.map(literal)});`;

const isPicture = (value: unknown) => typeof value === 'object' && !!value && !ArrayBuffer.isView(value);

/** RGBA bytes of a picture at `width` × `height`, as this context's settings unpack it. */
function enlarged(gl: GL, source: unknown, width: unknown, height: unknown) {
  const paper = context2d(SWATCH);
  if (source instanceof ImageData) return literal(source.data);
  const isAsGiven = source instanceof ImageBitmap;
  if (!isAsGiven && gl.getParameter(gl.UNPACK_FLIP_Y_WEBGL)) paper.setTransform(1, 0, 0, -1, 0, SWATCH.height);
  paper.drawImage(source as CanvasImageSource, 0, 0, SWATCH.width, SWATCH.height);
  const { data } = paper.getImageData(0, 0, SWATCH.width, SWATCH.height);
  // An ImageBitmap keeps its own settings, and is premultiplied by default.
  if (isAsGiven || gl.getParameter(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL)) {
    data.forEach((level, at) => (data[at] = at % 4 === 3 ? level : (level * data[at | 3]!) / 255));
  }
  return `enlarged(${literal(data)}, ${SWATCH.width}, ${SWATCH.height}, ${width}, ${height})`;
}

/** `sizeAt` is where the width and the height stand, in the form of the call that has them. */
function upload(name: string, sizeAt: number): Translate {
  return (args, _result, gl) => {
    const source = args.at(-1);
    if (!isPicture(source)) return `gl${name}(${args.slice(0, 9).map(literal)});`;
    if (frameStart) return '';
    const { width, height } = sourceSize(source);
    const border = name === 'TexImage2D' ? [0] : [];
    const full = args.length === 9 ? args : args.toSpliced(sizeAt, 0, width, height, ...border);
    const pixels = enlarged(gl, source, full[sizeAt], full[sizeAt + 1]);
    return `gl${name}(${full.slice(0, 8).map(literal)}, ${pixels});`;
  };
}

const SPECIAL: Record<string, Translate> = {
  shaderSource: ([shader, source]) => `compile(${nameOf(shader)}, ${literal(String(source).replace(LABEL, ''))});`,
  compileShader: () => '',
  // The browser chose the attributes' places, and the contender has asked it for them.
  linkProgram([linked], _result, gl) {
    const program = linked as WebGLProgram;
    const places = Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_ATTRIBUTES) }, (_, index) => {
      const { name } = gl.getActiveAttrib(program, index)!;
      return name.startsWith('gl_')
        ? ''
        : call('bindAttribLocation', [program, gl.getAttribLocation(program, name), name]);
    });
    return `${places.join('')} link_program(${nameOf(program)});`;
  },
  uniformBlockBinding([program, index, binding], _result, gl) {
    const block = literal(gl.getActiveUniformBlockName(program as WebGLProgram, Number(index)));
    const name = nameOf(program);
    return `glUniformBlockBinding(${name}, glGetUniformBlockIndex(${name}, ${block}), ${binding});`;
  },
  bindFramebuffer: ([target, framebuffer]) =>
    `glBindFramebuffer(${target}, ${framebuffer ? nameOf(framebuffer) : 'canvas'});`,
  drawBuffers([buffers], _result, gl) {
    const list = (buffers as number[]).map((buffer) => (buffer === gl.BACK ? gl.COLOR_ATTACHMENT0 : buffer));
    return `glDrawBuffers(${list.length}, ${constant('GLenum', list)});`;
  },
  invalidateFramebuffer: ([target, list]) =>
    `glInvalidateFramebuffer(${target}, ${(list as number[]).length}, ${constant('GLenum', list as number[])});`,
  bufferData([target, data, usage, first, length]) {
    if (typeof data === 'number') return call('bufferData', [target, data, null, usage]);
    const bytes = bytesOf(data, first as number, length as number);
    return call('bufferData', [target, bytes.length, bytes, usage]);
  },
  bufferSubData([target, offset, data, first, length]) {
    const bytes = bytesOf(data, first as number, length as number);
    return call('bufferSubData', [target, offset, bytes.length, bytes]);
  },
  clearBufferfv: ([buffer, index, values]) =>
    `glClearBufferfv(${buffer}, ${index}, ${constant('GLfloat', values as number[])});`,
  clearDepth: (args) => call('clearDepthf', args),
  depthRange: (args) => call('depthRangef', args),
  texImage2D: upload('TexImage2D', 3),
  texSubImage2D: upload('TexSubImage2D', 4),
};

function translate(name: string, args: unknown[], result: unknown, gl: GL) {
  if (name.startsWith('uniform') && !args[0]) return '';
  const special = SPECIAL[name];
  if (special) return special(args, result, gl);
  const [, isMatrix, side, type] = NUMBERS_IN_VECTOR.exec(name) ?? [];
  if (type) {
    const [data, first = 0, length] = args.slice(isMatrix ? 2 : 1) as [number[], number?, number?];
    const values = [...data].slice(first, length ? first + length : undefined);
    const count = values.length / Number(side) ** (isMatrix ? 2 : 1);
    const leading = [args[0], count, ...(isMatrix ? [args[1]] : [])].map(literal);
    return `glU${name.slice(1)}(${leading}, ${constant(C_TYPES[type]!, values)});`;
  }
  const kind = GENERATED.exec(name)?.[1];
  if (kind) return `glGen${kind}s(1, &${nameOf(result)});`;
  return result ? `${nameOf(result)} = ${call(name, args)}` : call(name, args);
}

/** From now on draw calls are written down and not made, so that a slow job is recorded quickly. */
export function startRecording() {
  const { prototype } = WebGL2RenderingContext;
  for (const [name, { value: original }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (typeof original !== 'function' || name === 'constructor' || LEFT_OUT.test(name)) continue;
    Object.defineProperty(prototype, name, {
      value(this: GL, ...args: unknown[]) {
        const isDraw = DRAW.test(name);
        const result: unknown = isDraw ? undefined : original.apply(this, args);
        if (result !== null) calls.push({ gl: this, code: translate(name, args, result, this), isDraw });
        return result;
      },
    });
  }
}

/** Runs `drawFrame`, and gives all that its context did before as the set-up. */
export async function recordFrame(drawFrame: () => Promise<void>): Promise<Recording> {
  frameStart = calls.length;
  await drawFrame();
  const draws = calls.slice(frameStart).filter(({ isDraw }) => isDraw);
  const gl = draws[0]?.gl;
  if (!gl) throw new Error('No frame drew');
  if (draws.some((draw) => draw.gl !== gl)) throw new Error('It draws with more than one context');
  const codeOf = (part: typeof calls) => part.flatMap((made) => (made.gl === gl && made.code) || []).join('\n');
  const { antialias = false, depth = false } = gl.getContextAttributes() ?? {};
  return {
    canvas: { width: gl.drawingBufferWidth, height: gl.drawingBufferHeight, antialias, depth },
    objects: names.size,
    draws: draws.length,
    constants: constants.join('\n'),
    setUp: codeOf(calls.slice(0, frameStart)),
    frame: codeOf(calls.slice(frameStart)),
  };
}
