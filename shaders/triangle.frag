#version 330 core
// Paints a triangle of a polygon, and softens those of its edges that are the polygon's.
noperspective in vec3 depth;
flat in vec4 solid;

out vec4 pixel;

void main() {
  pixel = solid * min(1.0, min(depth.x, min(depth.y, depth.z)));
}
