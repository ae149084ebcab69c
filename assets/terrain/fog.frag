// The fog of war: a veil over what is out of sight, and a darker, cloudy one over what has never been seen.
precision highp float;

uniform sampler2D uFog;   // a texel a square: seen now and ever seen, before the last change and after it
uniform sampler2D uNoise;
uniform vec4 uView;       // in squares
uniform vec2 uFogSize;
uniform float uChange;    // how far the last change has got, from 0 to 1

varying vec2 outTexCoord;

const vec3 NIGHT = vec3(0.03, 0.05, 0.085);

vec2 sightAt(vec2 p) {
  vec4 texel = texture2D(uFog, p / uFogSize);
  return mix(texel.rg, texel.ba, uChange);
}

void main() {
  vec2 p = uView.xy + vec2(outTexCoord.x, 1.0 - outTexCoord.y) * uView.zw;
  // Four taps round off the corners of the squares.
  vec2 sight = 0.25 * (sightAt(p + vec2(0.7, 0.3)) + sightAt(p + vec2(-0.3, 0.7)) + sightAt(p - vec2(0.7, 0.3)) + sightAt(p + vec2(0.3, -0.7)));
  float cloud = texture2D(uNoise, p / 60.0).g;
  vec2 hidden = 1.0 - smoothstep(0.05, 0.85, sight);
  float alpha = hidden.x * 0.36 + hidden.y * (0.2 + cloud * 0.14);
  gl_FragColor = vec4(NIGHT * (1.0 + hidden.y * cloud), 1.0) * alpha;
}
