#version 330 core

uniform sampler2D field;       // One float a texel, with y rising.
uniform sampler2D colour_map;  // One row, from -1 to +1.
uniform sampler2D overlay;     // Outlines, markers and axes; premultiplied.
uniform float gain;            // Takes the field to ±1.
uniform vec3 page_colour;
// Left, top, right and bottom on the page.
uniform vec4 frame;   // Where the field shows.
uniform vec4 extent;  // Where its texture lies.

in vec2 page;
out vec4 colour;

// Interpolating the value and not the colour keeps the zero line sharp when zoomed in.
vec3 field_colour() {
  float value = textureLod(field, (page - extent.xw) / (extent.zy - extent.xw), 0.0).r;
  float entries = float(textureSize(colour_map, 0).x);
  float entry = (0.5 + 0.5 * clamp(gain * value, -1.0, 1.0)) * (entries - 1.0);
  return texelFetch(colour_map, ivec2(entry + 0.5, 0), 0).rgb;
}

void main() {
  bool inside = all(greaterThanEqual(page, frame.xy)) && all(lessThan(page, frame.zw));
  vec4 ink = textureLod(overlay, page, 0.0);
  colour = vec4(ink.rgb + (1.0 - ink.a) * (inside ? field_colour() : page_colour), 1.0);
}
