// Part of raymath.h: Vector4. Each function works as its Vector3 namesake does.

RMAPI Vector4 Vector4Zero(void) { return RM_MAKE(Vector4, 0, 0, 0, 0); }
RMAPI Vector4 Vector4One(void) { return RM_MAKE(Vector4, 1, 1, 1, 1); }

RMAPI Vector4 Vector4Add(Vector4 a, Vector4 b) { return RM_MAKE(Vector4, a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w); }
RMAPI Vector4 Vector4Subtract(Vector4 a, Vector4 b) {
    return RM_MAKE(Vector4, a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w);
}
RMAPI Vector4 Vector4Multiply(Vector4 a, Vector4 b) {
    return RM_MAKE(Vector4, a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w);
}
RMAPI Vector4 Vector4Divide(Vector4 a, Vector4 b) {
    return RM_MAKE(Vector4, a.x / b.x, a.y / b.y, a.z / b.z, a.w / b.w);
}
RMAPI Vector4 Vector4AddValue(Vector4 v, float k) { return RM_MAKE(Vector4, v.x + k, v.y + k, v.z + k, v.w + k); }
RMAPI Vector4 Vector4SubtractValue(Vector4 v, float k) { return RM_MAKE(Vector4, v.x - k, v.y - k, v.z - k, v.w - k); }
RMAPI Vector4 Vector4Scale(Vector4 v, float k) { return RM_MAKE(Vector4, v.x * k, v.y * k, v.z * k, v.w * k); }
RMAPI Vector4 Vector4Negate(Vector4 v) { return RM_MAKE(Vector4, -v.x, -v.y, -v.z, -v.w); }
RMAPI Vector4 Vector4Invert(Vector4 v) { return RM_MAKE(Vector4, 1 / v.x, 1 / v.y, 1 / v.z, 1 / v.w); }
RMAPI Vector4 Vector4Min(Vector4 a, Vector4 b) {
    return RM_MAKE(Vector4, fminf(a.x, b.x), fminf(a.y, b.y), fminf(a.z, b.z), fminf(a.w, b.w));
}
RMAPI Vector4 Vector4Max(Vector4 a, Vector4 b) {
    return RM_MAKE(Vector4, fmaxf(a.x, b.x), fmaxf(a.y, b.y), fmaxf(a.z, b.z), fmaxf(a.w, b.w));
}
RMAPI int Vector4Equals(Vector4 a, Vector4 b) {
    return FloatEquals(a.x, b.x) && FloatEquals(a.y, b.y) && FloatEquals(a.z, b.z) && FloatEquals(a.w, b.w);
}

RMAPI float Vector4DotProduct(Vector4 a, Vector4 b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }
RMAPI float Vector4LengthSqr(Vector4 v) { return Vector4DotProduct(v, v); }
RMAPI float Vector4Length(Vector4 v) { return sqrtf(Vector4LengthSqr(v)); }
RMAPI float Vector4DistanceSqr(Vector4 a, Vector4 b) { return Vector4LengthSqr(Vector4Subtract(a, b)); }
RMAPI float Vector4Distance(Vector4 a, Vector4 b) { return sqrtf(Vector4DistanceSqr(a, b)); }

RMAPI Vector4 Vector4Normalize(Vector4 v) {
    float length = Vector4Length(v);
    return length > 0 ? Vector4Scale(v, 1 / length) : Vector4Zero();
}

RMAPI Vector4 Vector4Lerp(Vector4 a, Vector4 b, float amount) {
    return Vector4Add(a, Vector4Scale(Vector4Subtract(b, a), amount));
}

RMAPI Vector4 Vector4MoveTowards(Vector4 v, Vector4 target, float maxDistance) {
    Vector4 way = Vector4Subtract(target, v);
    float squared = Vector4LengthSqr(way);
    if (squared == 0 || (maxDistance >= 0 && squared <= maxDistance * maxDistance)) return target;
    return Vector4Add(v, Vector4Scale(Vector4Divide(way, Vector4Scale(Vector4One(), sqrtf(squared))), maxDistance));
}
