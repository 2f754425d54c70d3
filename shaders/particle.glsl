// What particle.vert hands to a fragment shader.

in vec2 place;
flat in vec4 paint;
flat in vec4 form;

out vec4 colour;
