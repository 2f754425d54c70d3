#version 150
// Copies the stage's kept picture in a beam's light.

uniform sampler2D scene;

in vec2 place;
in vec3 gain;

out vec4 colour;

void main() {
    // The `min` is there for the same reason as in faded.frag.
    colour = vec4(min(texture(scene, place).rgb * gain, 1.0), 1.0);
}
