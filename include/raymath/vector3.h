// Part of raymath.h: Vector3.

RMAPI Vector3 Vector3Zero(void) { return RM_MAKE(Vector3, 0, 0, 0); }
RMAPI Vector3 Vector3One(void) { return RM_MAKE(Vector3, 1, 1, 1); }
RMAPI float3 Vector3ToFloatV(Vector3 v) { return RM_MAKE(float3, {v.x, v.y, v.z}); }

// Component by component.
RMAPI Vector3 Vector3Add(Vector3 a, Vector3 b) { return RM_MAKE(Vector3, a.x + b.x, a.y + b.y, a.z + b.z); }
RMAPI Vector3 Vector3Subtract(Vector3 a, Vector3 b) { return RM_MAKE(Vector3, a.x - b.x, a.y - b.y, a.z - b.z); }
RMAPI Vector3 Vector3Multiply(Vector3 a, Vector3 b) { return RM_MAKE(Vector3, a.x * b.x, a.y * b.y, a.z * b.z); }
RMAPI Vector3 Vector3Divide(Vector3 a, Vector3 b) { return RM_MAKE(Vector3, a.x / b.x, a.y / b.y, a.z / b.z); }
RMAPI Vector3 Vector3AddValue(Vector3 v, float k) { return RM_MAKE(Vector3, v.x + k, v.y + k, v.z + k); }
RMAPI Vector3 Vector3SubtractValue(Vector3 v, float k) { return RM_MAKE(Vector3, v.x - k, v.y - k, v.z - k); }
RMAPI Vector3 Vector3Scale(Vector3 v, float k) { return RM_MAKE(Vector3, v.x * k, v.y * k, v.z * k); }
RMAPI Vector3 Vector3Negate(Vector3 v) { return RM_MAKE(Vector3, -v.x, -v.y, -v.z); }
RMAPI Vector3 Vector3Invert(Vector3 v) { return RM_MAKE(Vector3, 1 / v.x, 1 / v.y, 1 / v.z); }
RMAPI Vector3 Vector3Min(Vector3 a, Vector3 b) {
    return RM_MAKE(Vector3, fminf(a.x, b.x), fminf(a.y, b.y), fminf(a.z, b.z));
}
RMAPI Vector3 Vector3Max(Vector3 a, Vector3 b) {
    return RM_MAKE(Vector3, fmaxf(a.x, b.x), fmaxf(a.y, b.y), fmaxf(a.z, b.z));
}
RMAPI Vector3 Vector3Clamp(Vector3 v, Vector3 min, Vector3 max) { return Vector3Min(max, Vector3Max(min, v)); }
RMAPI int Vector3Equals(Vector3 a, Vector3 b) {
    return FloatEquals(a.x, b.x) && FloatEquals(a.y, b.y) && FloatEquals(a.z, b.z);
}

