#version 150
// A picture as it is, which software GL copies on its fast path: see game/view/render/shortcuts.py.

uniform sampler2D scene;

in vec2 place;

out vec4 colour;

void main() {
    colour = texture(scene, place);
}
