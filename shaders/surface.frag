#version 330 core
// Shows what a script's shader has painted. The quad's sprite is from 0 to 1 in a texture of its own.
noperspective in vec4 place;
flat in vec4 solid;

uniform sampler2D surface;

out vec4 pixel;

void main() {
  pixel = texture(surface, place.zw) * solid.a;
}
