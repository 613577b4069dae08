export { SRGB } from '../../../core/src/index.js';
