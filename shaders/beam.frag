#version 150
// The live beam. Its streams fan out from the nose to fill the band, and part around the ship in its way.

#pragma include "display.glsl"
#pragma include "sprite.glsl"

uniform sampler2D plasma;  // Medium, broad and fine noise.
uniform float clash;       // While two beams face each other, the distance between their noses; otherwise 0.

// From -1 to 1 and back, once for each whole number.
float zigzag(float turns) {
    return abs(fract(turns) * 4.0 - 2.0) - 1.0;
}

float wave(float turns) {
    float line = zigzag(turns);
    return line * (1.5 - 0.5 * line * line);
}

void main() {
    float seconds = params.x;
    float half_height = params.y;
    vec2 to_ship = place - params.zw;
    float along = place.x;

    // The streams bend round the ship and leave a dark wake, against which any hull stands out.
    float lee = bell(length(to_ship * vec2(to_ship.x > 0.0 ? 1.0 / 300.0 : 1.0 / 80.0, 1.0 / 50.0)));
    float flare = 1.0 + along * (0.009 + along * 0.00016);
    float stream = (place.y - to_ship.y * lee * 0.9) / half_height * flare / (flare - 0.94);
    vec3 rush = texture(plasma, vec2(along / 3400.0 - seconds * 0.9, stream * 0.55 + seconds * 0.12)).rgb;

    float ignition = max(1.0 - seconds * 7.0, 0.0) * strength;
    float throb = zigzag(along / 150.0 - seconds * 7.0);
    float girth = 0.15 + 0.022 * throb + 0.3 * (rush.b - 0.5) + 0.35 * ignition * ignition + 0.7 / flare / flare / flare;
    float core = bell(stream / max(girth, 0.05));
    float sheath = bell(stream / (0.55 + 0.05 * throb));
    float streaks = smoothstep(0.42, 0.8, rush.r * 0.55 + rush.b * 0.45);
    float cone = bell(stream * 0.5);

    // Two ribbons wind round the core, and lightning jumps to a new path twenty times a second.
    float twist = along / 330.0 - seconds * 3.0;
    float winding = wave(twist) * 0.52;
    float nearer = zigzag(twist + 0.25) * (stream * winding > 0.0 ? 1.0 : -1.0);
    float ribbon = halo((abs(stream) - abs(winding)) * (9.0 - 3.0 * nearer)) * (0.55 + 0.45 * nearer);
    float strike = floor(seconds * 20.0) * 0.37 + (stream > 0.0 ? 0.43 : 0.0);
    float path = 0.62 + 0.15 * zigzag(along / 283.0 + strike) + 0.07 * zigzag(along / 67.0 - strike * 3.0)
               + 0.05 * zigzag(along / 19.0 + throb) * zigzag(along / 47.0 + strike);
    float bolt = halo((abs(stream) - path) * 15.0) * max(zigzag(along / 370.0 + strike * 2.0) * 1.3 + 0.1, 0.0);
    bolt *= step(0.99, strength);  // It flickers, so it is left out when flashes are reduced.

    float limb = place.y / half_height;
    limb *= limb;
    limb *= limb * limb;
    vec3 deep = tint * (0.25 + 0.75 * tint);
    vec3 light = deep * (0.27 + cone * 0.85 * streaks + limb * limb * 0.6);
    light += tint * (sheath * sheath * (0.3 + 1.3 * rush.r + streaks) + (ribbon + bolt) * 1.3);
    light += core * core * 2.2 + ribbon * ribbon * 0.7 + bolt * bolt * 1.3;
    light *= 1.0 - 0.96 * smoothstep(0.05, 0.65, lee);
    float bow = halo((to_ship.x + 58.0 - to_ship.y * to_ship.y * 0.026 - rush.b * 22.0 + 11.0) / 13.0);
    light += (tint + 0.5 * bow) * bow * clamp(0.7 - to_ship.x / 60.0, 0.0, 1.0) * (0.7 + sheath * 1.5);

    // Where two beams overlap, each keeps what is nearer to its own nose, and they meet in a white seam.
    float contested = abs(to_ship.y) < half_height && along < clash ? 1.0 : 0.0;
    float lead = abs(to_ship.y) - abs(place.y) + (clash - 2.0 * along) * 0.3;
    float seam = halo((lead + (rush.b - 0.5) * 50.0) / 34.0) * contested;
    light += (tint + 2.5 * seam) * seam;

    float fade = min(strength * 4.0, 1.0) * (1.0 - contested * clamp(-lead / 12.0 - 0.2, 0.0, 1.0));
    colour = blended(light * fade * min(strength + 0.5, 1.0), 0.8 * fade);
}
