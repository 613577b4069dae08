/** glTF's metal-roughness model. Light is summed apart from the colour, so that it can be summed at the vertices. */
export const LIGHT_HELPERS = /* glsl */ `
  struct Light {
    vec3 diffuse;
    // The reflection is tinted * F0 + white.
    vec3 tinted;
    vec3 white;
  };

  float fresnelAt(float facing) {
    float grazing = 1.0 - facing;
    float squared = grazing * grazing;
    return squared * squared * grazing;
  }

  // A lamp of colour 1 makes a white surface that faces it white.
  Light withLamp(Light light, vec3 normal, vec3 toEye, float roughness, vec3 toLamp, vec3 color) {
    vec3 halfway = normalize(toLamp + toEye);
    float facesLamp = max(dot(normal, toLamp), 0.0);
    float facesEye = abs(dot(normal, toEye)) + 1e-4;
    float facesHalf = dot(normal, halfway);
    float width = roughness * roughness;
    float peak = width / (1.0 + facesHalf * facesHalf * (width * width - 1.0));
    float visibility = 0.5 / mix(2.0 * facesLamp * facesEye, facesLamp + facesEye, width);
    vec3 received = color * facesLamp;
    vec3 reflected = received * (peak * peak * visibility);
    vec3 white = reflected * fresnelAt(dot(toEye, halfway));
    return Light(light.diffuse + received, light.tinted + reflected - white, light.white + white);
  }

  // Karis's fit to the reflection of even surroundings: the shares that are tinted and white.
  vec2 reflectance(float facesEye, float roughness) {
    vec4 fit = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    return vec2(-1.04, 1.04) * (min(fit.x * fit.x, fresnelAt(facesEye)) * fit.x + fit.y) + fit.zw;
  }
`;

/** Each fixture's statements add to `light`, or to the `ambient` and `mirrored` light of the surroundings. */
export const lightAt = (statements: string): string => /* glsl */ `
  Light lightAt(vec3 point, vec3 normal, float roughness, float metalness, float openness) {
    vec3 toEye = normalize(eye.xyz - point * eye.w);
    roughness = clamp(roughness, 0.05, 1.0);
    vec3 reflection = normalize(mix(reflect(-toEye, normal), normal, 0.8 * roughness * roughness * roughness));
    Light light = Light(vec3(0.0), vec3(0.0), vec3(0.0));
    vec3 ambient = vec3(0.0);
    vec3 mirrored = vec3(0.0);
    ${statements}
    vec2 shares = reflectance(abs(dot(normal, toEye)), roughness);
    // Light that bounces among the facets of a rough surface comes out again, less what metal absorbs.
    shares.x *= mix(1.0 / (shares.x + shares.y), 1.0, 0.2 * metalness);
    mirrored *= openness;
    shares.y = max(shares.y, 0.0);
    ambient *= openness * (1.0 - shares.y);
    return Light(light.diffuse + ambient, light.tinted + mirrored * shares.x, light.white + mirrored * shares.y);
  }
`;

/** Khronos PBR Neutral: under even white light a colour comes out as it went in, and only highlights are squeezed. */
export const TONE_MAP = /* glsl */ `
  vec3 toneMapped(vec3 light) {
    const float KNEE = 0.76;
    const float ROOM = 1.0 - KNEE;
    const float DESATURATION = 0.15;
    float least = min(min(light.r, light.g), min(light.b, 0.08));
    light -= least - 6.25 * least * least;
    float peak = max(max(light.r, light.g), max(light.b, KNEE));
    float squeezed = 1.0 - ROOM * ROOM / (peak + ROOM - KNEE);
    return mix(vec3(squeezed), light * (squeezed / peak), 1.0 / (DESATURATION * (peak - squeezed) + 1.0));
  }
`;

/** The sRGB curves to within a quarter of a level, with no power to work out at each lit pixel. */
export const QUICK_SRGB = /* glsl */ `
  vec3 toLinear(vec3 rgb) {
    vec3 curve = 0.00112 + rgb * (0.02678 + rgb * (0.56843 + rgb * (0.51376 - 0.11072 * rgb)));
    return mix(curve, rgb / 12.92, lessThan(rgb, vec3(0.04)));
  }
  vec3 toSrgb(vec3 light) {
    vec3 root = sqrt(light);
    vec3 curve = 0.30952 * sqrt(root) + 0.82049 * root - 0.05106 * light - 0.07938;
    return mix(curve, light * 12.92, lessThan(light, vec3(0.0031)));
  }
`;
