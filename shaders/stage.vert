#version 150
// Places one painted layer of a stage.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 box;     // The painting's left, bottom, right and top in the arena.
uniform vec3 motion;  // The parallax shift, the drift so far and the shimmer's phase.

in vec4 p3d_Vertex;

out vec3 place;  // The point in the painting, then its height in the arena.

void main() {
    vec2 point = p3d_Vertex.xz - vec2(motion.y, 0.0);
    place = vec3((point - box.xy) / (box.zw - box.xy), p3d_Vertex.z);
    gl_Position = p3d_ModelViewProjectionMatrix * (p3d_Vertex + vec4(motion.x, 0.0, 0.0, 0.0));
}
