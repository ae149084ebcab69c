// Meadows under bare crags, lit from the top left. Cliff faces are drawn inside the blocked cells,
// so the foot of a cliff is where a unit stops.
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform sampler2D uField; // a texel a cell: wall, distance to a cliff, slow ground
uniform sampler2D uNoise;
uniform vec4 uView;       // in cells, from the field's corner
uniform vec4 uFieldRect;  // in cells, from the map's corner
uniform vec2 uMapSize;
uniform float uPixel;     // cells a device pixel

varying vec2 outTexCoord;

const float REACH = 8.0;
const vec3 BEYOND = vec3(0.047, 0.063, 0.067);

vec3 hash(vec2 cell) {
  vec2 small = mod(cell, 251.0);
  return fract(sin(vec3(dot(small, vec2(1.73, 9.31)), dot(small, vec2(7.17, 2.59)), dot(small, vec2(4.41, 5.87)))) * 917.3);
}

vec4 fieldAt(vec2 p) {
  return texture2D(uField, p / uFieldRect.zw);
}

// In cells: positive inside a wall.
float depthOf(vec4 field) {
  return (field.g * 255.0 - 128.0) / 127.0 * REACH;
}

// 1 where `distance` is negative, with an edge one pixel wide.
float inside(float distance) {
  return clamp(0.5 - distance / uPixel, 0.0, 1.0);
}

// Tufts, flowers and pebbles, at most one a cell.
vec3 scatter(vec3 colour, vec2 world, float bare, float bloom) {
  vec3 dice = hash(floor(world));
  vec2 at = fract(world) - 0.25 - dice.xy * 0.5;
  if (bare > 0.5) {
    float size = (dice.z - 0.72) * 0.55;
    colour *= 1.0 - 0.3 * inside(length(at - 0.035) - size);
    return mix(colour, vec3(0.64, 0.61, 0.54) - (at.x + at.y) * 0.9, inside(length(at * vec2(1.0, 1.25)) - size));
  }
  if (dice.z < bloom) {
    vec3 petal = dice.x < 0.5 ? vec3(0.93, 0.91, 0.78) : vec3(0.92, 0.78, 0.3);
    return mix(colour, petal, 0.85 * inside(min(length(at), length(at - (dice.yx - 0.5) * 0.4) + 0.012) - 0.05));
  }
  float rise = 0.1 - at.y;
  float blade = min(abs(at.x), abs(abs(at.x) - 0.04 - rise * 0.45)) - 0.03 + rise * 0.1;
  return colour * (1.0 - 0.2 * step(0.62, dice.z) * step(0.0, rise) * inside(blade));
}

vec3 ground(vec2 world, vec4 field, vec4 broad, vec4 mid, vec4 fine, float detail) {
  float depth = depthOf(field);
  vec3 grass = mix(vec3(0.33, 0.47, 0.22), vec3(0.52, 0.59, 0.28), smoothstep(0.25, 0.75, broad.r * 0.7 + mid.r * 0.3));
  grass *= 0.95 + 0.07 * smoothstep(0.47, 0.53, mid.g + (fine.b - 0.5) * 0.3) + (fine.a - 0.5) * 0.16;
  vec3 earth = mix(vec3(0.55, 0.47, 0.32), vec3(0.66, 0.58, 0.4), mid.b) * (0.94 + fine.a * 0.12);

  float wear = broad.g + (mid.b - 0.5) * 0.2 + (fine.b - 0.5) * 0.12 + 0.24 * smoothstep(-2.2, 0.0, depth);
  float bare = smoothstep(0.63, 0.67, wear);
  vec3 colour = mix(mix(grass, earth, 0.35 * smoothstep(0.5, 0.66, wear)), earth, bare);
  if (detail > 0.0) colour = mix(colour, scatter(colour, world, bare, (mid.r - 0.55) * 1.2), detail);

  float marsh = smoothstep(0.4, 0.6, field.b + (fine.g - 0.5) * 0.4);
  vec3 bog = mix(vec3(0.33, 0.32, 0.19), vec3(0.3, 0.43, 0.4), smoothstep(0.53, 0.58, fine.b)) * (0.85 + fine.a * 0.3);
  return mix(colour, bog, marsh);
}

