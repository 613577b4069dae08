/** The samples to a pixel that smooth an edge. Every WebGL2 device has this many. */
export const SAMPLES = 4;
