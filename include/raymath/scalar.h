// Part of raymath.h: single numbers.

// Where the bounds cross, `max` wins.
RMAPI float Clamp(float value, float min, float max) {
    float raised = value < min ? min : value;
    return raised > max ? max : raised;
}

RMAPI float Lerp(float start, float end, float amount) { return start + amount * (end - start); }

// The inverse of Lerp: 0 at `start`, 1 at `end`.
RMAPI float Normalize(float value, float start, float end) { return (value - start) / (end - start); }

RMAPI float Remap(float value, float inputStart, float inputEnd, float outputStart, float outputEnd) {
    return Lerp(outputStart, outputEnd, Normalize(value, inputStart, inputEnd));
}

// Adds or removes whole periods until min <= value < max.
RMAPI float Wrap(float value, float min, float max) { return value - (max - min) * floorf(Normalize(value, min, max)); }

// Equal within EPSILON: absolutely for magnitudes up to 1, relatively beyond.
RMAPI int FloatEquals(float x, float y) { return fabsf(x - y) <= EPSILON * fmaxf(1, fmaxf(fabsf(x), fabsf(y))); }