// The slab of rock at a point: x, its lot; y, the distance to its edge; zw, the way from its middle.
vec4 slabAt(vec2 at) {
  vec4 slab = vec4(0.0);
  float nearest = 9.0;
  float second = 9.0;
  vec2 corner = floor(at - 0.5);
  for (int i = 0; i < 4; i++) {
    vec2 square = corner + vec2(mod(float(i), 2.0), floor(float(i) / 2.0));
    vec3 dice = hash(square);
    vec2 away = at - square - 0.2 - dice.xy * 0.6;
    float far = length(away);
    if (far < nearest) slab = vec4(dice.z, 0.0, away);
    second = min(second, max(far, nearest));
    nearest = min(nearest, far);
  }
  return vec4(slab.x, second - nearest, slab.zw);
}

// In terraces, which rise away from the cliff.
float heightAt(vec2 p) {
  vec4 noise = texture2D(uNoise, (p + uFieldRect.xy) / 61.0, -8.0);
  float depth = depthOf(fieldAt(p));
  return depth * 0.33 + ((noise.g - 0.5) * 4.2 + (noise.b - 0.5) * 0.7) * smoothstep(0.5, 6.0, depth);
}

// Bare and grey, so that nobody takes it for ground to walk on, or for a wood to fell.
vec3 highland(vec2 p, vec2 world, vec4 mid, vec4 fine, float detail) {
  float height = max(heightAt(p), 0.0);
  float terrace = floor(height);
  vec4 slab = slabAt(world * vec2(0.4, 0.52) + (fine.rg - 0.5) * 0.25);
  vec3 rock = mix(vec3(0.49, 0.47, 0.43), vec3(0.63, 0.62, 0.59), terrace / 3.0) * (0.87 + slab.x * 0.14 + fine.a * 0.12);
  // A slab is cut like the boulders are: a flat top, and facets that face the light or away from it.
  float facing = floor(atan(slab.w, slab.z) * 0.955 + slab.x) - slab.x + 0.5;
  float bevel = inside((slab.y - 0.2 - slab.x * 0.35) * 1.2);
  float broken = (0.15 + 0.85 * smoothstep(0.4, 0.6, mid.b + slab.x * 0.12)) * (1.0 - 0.7 * smoothstep(0.15, 0.5, uPixel));
  rock *= 1.04 - broken * bevel * (0.07 + 0.2 * cos(facing * 1.047 - 1.0));
  float moss = smoothstep(0.6, 0.63, mid.g + (fine.b - 0.5) * 0.4 + 0.13 - slab.y * 0.45 - terrace * 0.04);
  rock = mix(rock, vec3(0.36, 0.43, 0.25) * (0.85 + fine.a * 0.3), moss * 0.8);
  rock *= 1.0 - 0.42 * broken * (1.0 - smoothstep(0.0, 0.04 + uPixel * 0.4, slab.y));

  // A step up to the north shows its face, and one to the north-west casts a shadow.
  float soft = 0.012 + uPixel * 0.25;
  float rough = (slab.x - 0.5) * 0.1;
  float north = heightAt(p - vec2(0.1, 0.95)) - terrace - 1.0 + rough;
  float shadow = smoothstep(-0.06, 0.04, heightAt(p - vec2(0.7, 1.2)) - terrace - 1.0);
  float ribs = texture2D(uNoise, vec2(world.x / 9.0, world.y / 60.0), -8.0).b;
  rock *= mix(vec3(1.0), vec3(0.76, 0.78, 0.84), shadow);
  rock = mix(rock, vec3(0.3, 0.28, 0.27) * (0.85 + 0.35 * detail * smoothstep(0.44, 0.56, ribs)), smoothstep(-soft, soft, north));
  float brink = min(terrace, 1.0) * (1.0 - smoothstep(0.03, 0.05 + soft, fract(height)));
  float outline = 1.0 - smoothstep(0.0, soft * 2.0, abs(height - max(floor(height + 0.5), 1.0)));
  return mix(rock * (1.0 + 0.14 * brink), vec3(0.24, 0.23, 0.23), outline * (0.45 + 0.5 * detail));
}

