// What sprite.vert hands to a fragment shader, and the shapes that those shaders share.

in vec2 place;
flat in vec3 reach;
flat in vec3 tint;
flat in float strength;
flat in vec4 params;

out vec4 colour;

// 1 at 0, falling smoothly to nothing at 1: a bell curve with an end, and no exponential to pay for.
float bell(float distance) {
    float fall = max(1.0 - distance * distance, 0.0);
    return fall * fall;
}

// Like a bell, but with a narrow peak and a long skirt, as light scatters.
float halo(float distance) {
    float fall = max(1.0 - abs(distance), 0.0);
    return fall * fall * fall;
}
