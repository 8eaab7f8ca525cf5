#version 330 core
// One instance for each triangle of a polygon; see lm_pen_polygon.
layout(location = 0) in vec4 box;    // the corners are measured from its top left
layout(location = 2) in vec4 source; // the first corner and the second
layout(location = 3) in vec4 shape;  // the third, 0, and a bit for each that faces an inner edge
layout(location = 4) in vec4 top;

uniform vec2 screen;

noperspective out vec3 depth; // pixels from each edge
flat out vec4 solid;

void main() {
  vec2 a = source.xy, b = source.zw, c = shape.xy;
  float area = abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  vec3 corner = vec3(gl_VertexID == 0, gl_VertexID == 1, gl_VertexID > 1);
  vec3 inner = vec3(ivec3(int(shape.w)) >> ivec3(0, 1, 2) & 1);
  depth = corner * area / max(vec3(distance(b, c), distance(c, a), distance(a, b)), 0.001) + inner;
  solid = vec4(top.abg * top.r, top.r);
  vec2 at = box.xy + a * corner.x + b * corner.y + c * corner.z;
  gl_Position = vec4((at / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
