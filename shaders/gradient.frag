#version 330 core
// Paints large areas that fade from one colour to another.
noperspective in vec4 tint;

out vec4 pixel;

void main() {
  // Without the max, llvmpipe's quick path takes this for tint * tint, and paints dark squares.
  pixel = vec4(tint.rgb * max(tint.a, 0.0), tint.a);
}
