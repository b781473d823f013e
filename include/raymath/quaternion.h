// Part of raymath.h: quaternions, with the real part in w.

RMAPI Quaternion QuaternionIdentity(void) { return RM_MAKE(Quaternion, 0, 0, 0, 1); }

// As four numbers.
RMAPI Quaternion QuaternionAdd(Quaternion a, Quaternion b) { return Vector4Add(a, b); }
RMAPI Quaternion QuaternionSubtract(Quaternion a, Quaternion b) { return Vector4Subtract(a, b); }
RMAPI Quaternion QuaternionDivide(Quaternion a, Quaternion b) { return Vector4Divide(a, b); }
RMAPI Quaternion QuaternionAddValue(Quaternion q, float k) { return Vector4AddValue(q, k); }
RMAPI Quaternion QuaternionSubtractValue(Quaternion q, float k) { return Vector4SubtractValue(q, k); }
RMAPI Quaternion QuaternionScale(Quaternion q, float k) { return Vector4Scale(q, k); }
RMAPI Quaternion QuaternionLerp(Quaternion a, Quaternion b, float amount) { return Vector4Lerp(a, b, amount); }
RMAPI float QuaternionLength(Quaternion q) { return Vector4Length(q); }

// Whether they are the same rotation, as q and -q are.
RMAPI int QuaternionEquals(Quaternion a, Quaternion b) {
    return Vector4Equals(a, b) || Vector4Equals(a, Vector4Negate(b));
}

// Zero stays zero.
RMAPI Quaternion QuaternionNormalize(Quaternion q) {
    float length = Vector4Length(q);
    return length != 0 ? Vector4Scale(q, 1 / length) : q;
}

RMAPI Quaternion QuaternionInvert(Quaternion q) {
    float squared = Vector4LengthSqr(q);
    return squared != 0 ? Vector4Scale(RM_MAKE(Quaternion, -q.x, -q.y, -q.z, q.w), 1 / squared) : q;
}

// The rotation `b`, then `a`.
RMAPI Quaternion QuaternionMultiply(Quaternion a, Quaternion b) {
    return RM_MAKE(Quaternion, a.x * b.w + a.w * b.x + a.y * b.z - a.z * b.y,
                   a.y * b.w + a.w * b.y + a.z * b.x - a.x * b.z, a.z * b.w + a.w * b.z + a.x * b.y - a.y * b.x,
                   a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z);
}

// The matrix times `q` as a column of four numbers.
RMAPI Quaternion QuaternionTransform(Quaternion q, Matrix m) {
    return RM_MAKE(Quaternion, m.m0 * q.x + m.m4 * q.y + m.m8 * q.z + m.m12 * q.w,
                   m.m1 * q.x + m.m5 * q.y + m.m9 * q.z + m.m13 * q.w,
                   m.m2 * q.x + m.m6 * q.y + m.m10 * q.z + m.m14 * q.w,
                   m.m3 * q.x + m.m7 * q.y + m.m11 * q.z + m.m15 * q.w);
}

RMAPI Quaternion QuaternionNlerp(Quaternion a, Quaternion b, float amount) {
    return QuaternionNormalize(Vector4Lerp(a, b, amount));
}

// Turns at a steady rate, the short way round.
RMAPI Quaternion QuaternionSlerp(Quaternion a, Quaternion b, float amount) {
    float dot = Vector4DotProduct(a, b), cosine = fabsf(dot);
    Quaternion end = dot < 0 ? Vector4Negate(b) : b;
    if (cosine >= 1) return a;
    if (cosine > 0.95f) return QuaternionNlerp(a, end, amount);
    float arc = acosf(cosine), sine = sqrtf(1 - cosine * cosine);
    return Vector4Add(Vector4Scale(a, sinf((1 - amount) * arc) / sine), Vector4Scale(end, sinf(amount * arc) / sine));
}

// Vector3CubicHermite for rotations, normalised: glTF's CUBICSPLINE.
RMAPI Quaternion QuaternionCubicHermiteSpline(Quaternion a, Quaternion tangentA, Quaternion b, Quaternion tangentB,
                                              float t) {
    float square = t * t, cube = square * t;
    Quaternion sum = Vector4Scale(a, 2 * cube - 3 * square + 1);
    sum = Vector4Add(sum, Vector4Scale(tangentA, cube - 2 * square + t));
    sum = Vector4Add(sum, Vector4Scale(b, 3 * square - 2 * cube));
    return QuaternionNormalize(Vector4Add(sum, Vector4Scale(tangentB, cube - square)));
}

