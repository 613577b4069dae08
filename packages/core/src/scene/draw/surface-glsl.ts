/** For both stages. `VARYING` is `out` in one and `in` in the other. */
export const VARYINGS = /* glsl */ `
  uniform vec4 eye;
  VARYING vec3 scenePoint;
  flat VARYING vec4 tint;
  #ifdef NORMALS
    VARYING vec3 sceneNormal;
  #endif
  #ifdef TANGENTS
    VARYING vec4 sceneTangent;
    // Exporters write a tangent of no length where a face has no area in its texture.
    vec3 unitOrZero(vec3 way) {
      return way * inversesqrt(dot(way, way) + 1e-30);
    }
  #endif
  #ifdef COLORS
    VARYING vec4 cornerColor;
  #endif
  #ifdef POINTS
    flat VARYING float pointSize;
  #endif
  #ifdef LIT
    // Roughness, metalness, relief, and how much of the light shows.
    flat VARYING vec4 finish;
  #endif
  #ifdef GLOWS
    flat VARYING vec3 glow;
  #endif
  #ifdef PER_VERTEX
    VARYING vec3 cornerDiffuse;
    VARYING vec3 cornerTinted;
    VARYING vec3 cornerWhite;
  #endif
`;

export const VERTEX_INPUTS = /* glsl */ `
  layout(location = 0) in vec3 givenPosition;
  layout(location = 1) in vec3 givenNormal;
  layout(location = 2) in vec2 givenUv0;
  layout(location = 3) in vec2 givenUv1;
  layout(location = 4) in vec4 givenColor;
  layout(location = 5) in vec4 givenTangent;
  layout(location = 6) in mat3x4 rows;
  layout(location = 9) in vec4 instanceColor;
  layout(location = 10) in vec4 instanceFinish;
  layout(location = 11) in vec4 instanceGlow;
  uniform mat4 matrix;
  uniform float winding;
`;

/** `deform` may change `position`, `normal` and `uv0`. `rest` ends the function. */
export const vertexMain = (deform: string, rest: string): string => /* glsl */ `
  void main() {
    vec3 position = givenPosition;
    vec3 normal = vec3(0.0);
    #ifdef NORMALS
      normal = givenNormal;
    #endif
    vec2 uv0 = givenUv0;
    vec2 uv1 = givenUv1;
    float form = instanceGlow.w;
    ${deform}
    scenePoint = vec4(position, 1.0) * rows;
    gl_Position = matrix * vec4(scenePoint, 1.0);
    tint = instanceColor;
    #ifdef IN_SRGB
      tint.rgb = toSrgb(tint.rgb);
    #endif
    #ifdef NORMALS
      // Cofactors keep a normal square to a stretched surface, even one that is stretched to nothing.
      mat3 axes = mat3(rows);
      mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
      sceneNormal = normalize(normal * cofactors) * winding;
    #endif
    #ifdef TANGENTS
      sceneTangent = vec4(unitOrZero(vec4(givenTangent.xyz, 0.0) * rows), givenTangent.w * winding);
    #endif
    #ifdef COLORS
      cornerColor = givenColor;
    #endif
    #ifdef POINTS
      pointSize = form;
      gl_PointSize = form + 1.0;
    #endif
    #ifdef LIT
      finish = instanceFinish;
    #endif
    #ifdef GLOWS
      glow = instanceGlow.rgb;
    #endif
    #ifdef PER_VERTEX
      vec3 facing = sceneNormal;
      #ifdef BACK_FACES
        facing = faceforward(facing, scenePoint * eye.w - eye.xyz, facing);
      #endif
      Light light = lightAt(scenePoint, facing, finish.x, finish.y, 1.0);
      cornerDiffuse = light.diffuse;
      cornerTinted = light.tinted;
      cornerWhite = light.white;
    #endif
    ${rest}
  }
`;

/**
 * `baseColor` gives the straight-alpha colour of the surface, and `leaveHoles` then ends the fragment if it is in one.
 * That comes last, as derivatives are undefined once a neighbour has been discarded.
 */
export const BASE_COLOR = /* glsl */ `
  uniform float alphaCutoff;
  uniform float drawnPart;
  bool isHole = false;
  vec4 baseColor() {
    vec4 color = vec4(1.0);
    #ifdef COLORS
      color = clamp(cornerColor, 0.0, 1.0);
      #ifdef SRGB_COLORS
        color.rgb = fromSrgb(color.rgb);
      #endif
    #endif
    #ifdef HAS_baseMap
      color *= read_baseMap(baseMapUv);
    #endif
    #ifdef HAS_alphaCutoff
      isHole = color.a < alphaCutoff;
    #endif
    #ifndef BLENDS
      color.a = 1.0;
    #endif
    #ifdef POINTS
      color.a *= clamp((0.5 - length(gl_PointCoord - 0.5)) * (pointSize + 1.0), 0.0, 1.0);
    #endif
    #ifdef HOLES
      const float SOLID = 0.998;
      isHole = isHole || color.a < HOLES || drawnPart * (color.a - SOLID) < 0.0;
    #endif
    return color * tint;
  }

  void leaveHoles() {
    #if defined(HOLES) || defined(HAS_alphaCutoff)
      if (isHole) discard;
    #endif
  }
`;

/** The way that the side being drawn faces. */
export const FACING = /* glsl */ `
  vec3 frontNormal() {
    #ifdef NORMALS
      return normalize(sceneNormal);
    #else
      vec3 normal = normalize(cross(normalize(dFdx(scenePoint)), normalize(dFdy(scenePoint))));
      return gl_FrontFacing ? normal : -normal;
    #endif
  }

  vec3 drawnSide(vec3 normal) {
    #ifdef BACK_FACES
      return gl_FrontFacing ? normal : -normal;
    #else
      return normal;
    #endif
  }
`;

