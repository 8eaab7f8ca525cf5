// The look of one cell. `at` is in pixels from its centre, with y down, and `size` is its width.
// Returns a colour and how much of the pixel it covers.
vec4 block(vec3 color, vec2 at, float size) {
  float gap = max(1.0, floor(size / 40.0 + 0.5));
  float edge = rounded_box(at + gap / 2.0, vec2(size - gap) / 2.0, size * 0.13);
  float rim = clamp(edge + size * 0.075 + 0.5, 0.0, 1.0), down = at.y / size;
  vec3 face = color * (0.93 - 0.16 * down);
  vec3 lit = mix(color, vec3(1.0), 0.16 - 0.5 * down);
  return vec4(mix(face, lit, rim), clamp(0.5 - edge, 0.0, 1.0));
}
