// One of the navigator's tables: a texel a cell, with a number in it.
precision highp float;

uniform sampler2D uCells;
uniform vec4 uView;       // in cells, from the corner of the sheet
uniform vec2 uSheetSize;
uniform float uCount;     // of colours, after which they begin again
uniform sampler2D uColours;

varying vec2 outTexCoord;

void main() {
  vec2 p = uView.xy + vec2(outTexCoord.x, 1.0 - outTexCoord.y) * uView.zw;
  vec3 bytes = floor(texture2D(uCells, (floor(p) + 0.5) / uSheetSize).rgb * 255.0 + 0.5);
  float value = dot(bytes, vec3(1.0, 256.0, 65536.0));
  vec3 colour = texture2D(uColours, vec2(mod(value - 0.5, uCount) / uCount, 0.5)).rgb;
  gl_FragColor = value > 0.0 ? vec4(colour, 1.0) * 0.62 : vec4(0.0);
}
