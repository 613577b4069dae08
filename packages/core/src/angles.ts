/** Props give angles in degrees. */
export const radians = (degrees: number): number => (degrees * Math.PI) / 180;
