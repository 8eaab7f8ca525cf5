#version 330 core
// Paints a rounded box, or its outline, that fades out. The quad includes the fading edge.
noperspective in vec4 place;
noperspective in vec4 tint;
flat in vec4 outline;
flat in vec4 texels; // has the width of the fading edge, as the sprite's x

out vec4 pixel;

void main() {
  float glow = texels.x - 0.5;
  vec2 half_size = outline.xy - glow;
  float radius = min(outline.z, min(half_size.x, half_size.y));
  vec2 beyond = abs(place.xy) - half_size + radius;
  float edge = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
  if (outline.w > 0.0) edge = abs(edge + outline.w / 2.0) - outline.w / 2.0;
  float cover = clamp(1.0 - edge / glow, 0.0, 1.0);
  pixel = vec4(tint.rgb, 1.0) * (tint.a * cover * cover);
}
