// Part of raymath.h: constants and operators for C++. Quaternion is Vector4, so `*` between two is not their product.

static constexpr Vector2 Vector2Zeros{0, 0}, Vector2Ones{1, 1}, Vector2UnitX{1, 0}, Vector2UnitY{0, 1};
static constexpr Vector3 Vector3Zeros{0, 0, 0}, Vector3Ones{1, 1, 1};
static constexpr Vector3 Vector3UnitX{1, 0, 0}, Vector3UnitY{0, 1, 0}, Vector3UnitZ{0, 0, 1};
static constexpr Vector4 Vector4Zeros{0, 0, 0, 0}, Vector4Ones{1, 1, 1, 1};
static constexpr Vector4 Vector4UnitX{1, 0, 0, 0}, Vector4UnitY{0, 1, 0, 0};
static constexpr Vector4 Vector4UnitZ{0, 0, 1, 0}, Vector4UnitW{0, 0, 0, 1};
static constexpr Quaternion QuaternionZeros{0, 0, 0, 0}, QuaternionOnes{1, 1, 1, 1};
static constexpr Quaternion QuaternionUnitX{0, 0, 0, 1};  // the identity, despite its name
static constexpr Matrix MatrixUnit{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

// clang-format off
// Defines `a op b` and `a op= b`.
#define RM_OPERATOR(Left, op, Right, result)                             \
    inline Left operator op(const Left &a, Right b) { return result; }   \
    inline const Left &operator op##=(Left &a, Right b) { return a = result; }

#define RM_VECTOR_OPERATORS(Vector)                                                            \
    RM_OPERATOR(Vector, +, const Vector &, Vector##Add(a, b))                                  \
    RM_OPERATOR(Vector, -, const Vector &, Vector##Subtract(a, b))                             \
    RM_OPERATOR(Vector, *, const Vector &, Vector##Multiply(a, b))                             \
    RM_OPERATOR(Vector, /, const Vector &, Vector##Divide(a, b))                               \
    RM_OPERATOR(Vector, *, const float &, Vector##Scale(a, b))                                 \
    RM_OPERATOR(Vector, /, const float &, Vector##Scale(a, 1 / b))                             \
    inline bool operator==(const Vector &a, const Vector &b) { return Vector##Equals(a, b); }  \
    inline bool operator!=(const Vector &a, const Vector &b) { return !Vector##Equals(a, b); }

RM_VECTOR_OPERATORS(Vector2)
RM_VECTOR_OPERATORS(Vector3)
RM_VECTOR_OPERATORS(Vector4)

RM_OPERATOR(Vector2,    *, const Matrix &, Vector2Transform(a, b))
RM_OPERATOR(Vector3,    *, const Matrix &, Vector3Transform(a, b))
RM_OPERATOR(Quaternion, *, const Matrix &, QuaternionTransform(a, b))
RM_OPERATOR(Quaternion, +, const float &,  QuaternionAddValue(a, b))
RM_OPERATOR(Quaternion, -, const float &,  QuaternionSubtractValue(a, b))
RM_OPERATOR(Matrix,     +, const Matrix &, MatrixAdd(a, b))
RM_OPERATOR(Matrix,     -, const Matrix &, MatrixSubtract(a, b))
RM_OPERATOR(Matrix,     *, const Matrix &, MatrixMultiply(a, b))
RM_OPERATOR(Matrix,     *, float,          MatrixMultiplyValue(a, b))
// clang-format on

#undef RM_OPERATOR
#undef RM_VECTOR_OPERATORS
