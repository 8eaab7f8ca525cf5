#version 330 core
// Paints large areas of one colour, which would be wasted on quad.frag.
flat in vec4 solid;

out vec4 pixel;

void main() {
  pixel = solid;
}
