// Part of raymath.h: Vector2. A function with no comment works as its Vector3 namesake does.

RMAPI Vector2 Vector2Zero(void) { return RM_MAKE(Vector2, 0, 0); }
RMAPI Vector2 Vector2One(void) { return RM_MAKE(Vector2, 1, 1); }

RMAPI Vector2 Vector2Add(Vector2 a, Vector2 b) { return RM_MAKE(Vector2, a.x + b.x, a.y + b.y); }
RMAPI Vector2 Vector2Subtract(Vector2 a, Vector2 b) { return RM_MAKE(Vector2, a.x - b.x, a.y - b.y); }
RMAPI Vector2 Vector2Multiply(Vector2 a, Vector2 b) { return RM_MAKE(Vector2, a.x * b.x, a.y * b.y); }
RMAPI Vector2 Vector2Divide(Vector2 a, Vector2 b) { return RM_MAKE(Vector2, a.x / b.x, a.y / b.y); }
RMAPI Vector2 Vector2AddValue(Vector2 v, float k) { return RM_MAKE(Vector2, v.x + k, v.y + k); }
RMAPI Vector2 Vector2SubtractValue(Vector2 v, float k) { return RM_MAKE(Vector2, v.x - k, v.y - k); }
RMAPI Vector2 Vector2Scale(Vector2 v, float k) { return RM_MAKE(Vector2, v.x * k, v.y * k); }
RMAPI Vector2 Vector2Negate(Vector2 v) { return RM_MAKE(Vector2, -v.x, -v.y); }
RMAPI Vector2 Vector2Invert(Vector2 v) { return RM_MAKE(Vector2, 1 / v.x, 1 / v.y); }
RMAPI Vector2 Vector2Min(Vector2 a, Vector2 b) { return RM_MAKE(Vector2, fminf(a.x, b.x), fminf(a.y, b.y)); }
RMAPI Vector2 Vector2Max(Vector2 a, Vector2 b) { return RM_MAKE(Vector2, fmaxf(a.x, b.x), fmaxf(a.y, b.y)); }
RMAPI Vector2 Vector2Clamp(Vector2 v, Vector2 min, Vector2 max) { return Vector2Min(max, Vector2Max(min, v)); }
RMAPI int Vector2Equals(Vector2 a, Vector2 b) { return FloatEquals(a.x, b.x) && FloatEquals(a.y, b.y); }

RMAPI float Vector2DotProduct(Vector2 a, Vector2 b) { return a.x * b.x + a.y * b.y; }
// The z of the cross product: twice the signed area of the triangle between them.
RMAPI float Vector2CrossProduct(Vector2 a, Vector2 b) { return a.x * b.y - a.y * b.x; }
RMAPI float Vector2LengthSqr(Vector2 v) { return Vector2DotProduct(v, v); }
RMAPI float Vector2Length(Vector2 v) { return sqrtf(Vector2LengthSqr(v)); }
RMAPI float Vector2DistanceSqr(Vector2 a, Vector2 b) { return Vector2LengthSqr(Vector2Subtract(a, b)); }
RMAPI float Vector2Distance(Vector2 a, Vector2 b) { return sqrtf(Vector2DistanceSqr(a, b)); }

// The signed turn from `a` to `b`; positive is clockwise on the screen.
RMAPI float Vector2Angle(Vector2 a, Vector2 b) { return atan2f(Vector2CrossProduct(a, b), Vector2DotProduct(a, b)); }
// The line's angle to the x axis; positive is anticlockwise on the screen.
RMAPI float Vector2LineAngle(Vector2 start, Vector2 end) { return -atan2f(end.y - start.y, end.x - start.x); }

RMAPI Vector2 Vector2Normalize(Vector2 v) {
    float length = Vector2Length(v);
    return length > 0 ? Vector2Scale(v, 1 / length) : Vector2Zero();
}

RMAPI Vector2 Vector2ClampValue(Vector2 v, float min, float max) {
    float length = Vector2Length(v), bound = length < min ? min : max;
    return length > 0 && (length < min || length > max) ? Vector2Scale(v, bound / length) : v;
}

RMAPI Vector2 Vector2Lerp(Vector2 a, Vector2 b, float amount) {
    return RM_MAKE(Vector2, Lerp(a.x, b.x, amount), Lerp(a.y, b.y, amount));
}

RMAPI Vector2 Vector2MoveTowards(Vector2 v, Vector2 target, float maxDistance) {
    Vector2 way = Vector2Subtract(target, v);
    float squared = Vector2LengthSqr(way), length = sqrtf(squared);
    if (squared == 0 || (maxDistance >= 0 && squared <= maxDistance * maxDistance)) return target;
    return Vector2Add(v, Vector2Scale(RM_MAKE(Vector2, way.x / length, way.y / length), maxDistance));
}

RMAPI Vector2 Vector2Reflect(Vector2 v, Vector2 normal) {
    return Vector2Subtract(v, Vector2Scale(Vector2Scale(normal, 2), Vector2DotProduct(v, normal)));
}

RMAPI Vector2 Vector2Refract(Vector2 v, Vector2 normal, float ratio) {
    float cosine = Vector2DotProduct(v, normal), squared = 1 - ratio * ratio * (1 - cosine * cosine);
    if (!(squared >= 0)) return Vector2Zero();
    return Vector2Subtract(Vector2Scale(v, ratio), Vector2Scale(normal, ratio * cosine + sqrtf(squared)));
}

// Turns from the x axis towards the y axis.
RMAPI Vector2 Vector2Rotate(Vector2 v, float angle) {
    float c = cosf(angle), s = sinf(angle);
    return RM_MAKE(Vector2, v.x * c - v.y * s, v.x * s + v.y * c);
}

// As the point (x, y, 0).
RMAPI Vector2 Vector2Transform(Vector2 v, Matrix m) {
    Vector3 point = Vector3Transform(RM_MAKE(Vector3, v.x, v.y, 0), m);
    return RM_MAKE(Vector2, point.x, point.y);
}
