#version 150
// Places one painted layer of a stage.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 box;     // The painting's left, bottom, right and top in the arena.
uniform vec4 moves;   // The layer's parallax, drift, wave and sway, as in config/stages.toml.
uniform vec3 moment;  // The seconds, the fight's place from -1 to 1, and 1 if brightness may change or else 0.

in vec4 p3d_Vertex;

out vec4 place;
flat out vec4 pace;
flat out vec2 lift;

const float TAU = 6.2831853;
const float FLOW_SECONDS = 4.0;
const float FLOW_STAGGER = 0.004;  // Cycles a unit. In step, all of a flow would blur and sharpen at once.

void main() {
    vec2 size = box.zw - box.xy;
    vec2 point = (p3d_Vertex.xz - box.xy) / size - vec2(fract(moment.x * moves.y / size.x), 0.0);
    float flow = fract(moment.x / FLOW_SECONDS) + (p3d_Vertex.x + p3d_Vertex.z) * FLOW_STAGGER;
    float wave = fract(moment.x * moves.z) * TAU;
    place = vec4(point, p3d_Vertex.z, flow);
    pace = vec4(vec2(cos(wave), sin(wave)) * moment.z, 1.0 / size);
    lift = vec2(-sin(wave), cos(wave)) * moves.w / size.y;
    gl_Position = p3d_ModelViewProjectionMatrix * (p3d_Vertex + vec4(moment.y * moves.x, 0.0, 0.0, 0.0));
}
