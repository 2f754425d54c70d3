#version 150
// A quad that shows the stored picture of the stage. A shake and a beam's light cannot wait for its strips.

uniform vec2 shake;      // As a share of the picture.
uniform vec4 beam_glow;  // The laser's colour, then its height as a share of the picture's.
uniform float shown;     // Below 1 while the stage fades in.
uniform float top_down;  // 1 if the picture's first row is its top one.

in vec4 p3d_Vertex;

out vec2 place;
out vec3 gain;

void main() {
    vec2 corner = p3d_Vertex.xz * 0.5 + 0.5;
    place = corner + shake;
    place.y = mix(place.y, 1.0 - place.y, top_down);
    gain = shown * sqrt(1.0 + beam_glow.rgb * (1.0 - 0.7 * abs(corner.y - beam_glow.w)));
    gl_Position = vec4(p3d_Vertex.xz, 0.0, 1.0);
}