// About the distance to the cliff's edge, within half a cell of it: positive inside. Cells that touch at a corner join.
float edgeAt(vec2 p, float roughness) {
  vec2 share = fract(p - 0.5);
  vec2 eased = mix(share, share * share * (3.0 - 2.0 * share), 0.35);
  return fieldAt(p - share + eased).r - 0.44 + max(roughness, -0.03);
}

void main() {
  vec2 p = uView.xy + vec2(outTexCoord.x, 1.0 - outTexCoord.y) * uView.zw;
  vec2 world = p + uFieldRect.xy;
  vec4 broad = texture2D(uNoise, world * mat2(0.8, 0.6, -0.6, 0.8) / 190.0);
  vec4 mid = texture2D(uNoise, world * mat2(0.6, -0.8, 0.8, 0.6) / 47.0);
  vec4 fine = texture2D(uNoise, world / 9.0);
  vec4 field = fieldAt(p);
  float depth = depthOf(field);
  float detail = 1.0 - smoothstep(0.07, 0.14, uPixel);
  float roughness = (fine.g - 0.5) * 0.36;
  float edge = abs(depth) < 1.5 ? edgeAt(p, roughness) : depth;
  float wall = clamp(0.5 + edge / min(uPixel, 0.6), 0.0, 1.0);

  vec3 colour = BEYOND;
  if (wall < 1.0) {
    colour = ground(world, field, broad, mid, fine, detail);
    if (depth > -3.5) {
      float shade = smoothstep(-0.35, 0.15, depthOf(fieldAt(p - vec2(0.55, 0.6))) + roughness);
      colour *= mix(vec3(1.0), vec3(0.62, 0.67, 0.76), shade) * (1.0 - 0.16 * smoothstep(-3.0, 0.0, depth));
    }
  }
  if (wall > 0.0) {
    vec3 crag = highland(p, world, mid, fine, detail);
    if (depth <= 3.0) {
      // A thin wall gets a lower face, or it would have no top left.
      float height = mix(0.5, 1.5, fieldAt(p - vec2(0.0, 1.2)).r);
      float below = depthOf(fieldAt(p + vec2(0.0, height)));
      float top = min(min(edge, depth + 0.1) - 0.2, min(below, depthOf(fieldAt(p + vec2(0.0, height * 0.5)))) + roughness * 1.6);
      float ribs = texture2D(uNoise, vec2(world.x / 9.0, world.y / 60.0), -8.0).b;
      float west = depthOf(fieldAt(p + vec2(0.4, 0.0))) - depth;
      vec3 face = vec3(0.37, 0.34, 0.32) * (0.78 + west * 0.55 + mix(0.15, 0.3 * smoothstep(0.44, 0.56, ribs), detail) + fine.a * 0.16);
      face *= 0.68 + 0.42 * smoothstep(-1.3, 0.0, top);
      crag += 0.13 * (1.0 - smoothstep(0.04, 0.16, top));
      crag = mix(face, crag, inside(-top));
      crag *= 0.55 + 0.45 * smoothstep(0.02, 0.11, edge);
    }
    colour = mix(colour, crag, wall);
  }

  float outside = length(max(max(-world, world - uMapSize), 0.0));
  gl_FragColor = vec4(mix(colour, BEYOND, smoothstep(0.0, 7.0, outside)), 1.0);
}
