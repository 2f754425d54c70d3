#version 150
// Places one copy of a stage's prop.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 box;        // The painting's left, bottom, right and top, from its pivot.
uniform vec4 moves;      // The prop's parallax, drift, spin and blink, as in config/stages.toml.
uniform vec2 slant;      // Its squash, then its lean in radians.
uniform vec3 moment;     // As in stage.vert.
uniform vec4 prop_glow;  // The laser's light on the stage, then how far the stage has faded in.

in vec4 p3d_Vertex;
in vec4 pose;  // x, y, its scale, and how far it is through its spin and its blink.

out vec2 place;
out vec4 gain;

const float TAU = 6.2831853;
const float LEFT = -120.0, LAP = 1040.0;  // A drifting prop comes back while it is off the screen.
const float SHADING = 0.16;

vec2 turned(vec2 point, float angle) {
    return point * cos(angle) + vec2(-point.y, point.x) * sin(angle);
}

void main() {
    place = p3d_Vertex.xy * 0.5 + 0.5;
    float spin = fract(moment.x * moves.z + pose.w) * TAU * abs(sign(moves.z));
    vec2 corner = turned(mix(box.xy, box.zw, place), spin);
    corner = turned(corner * vec2(slant.x, 1.0), slant.y);
    float x = LEFT + mod(pose.x - LEFT + moment.x * moves.y * pose.z, LAP) + moment.y * moves.x;
    vec2 point = vec2(x, pose.y) + corner * pose.z;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(point.x, 0.0, point.y, 1.0);

    // Light that was painted on would spin with the prop, so the upper left is brightened here.
    float shade = 1.0 + SHADING * abs(sign(moves.z)) * dot(corner, vec2(-0.9, 0.4)) / box.w;
    float blink = 0.5 + 0.5 * cos(fract(moment.x * moves.w + pose.w) * TAU);
    gain = vec4(sqrt(1.0 + prop_glow.rgb) * shade, prop_glow.a * mix(1.0, blink, moment.z * sign(moves.w)));
}
