'use client';

import { convolutionDefinition, type KernelInput } from '../../../core/src/index.js';
import { createComponent, type FilterProps } from '../define/component.js';

const definition = /* @__PURE__ */ convolutionDefinition({
  name: 'ConvolutionFilter',
  props: {
    /**
     * A preset's name, rows of numbers with odd sides up to 31, or a flat square.
     * `kernel[0][0]` weighs the pixel up and to the left.
     */
    kernel: { type: 'data', default: 'sharpen', parse: (kernel: KernelInput) => kernel },
    /** What the weighted sum is divided by. The default is the sum of the weights, or 1 if that is 0. */
    divisor: { type: 'number', range: [1, 32] },
    /** Added to each colour afterwards, where 1 is white. */
    bias: { type: 'number', default: 0, range: [-1, 1] },
    /** Mixes the result with the input. 0 leaves the picture alone. */
    amount: { type: 'number', default: 1, range: [0, 2] },
    /** The length between taps. */
    step: { type: 'length', default: 1, min: 0, range: [0, 8] },
    /** What lies outside the picture. */
    edge: { type: 'enum', options: ['clamp', 'wrap', 'mirror', 'transparent'], default: 'clamp' },
    /** Keeps each pixel's own alpha. The default is true if any weight is negative. */
    preserveAlpha: { type: 'boolean' },
  },
  neutral: ({ amount, kernel, divisor, bias }) => !amount || (kernel === 'identity' && !divisor && !bias),
});

/** Weighs each pixel's neighbours by a kernel: sharpen, blur, emboss, find edges, or anything of your own. */
export const ConvolutionFilter = /* @__PURE__ */ createComponent<typeof definition.props, FilterProps>(definition);
