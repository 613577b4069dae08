/** The temperature, in kelvin, that changes nothing. */
export const DAYLIGHT = 6500;
/** How far a tint of 1 lies from the colours of a black body, in CIE 1960 units (Duv). */
const FULL_TINT = 0.02;
/** The white of sRGB lies this far on the green side of them. */
const DAYLIGHT_TINT = -0.0032;

/** The CIE 1960 colour of a black body, by Krystek's fit, which holds from 1,000 to 15,000 K. */
function blackBody(kelvin: number): [u: number, v: number] {
  const quadratic = (a: number, b: number, c: number) => a + b * kelvin + c * kelvin ** 2;
  return [
    quadratic(0.860117757, 1.54118254e-4, 1.28641212e-7) / quadratic(1, 8.42420235e-4, 7.08145163e-7),
    quadratic(0.317398726, 4.22806245e-5, 4.20481691e-8) / quadratic(1, -2.89741816e-5, 1.61456053e-7),
  ];
}

/** The linear sRGB of a light. */
function lightOf(kelvin: number, tint: number): [red: number, green: number, blue: number] {
  const [bodyU, bodyV] = blackBody(kelvin);
  const [nextU, nextV] = blackBody(kelvin + 1);
  const across = (DAYLIGHT_TINT + tint * FULL_TINT) / Math.hypot(nextU - bodyU, nextV - bodyV);
  const [u, v] = [bodyU - (nextV - bodyV) * across, bodyV + (nextU - bodyU) * across];
  // CIE XYZ, with Y at 1.
  const [x, z] = [(1.5 * u) / v, (2 - 0.5 * u - 5 * v) / v];
  return [3.2406 * x - 1.5372 - 0.4986 * z, -0.9689 * x + 1.8758 + 0.0415 * z, 0.0557 * x - 0.204 + 1.057 * z];
}

/** What each channel is multiplied by. Grey keeps its luminance. */
export function gainsOf(kelvin: number, tint: number): number[] {
  const daylight = lightOf(DAYLIGHT, 0);
  const gains = lightOf(kelvin, tint).map((light, at) => Math.max(light, 0) / (daylight[at] as number));
  const [red, green, blue] = gains as [number, number, number];
  return gains.map((gain) => gain / (0.2126 * red + 0.7152 * green + 0.0722 * blue));
}
