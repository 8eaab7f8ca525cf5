#version 330 core
// Paints a sprite that is turned or enlarged, by blending between its texels.
noperspective in vec4 place;
noperspective in vec4 tint;
flat in vec4 outline;
flat in vec4 texels;

uniform sampler2D atlas;

out vec4 pixel;

void main() {
  vec2 at = clamp(place.zw, texels.xy, texels.zw) / vec2(textureSize(atlas, 0));
  vec2 cover = clamp(outline.xy - abs(place.xy) + 0.5, 0.0, 1.0);
  pixel = textureLod(atlas, at, 0.0) * vec4(tint.rgb, 1.0) * (tint.a * cover.x * cover.y);
}
