#version 150
// One quad for each record of a `Sprites` list.

uniform mat4 p3d_ModelViewProjectionMatrix;

in vec4 p3d_Vertex;
in vec4 pose;    // x, y, the angle that it points along, and its depth.
in vec4 extent;  // How far it reaches behind, ahead and to each side.
in vec4 paint;   // A colour and a strength.
in vec4 custom;  // Passed to the fragment shader as `params`.

out vec2 place;  // In arena units: along the angle, then across it.
flat out vec3 reach;
flat out vec3 tint;
flat out float strength;
flat out vec4 params;

void main() {
    place = vec2(p3d_Vertex.x < 0.0 ? -extent.x : extent.y, p3d_Vertex.y * extent.z);
    vec2 along = vec2(cos(pose.z), sin(pose.z));
    vec2 point = pose.xy + along * place.x + vec2(-along.y, along.x) * place.y;
    reach = extent.xyz;
    tint = paint.rgb;
    strength = paint.a;
    params = custom;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(point.x, pose.w, point.y, 1.0);
}
