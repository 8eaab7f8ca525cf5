#version 330 core
// Paints every quad. A software renderer runs all of this for each pixel, so keep it short.
noperspective in vec4 place;
noperspective in vec4 tint;
flat in vec4 outline;
flat in vec2 paint;

uniform sampler2D atlas;

out vec4 pixel;

// From block.glsl, or the theme's own, which is appended to this file.
vec4 block(vec3 color, vec2 at, float size);

// Pixels from the edge of a rounded box; below 0 inside.
float rounded_box(vec2 at, vec2 half_size, float radius) {
  vec2 beyond = abs(at) - half_size + radius;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

void main() {
  vec4 color = vec4(tint.rgb, 1.0);
  // Rounded, so that a part of a quad has the same pixels as the whole.
  vec2 at = round(place.xy * 64.0) / 64.0;
  if (paint.y > 0.0) {
    color *= texelFetch(atlas, ivec2(place.zw), 0);
  } else if (paint.x > 0.0) {
    color = block(tint.rgb, at, outline.x * 2.0);
    color.rgb *= color.a;
  } else {
    float edge = rounded_box(at, outline.xy, outline.z);
    if (outline.w > 0.0) edge = abs(edge + outline.w / 2.0) - outline.w / 2.0;
    color *= clamp(0.5 - edge, 0.0, 1.0);
  }
  pixel = color * tint.a;
}
