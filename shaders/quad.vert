#version 330 core
// One instance for each LmQuad; see src/platform/graphics/quad.h.
layout(location = 0) in vec4 box;
layout(location = 1) in vec4 clip;
layout(location = 2) in vec4 source;
layout(location = 3) in vec4 shape; // radius, border, angle, block
layout(location = 4) in vec4 top;   // bytes of 0xRRGGBBAA, lowest first
layout(location = 5) in vec4 bottom;

uniform vec2 screen;

noperspective out vec4 place; // pixels from the centre, and texels
noperspective out vec4 tint;
flat out vec4 outline;        // half of the size, radius, border
flat out vec4 solid;
flat out vec4 texels;         // the first and the last of a sprite
flat out vec2 paint;          // block, and whether there is a sprite

void main() {
  vec2 half_size = box.zw / 2.0, centre = box.xy + half_size;
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  mat2 turn = mat2(1.0);
  if (shape.z != 0.0) {
    turn = mat2(cos(shape.z), sin(shape.z), -sin(shape.z), cos(shape.z));
    corner += corner / half_size; // room for a soft edge
  }
  vec2 at = centre + turn * (corner * half_size);
  // Clipping here, not by a scissor, saves draw calls.
  if (shape.z == 0.0) at = clamp(at, clip.xy, clip.xy + max(clip.zw, 0.0));
  vec2 local = (at - centre) * turn, along = local / box.zw + 0.5;

  place = vec4(local, source.xy + along * source.zw);
  tint = mix(top.abgr, bottom.abgr, shape.w < 0.0 ? along.x : along.y);
  texels = vec4(source.xy + 0.5, source.xy + source.zw - 0.5);
  solid = vec4(top.abg * top.r, top.r);
  outline = vec4(half_size, min(shape.x, min(half_size.x, half_size.y)), shape.y);
  paint = vec2(shape.w, source.z > 0.0);
  gl_Position = vec4((at / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
