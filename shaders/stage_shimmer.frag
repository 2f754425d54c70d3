#version 150
// Light in a stage's sky, such as an aurora: it sways, and slow waves of brightness run along it.

uniform sampler2D painting;
uniform vec3 motion;  // Only the phase, which is last, is used here.

in vec3 place;

out vec4 colour;

const float PEAK = 0.25;  // As in stage.frag.

void main() {
    float swell = sin(place.x * 13.0 + place.y * 4.0 - motion.z * 2.0);
    float ripple = sin(place.x * 37.0 - place.y * 3.0 + motion.z * 3.0);
    vec3 texel = texture(painting, place.xy + vec2(0.003, 0.005) * swell).rgb;
    colour = vec4(texel * texel * PEAK * (0.55 + 0.27 * swell + 0.18 * ripple), 0.0);
}