// The shortest turn from one direction to another.
RMAPI Quaternion QuaternionFromVector3ToVector3(Vector3 from, Vector3 to) {
    Vector3 axis = Vector3CrossProduct(from, to);
    Quaternion twice = {axis.x, axis.y, axis.z, Vector3DotProduct(from, to)};
    twice.w += Vector4Length(twice);  // halves the angle
    return QuaternionNormalize(twice);
}

// A zero axis gives the identity.
RMAPI Quaternion QuaternionFromAxisAngle(Vector3 axis, float angle) {
    if (Vector3LengthSqr(axis) == 0) return QuaternionIdentity();
    Vector3 v = Vector3Scale(Vector3Normalize(axis), sinf(angle / 2));
    return QuaternionNormalize(RM_MAKE(Quaternion, v.x, v.y, v.z, cosf(angle / 2)));
}

// The identity gives the x axis.
RMAPI void QuaternionToAxisAngle(Quaternion q, Vector3 *outAxis, float *outAngle) {
    Quaternion unit = fabsf(q.w) > 1 ? QuaternionNormalize(q) : q;
    float sine = sqrtf(1 - unit.w * unit.w);
    *outAxis =
        sine > EPSILON ? RM_MAKE(Vector3, unit.x / sine, unit.y / sine, unit.z / sine) : RM_MAKE(Vector3, 1, 0, 0);
    *outAngle = 2 * acosf(unit.w);
}

// Turns about x by `pitch`, then about y by `yaw`, then about z by `roll`.
RMAPI Quaternion QuaternionFromEuler(float pitch, float yaw, float roll) {
    Vector3 c = {cosf(pitch / 2), cosf(yaw / 2), cosf(roll / 2)}, s = {sinf(pitch / 2), sinf(yaw / 2), sinf(roll / 2)};
    Quaternion xy = {s.x * c.y, c.x * s.y, s.x * s.y, c.x * c.y};
    return RM_MAKE(Quaternion, xy.x * c.z - xy.y * s.z, xy.y * c.z + xy.x * s.z, xy.w * s.z - xy.z * c.z,
                   xy.w * c.z + xy.z * s.z);
}

// The inverse of QuaternionFromEuler.
RMAPI Vector3 QuaternionToEuler(Quaternion q) {
    return RM_MAKE(Vector3, atan2f(2 * (q.w * q.x + q.y * q.z), 1 - 2 * (q.x * q.x + q.y * q.y)),
                   asinf(Clamp(2 * (q.w * q.y - q.z * q.x), -1, 1)),
                   atan2f(2 * (q.w * q.z + q.x * q.y), 1 - 2 * (q.y * q.y + q.z * q.z)));
}

// For a pure rotation. The products of the components are sums of entries; the largest component is the safe divisor.
RMAPI Quaternion QuaternionFromMatrix(Matrix m) {
    float wx = m.m6 - m.m9, wy = m.m8 - m.m2, wz = m.m1 - m.m4, xy = m.m1 + m.m4, xz = m.m8 + m.m2, yz = m.m6 + m.m9;
    float traces[4] = {m.m0 - m.m5 - m.m10, m.m5 - m.m0 - m.m10, m.m10 - m.m0 - m.m5, m.m0 + m.m5 + m.m10};
    float products[4][4] = {{0, xy, xz, wx}, {xy, 0, yz, wy}, {xz, yz, 0, wz}, {wx, wy, wz, 0}};
    int largest = 3;
    for (int i = 0; i < 3; i++)
        if (traces[i] > traces[largest]) largest = i;
    float size = sqrtf(traces[largest] + 1) / 2, *q = products[largest];
    for (int i = 0; i < 4; i++) q[i] = i == largest ? size : q[i] * (0.25f / size);
    return RM_MAKE(Quaternion, q[0], q[1], q[2], q[3]);
}

// For a unit quaternion.
RMAPI Matrix QuaternionToMatrix(Quaternion q) {
    Quaternion x = Vector4Scale(q, q.x), y = Vector4Scale(q, q.y), z = Vector4Scale(q, q.z);
    // clang-format off
    return RM_MAKE(Matrix, 1 - 2 * (y.y + z.z), 2 * (x.y - z.w),     2 * (x.z + y.w),     0,
                           2 * (x.y + z.w),     1 - 2 * (x.x + z.z), 2 * (y.z - x.w),     0,
                           2 * (x.z - y.w),     2 * (y.z + x.w),     1 - 2 * (x.x + y.y), 0,
                           0,                   0,                   0,                   1);
    // clang-format on
}