RMAPI float Vector3DotProduct(Vector3 a, Vector3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
RMAPI Vector3 Vector3CrossProduct(Vector3 a, Vector3 b) {
    return RM_MAKE(Vector3, a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
RMAPI float Vector3LengthSqr(Vector3 v) { return Vector3DotProduct(v, v); }
RMAPI float Vector3Length(Vector3 v) { return sqrtf(Vector3LengthSqr(v)); }
RMAPI float Vector3DistanceSqr(Vector3 a, Vector3 b) { return Vector3LengthSqr(Vector3Subtract(b, a)); }
RMAPI float Vector3Distance(Vector3 a, Vector3 b) { return sqrtf(Vector3DistanceSqr(a, b)); }

// From 0 to PI.
RMAPI float Vector3Angle(Vector3 a, Vector3 b) {
    return atan2f(Vector3Length(Vector3CrossProduct(a, b)), Vector3DotProduct(a, b));
}

// Zero stays zero.
RMAPI Vector3 Vector3Normalize(Vector3 v) {
    float length = Vector3Length(v);
    return length != 0 ? Vector3Scale(v, 1 / length) : v;
}

// Keeps the direction and bounds the length.
RMAPI Vector3 Vector3ClampValue(Vector3 v, float min, float max) {
    float length = Vector3Length(v), bound = length < min ? min : max;
    return length > 0 && (length < min || length > max) ? Vector3Scale(v, bound / length) : v;
}

// Some vector at right angles to `v`, not of unit length.
RMAPI Vector3 Vector3Perpendicular(Vector3 v) {
    int y_is_less = fabsf(v.y) < fabsf(v.x);
    if (fabsf(v.z) < fabsf(y_is_less ? v.y : v.x)) return Vector3CrossProduct(v, RM_MAKE(Vector3, 0, 0, 1));
    return Vector3CrossProduct(v, y_is_less ? RM_MAKE(Vector3, 0, 1, 0) : RM_MAKE(Vector3, 1, 0, 0));
}

// The part of `v` along `axis`, and the part across it.
RMAPI Vector3 Vector3Project(Vector3 v, Vector3 axis) {
    return Vector3Scale(axis, Vector3DotProduct(v, axis) / Vector3LengthSqr(axis));
}
RMAPI Vector3 Vector3Reject(Vector3 v, Vector3 axis) { return Vector3Subtract(v, Vector3Project(v, axis)); }

// Makes both unit vectors, and turns `b` in their plane until it is square to `a`.
RMAPI void Vector3OrthoNormalize(Vector3 *a, Vector3 *b) {
    *a = Vector3Normalize(*a);
    *b = Vector3CrossProduct(Vector3Normalize(Vector3CrossProduct(*a, *b)), *a);
}

RMAPI Vector3 Vector3Lerp(Vector3 a, Vector3 b, float amount) {
    return RM_MAKE(Vector3, Lerp(a.x, b.x, amount), Lerp(a.y, b.y, amount), Lerp(a.z, b.z, amount));
}

// The cubic that leaves `a` along `tangentA` at t = 0 and reaches `b` along `tangentB` at t = 1.
RMAPI Vector3 Vector3CubicHermite(Vector3 a, Vector3 tangentA, Vector3 b, Vector3 tangentB, float t) {
    float square = t * t, cube = square * t;
    Vector3 sum = Vector3Scale(a, 2 * cube - 3 * square + 1);
    sum = Vector3Add(sum, Vector3Scale(tangentA, cube - 2 * square + t));
    sum = Vector3Add(sum, Vector3Scale(b, 3 * square - 2 * cube));
    return Vector3Add(sum, Vector3Scale(tangentB, cube - square));
}

// Never overshoots. A negative distance moves away.
RMAPI Vector3 Vector3MoveTowards(Vector3 v, Vector3 target, float maxDistance) {
    Vector3 way = Vector3Subtract(target, v);
    float squared = Vector3LengthSqr(way), length = sqrtf(squared);
    if (squared == 0 || (maxDistance >= 0 && squared <= maxDistance * maxDistance)) return target;
    return Vector3Add(v, Vector3Scale(Vector3Divide(way, RM_MAKE(Vector3, length, length, length)), maxDistance));
}

// Bounces off a surface with the given unit normal.
RMAPI Vector3 Vector3Reflect(Vector3 v, Vector3 normal) {
    return Vector3Subtract(v, Vector3Scale(Vector3Scale(normal, 2), Vector3DotProduct(v, normal)));
}

// Snell's law for unit vectors; `ratio` is the index left over the index entered. Zero on total reflection.
RMAPI Vector3 Vector3Refract(Vector3 v, Vector3 normal, float ratio) {
    float cosine = Vector3DotProduct(v, normal), squared = 1 - ratio * ratio * (1 - cosine * cosine);
    if (!(squared >= 0)) return Vector3Zero();
    return Vector3Subtract(Vector3Scale(v, ratio), Vector3Scale(normal, ratio * cosine + sqrtf(squared)));
}

// The weights of `a`, `b` and `c` that give the point `p` of their plane.
RMAPI Vector3 Vector3Barycenter(Vector3 p, Vector3 a, Vector3 b, Vector3 c) {
    Vector3 u = Vector3Subtract(b, a), v = Vector3Subtract(c, a), w = Vector3Subtract(p, a);
    float uu = Vector3LengthSqr(u), vv = Vector3LengthSqr(v), uv = Vector3DotProduct(u, v);
    float wu = Vector3DotProduct(w, u), wv = Vector3DotProduct(w, v), gram = uu * vv - uv * uv;
    float of_b = (vv * wu - uv * wv) / gram, of_c = (uu * wv - uv * wu) / gram;
    return RM_MAKE(Vector3, 1 - (of_c + of_b), of_b, of_c);
}

// As a point, with no division by w.
RMAPI Vector3 Vector3Transform(Vector3 v, Matrix m) {
    return RM_MAKE(Vector3, m.m0 * v.x + m.m4 * v.y + m.m8 * v.z + m.m12, m.m1 * v.x + m.m5 * v.y + m.m9 * v.z + m.m13,
                   m.m2 * v.x + m.m6 * v.y + m.m10 * v.z + m.m14);
}

RMAPI Vector3 Vector3RotateByQuaternion(Vector3 v, Quaternion q) {
    float xx = q.x * q.x, yy = q.y * q.y, zz = q.z * q.z, ww = q.w * q.w;
    float xy = 2 * q.x * q.y, xz = 2 * q.x * q.z, yz = 2 * q.y * q.z;
    Vector3 w = Vector3Scale(RM_MAKE(Vector3, q.x, q.y, q.z), 2 * q.w);
    return RM_MAKE(Vector3, Vector3DotProduct(v, RM_MAKE(Vector3, xx + ww - yy - zz, xy - w.z, xz + w.y)),
                   Vector3DotProduct(v, RM_MAKE(Vector3, xy + w.z, ww - xx + yy - zz, yz - w.x)),
                   Vector3DotProduct(v, RM_MAKE(Vector3, xz - w.y, yz + w.x, ww - xx - yy + zz)));
}

// The axis may have any length.
RMAPI Vector3 Vector3RotateByAxisAngle(Vector3 v, Vector3 axis, float angle) {
    Vector3 spin = Vector3Scale(Vector3Normalize(axis), sinf(angle / 2));
    Vector3 across = Vector3CrossProduct(spin, v), inwards = Vector3CrossProduct(spin, across);
    return Vector3Add(Vector3Add(v, Vector3Scale(across, 2 * cosf(angle / 2))), Vector3Scale(inwards, 2));
}
