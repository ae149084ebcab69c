// A search as it stood after one step. Each cell knows when it was opened and closed, so scrubbing changes only uStep.
precision highp float;

uniform sampler2D uCells; // two texels a cell: the marks of a tape, low byte first
uniform vec4 uView;       // in cells, from the corner of the sheet
uniform vec2 uSheetSize;
uniform float uPixel;     // in cells
uniform float uStep;
uniform float uStrength;
uniform vec3 uOpen;
uniform vec3 uClosed;

varying vec2 outTexCoord;

vec4 bytesAt(vec2 cell, float word) {
  return floor(texture2D(uCells, (cell + vec2(0.25 + 0.5 * word, 0.5)) / uSheetSize) * 255.0 + 0.5);
}

void main() {
  vec2 p = uView.xy + vec2(outTexCoord.x, 1.0 - outTexCoord.y) * uView.zw;
  vec4 first = bytesAt(floor(p), 0.0);
  float opened = dot(first.rgb, vec3(1.0, 256.0, 65536.0));
  vec4 second = bytesAt(floor(p), 1.0);
  float closed = dot(second.rgb, vec3(1.0, 256.0, 65536.0));

  vec4 colour = vec4(0.0);
  // Closed cells pale towards the latest, which shows the order of the search in a still picture.
  if (closed > 0.0 && closed <= uStep) colour = vec4(mix(uClosed * 0.55, uClosed + 0.12, closed / uStep), 1.0) * 0.8;
  else if (opened > 0.0 && opened <= uStep + 1.0) colour = first.a > 0.0 ? vec4(0.3) : vec4(uOpen, 1.0) * 0.85;
  // Slow ground shows through in stripes.
  if (second.a > 0.0 && fract((p.x + p.y) * 2.0) < 0.55) colour *= 0.15;

  vec2 edge = min(fract(p), 1.0 - fract(p));
  float line = (1.0 - smoothstep(0.0, uPixel, min(edge.x, edge.y))) * smoothstep(0.2, 0.06, uPixel);
  gl_FragColor = mix(colour * uStrength, vec4(0.0, 0.0, 0.0, 1.0), line * 0.3);
}
