#version 150
// Flies one particle from its record alone, so nothing is simulated and any moment can be drawn.

#pragma include "display.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform float now;

in vec4 p3d_Vertex;
in vec4 birth;   // x, y, time, angle.
in vec4 carry;   // The source's velocity, the burst's scale, the length of the line it leaves from.
in vec4 tint;    // The burst's colour and strength.
in vec4 young;   // Light at birth, then its share of the tint.
in vec4 old;     // The same at death.
in vec4 flight;  // Least and greatest speed, spread, drag.
in vec4 span;    // Shortest and longest life, first and last size.
in vec4 body;    // Lift, streak, cover, shape.
in vec4 source;  // Half the area's length and width, the longest delay, and 1 to fly inward or -1 to stretch.
in vec4 number;  // x: which particle of the round this is.

out vec2 place;
out vec2 billow;  // Where to read one of four puffs, mirrored or not.
flat out vec4 paint;  // Light, then cover.
flat out vec4 form;   // Shape, age from 0 to 1, a random number or a ring's size, its turn or a puff's fire.
flat out vec4 shadow;     // A puff's darkest and brightest colours, ready to blend.
flat out vec4 highlight;

const float GROUND = 44.0;
const float RING = 1.0;
const float STAR = 2.0;
const float SHARD = 3.0;
const float PUFF = 4.0;

vec4 dice(uint seed) {
    uvec4 bits = seed * uvec4(747796405u, 2891336453u, 1597334677u, 3812015801u) + 1013904223u;
    bits = (bits ^ (bits >> 15u)) * 2246822519u;
    bits = (bits ^ (bits >> 13u)) * 3266489917u;
    return vec4(bits >> 8u) / 16777216.0;
}

vec2 turned(vec2 point, vec2 heading) {
    return heading * point.x + vec2(-heading.y, heading.x) * point.y;
}

void main() {
    uint seed = uint(number.x) * 2u + uint(birth.z * 240.0) * 4096u;
    vec4 luck = dice(seed);
    vec4 more = dice(seed + 1u);
    float life = mix(span.x, span.y, luck.x);
    float seconds = now - birth.z - source.z * more.w;
    float age = seconds / life;
    float scale = carry.z;
    bool stretched = source.w < -0.5;

    float angle = birth.w + (luck.y * 2.0 - 1.0) * flight.z;
    vec2 heading = vec2(cos(angle), sin(angle));
    vec2 launch = heading * mix(flight.x, flight.y, luck.z * luck.z) * scale;
    float drag = max(flight.w, 0.01);
    float kept = exp(-drag * seconds);
    float coasted = (1.0 - kept) / drag;
    vec2 velocity = launch * kept + vec2(0.0, body.x * coasted);
    vec2 offset = (launch + carry.xy) * coasted + vec2(0.0, body.x * (seconds - coasted) / drag);
    if (source.w > 0.5) {
        offset = launch * life * (1.0 - age * age);
        velocity = launch * 2.0 * age;
    }
    vec2 scatter = (more.xy * 2.0 - 1.0) * source.xy * scale + vec2((stretched ? 0.5 : more.x) * carry.w, 0.0);
    vec2 line = vec2(cos(birth.w), sin(birth.w));
    vec2 centre = birth.xy + offset + turned(scatter, line);
    if (body.x < 0.0 && centre.y < GROUND) {
        centre.y = GROUND - 6.0 * more.z;
        velocity.y = 0.0;
        seconds = 0.0;
    }

    float left = 1.0 - age;
    float varied = flight.y > 0.0 ? 0.65 + 0.7 * luck.w : 1.0;
    float size = mix(span.w, span.z, left * left * left) * scale * varied;
    float turn = more.z * 6.283 + (luck.w - 0.5) * seconds * (body.w == SHARD ? 24.0 : 1.5);
    float speed = length(velocity);
    vec2 axis = body.w == SHARD ? vec2(cos(turn), sin(turn)) : vec2(1.0, 0.0);
    axis = body.y > 0.0 && speed > 0.01 ? velocity / speed : axis;
    vec2 extent = vec2(size + speed * body.y, size);
    if (stretched) {
        // It reaches the middles of its neighbours, so that their soft ends add up to an even line.
        axis = line;
        extent = vec2(size + carry.w * 1.2, size);
    } else if (body.w == RING && body.y > 0.0) {
        axis = line;
        extent = vec2(size * body.y, size);
    } else if (body.w == STAR) {
        extent.y *= 0.6;
    }
    vec2 point = centre + turned(p3d_Vertex.xy * extent, axis);

    float fade = min(left * (body.w == SHARD ? 6.0 : 1.5), 1.0);
    fade *= source.w > 0.5 || source.z > 0.0 ? min(age * 6.0, 1.0) : 1.0;
    vec4 light = mix(old, young, left * left * left * left);
    paint = vec4((light.rgb + tint.rgb * light.a) * tint.a, body.z) * fade;
    float fire = min(max(paint.r, paint.b), 1.0);
    form = vec4(body.w, age, body.w == RING ? sqrt(extent.x * extent.y) * 0.6 : more.z, body.w == PUFF ? fire : turn);
    shadow = blended(paint.rgb * mix(vec3(0.45), vec3(0.2, 0.06, 0.02), fire), paint.a);
    highlight = blended(paint.rgb * mix(1.9, 1.3, fire), paint.a);
    place = p3d_Vertex.xy;
    vec3 pick = step(0.5, fract(more.z * vec3(1.0, 2.0, 4.0)));
    billow = (pick.xy + 0.5 + place * vec2(pick.z * 0.98 - 0.49, 0.49)) * 0.5;
    bool alive = age >= 0.0 && age < 1.0;
    gl_Position = alive ? p3d_ModelViewProjectionMatrix * vec4(point.x, 0.0, point.y, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