const RELIEF = /* glsl */ `
  #ifdef HAS_normalMap
    vec3 withNormalMap(vec3 normal) {
      vec3 lean = read_normalMap(normalMapUv).xyz * 2.0 - 1.0;
      #ifdef TANGENTS
        vec3 right = unitOrZero(sceneTangent.xyz);
        vec3 up = cross(normal, right) * sceneTangent.w;
      #else
        vec2 uvX = dFdx(normalMapUv);
        vec2 uvY = dFdy(normalMapUv);
        float turn = sign(uvX.x * uvY.y - uvX.y * uvY.x);
        vec3 right = (dFdx(scenePoint) * uvY.y - dFdy(scenePoint) * uvX.y) * turn;
        vec3 up = (dFdx(scenePoint) * uvY.x - dFdy(scenePoint) * uvX.x) * turn;
        if (turn == 0.0) return normal;
        right = normalize(right - normal * dot(normal, right));
        up = normalize(up - normal * dot(normal, up));
      #endif
      return normalize((right * lean.x + up * lean.y) * finish.z + normal * lean.z);
    }
  #endif

  #ifdef HAS_bumpMap
    // Mikkelsen's surface gradient, which needs no tangents.
    vec3 withBumpMap(vec3 normal) {
      const float BUMP_HEIGHT = 0.02;
      vec2 rise = vec2(read_bumpMap(bumpMapUv + dFdx(bumpMapUv)).g, read_bumpMap(bumpMapUv + dFdy(bumpMapUv)).g);
      rise = (rise - read_bumpMap(bumpMapUv).g) * BUMP_HEIGHT * finish.z;
      vec3 acrossY = cross(dFdy(scenePoint), normal);
      vec3 acrossX = cross(normal, dFdx(scenePoint));
      return normalize(normal - (rise.x * acrossY + rise.y * acrossX) / dot(dFdx(scenePoint), acrossY));
    }
  #endif
`;

/** `shaded` takes a linear colour to the light that leaves the surface. */
export const SHADE = /* glsl */ `
  ${RELIEF}
  uniform float occlusionStrength;
  uniform vec4 specular;
  uniform vec4 sheen;

  vec3 shaded(vec3 color) {
    vec2 roughAndMetal = finish.xy;
    #ifdef HAS_surfaceMap
      roughAndMetal *= read_surfaceMap(surfaceMapUv).gb;
    #endif
    #ifdef HAS_roughnessMap
      roughAndMetal.x *= read_roughnessMap(roughnessMapUv).g;
    #endif
    #ifdef HAS_metalnessMap
      roughAndMetal.y *= read_metalnessMap(metalnessMapUv).b;
    #endif
    float metalness = roughAndMetal.y;

    vec3 normal = frontNormal();
    #ifdef PER_VERTEX
      Light light = Light(cornerDiffuse, cornerTinted, cornerWhite);
    #else
      #ifdef NORMALS
        // Where the surface turns within a pixel, a sharp highlight would break into dots.
        roughAndMetal.x = max(roughAndMetal.x, sqrt(0.3 * length(fwidth(normal))));
      #endif
      #ifdef HAS_normalMap
        normal = withNormalMap(normal);
      #endif
      #ifdef HAS_bumpMap
        normal = withBumpMap(normal);
      #endif
      float openness = 1.0;
      #ifdef HAS_occlusionMap
        openness = mix(1.0, read_occlusionMap(occlusionMapUv).r, occlusionStrength);
      #endif
      Light light = lightAt(scenePoint, drawnSide(normal), roughAndMetal.x, metalness, openness);
    #endif

    vec3 gloss = vec3(0.04);
    #ifdef HAS_specular
      gloss = min(gloss * specular.rgb, 1.0) * specular.a;
      light.white *= mix(specular.a, 1.0, metalness);
    #endif
    vec3 leaving = color * (1.0 - metalness) * light.diffuse;
    leaving += mix(gloss, color, metalness) * light.tinted + light.white;
    #ifdef HAS_sheen
      float grazing = max(1.0 - abs(dot(normal, normalize(eye.xyz - scenePoint * eye.w))), 0.0);
      leaving += sheen.rgb * light.diffuse * (0.15 * sheen.a * sheen.a + 0.6 * pow(grazing, 4.0 - 2.5 * sheen.a));
    #endif
    return leaving;
  }
`;

export const PAINT = /* glsl */ `
  out vec4 pixel;
  #ifdef GLOWS
    vec3 emitted() {
      #ifdef HAS_emissiveMap
        vec4 given = read_emissiveMap(emissiveMapUv);
        return glow * given.rgb * given.a;
      #else
        return glow;
      #endif
    }
  #endif

  void main() {
    vec4 color = baseColor();
    #ifdef LIT
      vec3 lit = toneMapped(shaded(color.rgb) + emitted());
      #ifdef DISPLACED
        lit = mix(color.rgb, lit, finish.w);
      #endif
      color.rgb = lit;
    #elif defined(GLOWS)
      color.rgb += emitted();
    #endif
    leaveHoles();
    // In this order, max and min also turn NaN into a number.
    color = min(max(color, 0.0), 1.0);
    #ifndef IN_SRGB
      color.rgb = toSrgb(color.rgb);
    #endif
    pixel = vec4(color.rgb * color.a, color.a);
  }
`;
