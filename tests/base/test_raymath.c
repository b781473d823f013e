// Expected values are the answers of raylib 6.0: exact, but for those that pass through the C library's trigonometry.
#include "raymath.h"
#include "support/floats.h"

static const Vector2 A2 = {0.3f, -1.7f}, B2 = {2.1f, 0.9f}, C2 = {2.5f, 3.25f};
static const Vector3 A3 = {0.3f, -1.7f, 0.6f}, B3 = {2.1f, 0.9f, -0.4f}, C3 = {2.5f, 3.25f, 0.1f}, D3 = {-1, 0.7f, 5};
static const Vector4 A4 = {0.1f, -0.7f, 0.5f, 0.5f}, B4 = {0.4f, 0.2f, -0.4f, 0.8f}, C4 = {1, 2, 3, 4},
                     D4 = {-2, 1, 0, 3};
static const Matrix AM = {1.1f, 0.2f, -0.3f, 4, 0.5f, 2.6f, 0.7f, -8, -0.9f, 0.1f, 1.3f, 2, 0.1f, 0.2f, 0.3f, 1};
static const Matrix BM = {0.4f, -1, 2, 0.3f, 3, 0.7f, -0.2f, 1, 0.6f, 1.9f, 0.8f, -5, 0, 0.1f, -1, 2};

TEST(scalar_answers_are_raylibs) {
    assert_floats(Clamp(0.35f, 1.2f, 2.9f), 1.2f);
    assert_floats(Lerp(0.35f, 1.2f, 2.9f), 2.815f);
    assert_floats(Normalize(0.35f, 1.2f, 2.9f), -0.5f);
    assert_floats(Remap(0.35f, 1.2f, 2.9f, -4, 7), -9.5f);
    assert_floats(Wrap(0.35f, 1.2f, 2.9f), 2.05f);
}

TEST(vector2_answers_are_raylibs) {
    assert_floats(Vector2Zero(), 0, 0);
    assert_floats(Vector2One(), 1, 1);
    assert_floats(Vector2Add(A2, B2), 2.3999999f, -0.8000001f);
    assert_floats(Vector2Subtract(A2, B2), -1.8f, -2.6f);
    assert_floats(Vector2Multiply(A2, B2), 0.63f, -1.53f);
    assert_floats(Vector2Divide(A2, B2), 0.14285715f, -1.888889f);
    assert_floats(Vector2AddValue(A2, 0.35f), 0.65f, -1.35f);
    assert_floats(Vector2SubtractValue(A2, 0.35f), -0.049999982f, -2.05f);
    assert_floats(Vector2Scale(A2, 0.35f), 0.105000004f, -0.595f);
    assert_floats(Vector2Negate(A2), -0.3f, 1.7f);
    assert_floats(Vector2Invert(A2), 3.3333333f, -0.58823526f);
    assert_floats(Vector2Min(A2, B2), 0.3f, -1.7f);
    assert_floats(Vector2Max(A2, B2), 2.1f, 0.9f);
    assert_floats(Vector2Clamp(A2, B2, C2), 2.1f, 0.9f);
    assert_floats(Vector2DotProduct(A2, B2), -0.9f);
    assert_floats(Vector2CrossProduct(A2, B2), 3.84f);
    assert_floats(Vector2LengthSqr(A2), 2.98f);
    assert_floats(Vector2Length(A2), 1.7262677f);
    assert_floats(Vector2DistanceSqr(A2, B2), 9.999999f);
    assert_floats(Vector2Distance(A2, B2), 3.1622775f);
    assert_floats_near(Vector2Angle(A2, B2), 1.8010159f);
    assert_floats_near(Vector2LineAngle(A2, B2), -0.9652517f);
    assert_floats(Vector2Normalize(A2), 0.17378533f, -0.98478353f);
    assert_floats(Vector2ClampValue(A2, 0.35f, 1.2f), 0.2085424f, -1.1817403f);
    assert_floats(Vector2Lerp(A2, B2, 0.35f), 0.93f, -0.7900001f);
    assert_floats(Vector2MoveTowards(A2, B2, 0.35f), 0.4992235f, -1.4122328f);
    assert_floats(Vector2Reflect(A2, B2), 4.08f, -0.08000016f);
    assert_floats(Vector2Refract(A2, B2, 0.35f), -1.3089173f, -1.2009647f);
    assert_floats_near(Vector2Rotate(A2, 0.35f), 0.8647381f, -1.4940643f);
    assert_floats(Vector2Transform(A2, AM), 3.99f, -12.27f);
}

TEST(vector3_answers_are_raylibs) {
    assert_floats(Vector3Zero(), 0, 0, 0);
    assert_floats(Vector3One(), 1, 1, 1);
    assert_floats(Vector3ToFloatV(A3), 0.3f, -1.7f, 0.6f);
    assert_floats(Vector3Add(A3, B3), 2.3999999f, -0.8000001f, 0.20000002f);
    assert_floats(Vector3Subtract(A3, B3), -1.8f, -2.6f, 1);
    assert_floats(Vector3Multiply(A3, B3), 0.63f, -1.53f, -0.24000001f);
    assert_floats(Vector3Divide(A3, B3), 0.14285715f, -1.888889f, -1.5f);
    assert_floats(Vector3AddValue(A3, 0.35f), 0.65f, -1.35f, 0.95000005f);
    assert_floats(Vector3SubtractValue(A3, 0.35f), -0.049999982f, -2.05f, 0.25000003f);
    assert_floats(Vector3Scale(A3, 0.35f), 0.105000004f, -0.595f, 0.21000001f);
    assert_floats(Vector3Negate(A3), -0.3f, 1.7f, -0.6f);
    assert_floats(Vector3Invert(A3), 3.3333333f, -0.58823526f, 1.6666666f);
    assert_floats(Vector3Min(A3, B3), 0.3f, -1.7f, -0.4f);
    assert_floats(Vector3Max(A3, B3), 2.1f, 0.9f, 0.6f);
    assert_floats(Vector3Clamp(A3, B3, C3), 2.1f, 0.9f, 0.1f);
    assert_floats(Vector3DotProduct(A3, B3), -1.14f);
    assert_floats(Vector3CrossProduct(A3, B3), 0.13999999f, 1.38f, 3.84f);
    assert_floats(Vector3LengthSqr(A3), 3.3400002f);
    assert_floats(Vector3Length(A3), 1.8275667f);
    assert_floats(Vector3DistanceSqr(A3, B3), 10.999999f);
    assert_floats(Vector3Distance(A3, B3), 3.3166246f);
    assert_floats_near(Vector3Angle(A3, B3), 1.843079f);
    assert_floats(Vector3Normalize(A3), 0.1641527f, -0.9301986f, 0.3283054f);
    assert_floats(Vector3ClampValue(A3, 0.35f, 1.2f), 0.19698325f, -1.1162384f, 0.3939665f);
    assert_floats(Vector3Perpendicular(A3), 0, 0.6f, 1.7f);
    assert_floats(Vector3Project(A3, B3), -0.44498146f, -0.19070634f, 0.08475838f);
    assert_floats(Vector3Reject(A3, B3), 0.74498147f, -1.5092937f, 0.5152416f);
    assert_floats(Vector3Lerp(A3, B3, 0.35f), 0.93f, -0.7900001f, 0.25000003f);
    assert_floats(Vector3CubicHermite(A3, B3, C3, D3, 0.35f), 1.3100125f, -0.2279877f, 0.0018500388f);
    assert_floats(Vector3MoveTowards(A3, B3, 0.35f), 0.48995215f, -1.4256247f, 0.49447104f);
    assert_floats(Vector3Reflect(A3, B3), 5.088f, 0.35199976f, -0.31199998f);
    assert_floats(Vector3Refract(A3, B3, 0.35f), -1.1952888f, -1.1522666f, 0.4576741f);
    assert_floats(Vector3Barycenter(A3, B3, C3, D3), 1.7963085f, -1.1212251f, 0.32491657f);
    assert_floats(Vector3Transform(A3, AM), 3.81f, -11.85f, 2.3400002f);
    assert_floats(Vector3RotateByQuaternion(A3, A4), 0.5840001f, -1.188f, 1.26f);
    assert_floats_near(Vector3RotateByAxisAngle(A3, B3, 0.35f), 0.23413709f, -1.8125063f, 0.0010807086f);
}

TEST(vector4_answers_are_raylibs) {
    assert_floats(Vector4Zero(), 0, 0, 0, 0);
    assert_floats(Vector4One(), 1, 1, 1, 1);
    assert_floats(Vector4Add(A4, B4), 0.5f, -0.5f, 0.099999994f, 1.3f);
    assert_floats(Vector4Subtract(A4, B4), -0.3f, -0.9f, 0.9f, -0.3f);
    assert_floats(Vector4Multiply(A4, B4), 0.040000003f, -0.14f, -0.2f, 0.4f);
    assert_floats(Vector4Divide(A4, B4), 0.25f, -3.5f, -1.25f, 0.625f);
    assert_floats(Vector4AddValue(A4, 0.35f), 0.45f, -0.35f, 0.85f, 0.85f);
    assert_floats(Vector4SubtractValue(A4, 0.35f), -0.25f, -1.05f, 0.15f, 0.15f);
    assert_floats(Vector4Scale(A4, 0.35f), 0.035f, -0.24499999f, 0.175f, 0.175f);
    assert_floats(Vector4Negate(A4), -0.1f, 0.7f, -0.5f, -0.5f);
    assert_floats(Vector4Invert(A4), 10, -1.4285715f, 2, 2);
    assert_floats(Vector4Min(A4, B4), 0.1f, -0.7f, -0.4f, 0.5f);
    assert_floats(Vector4Max(A4, B4), 0.4f, 0.2f, 0.5f, 0.8f);
    assert_floats(Vector4DotProduct(A4, B4), 0.099999994f);
    assert_floats(Vector4LengthSqr(A4), 1);
    assert_floats(Vector4Length(A4), 1);
    assert_floats(Vector4DistanceSqr(A4, B4), 1.8f);
    assert_floats(Vector4Distance(A4, B4), 1.3416407f);
    assert_floats(Vector4Normalize(A4), 0.1f, -0.7f, 0.5f, 0.5f);
    assert_floats(Vector4Lerp(A4, B4, 0.35f), 0.20500001f, -0.385f, 0.185f, 0.605f);
    assert_floats(Vector4MoveTowards(A4, B4, 0.35f), 0.17826238f, -0.46521285f, 0.26521286f, 0.5782624f);
}

TEST(quaternion_answers_are_raylibs) {
    assert_floats(QuaternionIdentity(), 0, 0, 0, 1);
    assert_floats(QuaternionAdd(A4, B4), 0.5f, -0.5f, 0.099999994f, 1.3f);
    assert_floats(QuaternionSubtract(A4, B4), -0.3f, -0.9f, 0.9f, -0.3f);
    assert_floats(QuaternionDivide(A4, B4), 0.25f, -3.5f, -1.25f, 0.625f);
    assert_floats(QuaternionAddValue(A4, 0.35f), 0.45f, -0.35f, 0.85f, 0.85f);
    assert_floats(QuaternionSubtractValue(A4, 0.35f), -0.25f, -1.05f, 0.15f, 0.15f);
    assert_floats(QuaternionScale(A4, 0.35f), 0.035f, -0.24499999f, 0.175f, 0.175f);
    assert_floats(QuaternionLerp(A4, B4, 0.35f), 0.20500001f, -0.385f, 0.185f, 0.605f);
    assert_floats(QuaternionLength(A4), 1);
    assert_floats(QuaternionNormalize(A4), 0.1f, -0.7f, 0.5f, 0.5f);
    assert_floats(QuaternionInvert(A4), -0.1f, 0.7f, -0.5f, 0.5f);
    assert_floats(QuaternionMultiply(A4, B4), 0.46f, -0.21999998f, 0.5f, 0.7f);
    assert_floats(QuaternionTransform(A4, AM), 1.8199999f, -5.42f, 1.49f, 0.52f);
    assert_floats(QuaternionNlerp(A4, B4, 0.35f), 0.26677427f, -0.50101507f, 0.2407475f, 0.7873094f);
    assert_floats_near(QuaternionSlerp(A4, B4, 0.35f), 0.28000385f, -0.47571307f, 0.21256816f, 0.8062937f);
    assert_floats(QuaternionCubicHermiteSpline(A4, B4, C4, D4, 0.35f), 0.3055792f, 0.005703099f, 0.61183953f,
                  0.72954875f);
    assert_floats(QuaternionFromVector3ToVector3(A3, B3), 0.027312998f, 0.26922813f, 0.74915653f, 0.60459465f);
    assert_floats_near(QuaternionFromAxisAngle(A3, 0.35f), 0.02858032f, -0.16195515f, 0.05716064f, 0.98472655f);
    assert_floats_near(QuaternionFromEuler(0.35f, 1.2f, 2.9f), -0.53465074f, 0.20965225f, 0.79496104f, 0.19552863f);
    assert_floats_near(QuaternionToEuler(A4), -1.5707963f, -0.9272952f, 2.4980917f);
    assert_floats(QuaternionFromMatrix(AM), -0.12247448f, 0.12247448f, 0.061237242f, 1.2247449f);
    assert_floats(QuaternionToMatrix(A4), -0.48000002f, -0.64f, -0.59999996f, 0, 0.36f, 0.48000002f, -0.8f, 0, 0.8f,
                  -0.59999996f, 5.9604645e-08f, 0, 0, 0, 0, 1);
}

TEST(matrix_answers_are_raylibs) {
    assert_floats(MatrixScale(0.35f, 1.2f, 2.9f), 0.35f, 0, 0, 0, 0, 1.2f, 0, 0, 0, 0, 2.9f, 0, 0, 0, 0, 1);
    assert_floats(MatrixIdentity(), 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
    assert_floats(MatrixTranslate(0.35f, 1.2f, 2.9f), 1, 0, 0, 0.35f, 0, 1, 0, 1.2f, 0, 0, 1, 2.9f, 0, 0, 0, 1);
    assert_floats(MatrixToFloatV(AM), 1.1f, 0.5f, -0.9f, 0.1f, 0.2f, 2.6f, 0.1f, 0.2f, -0.3f, 0.7f, 1.3f, 0.3f, 4, -8,
                  2, 1);
    assert_floats(MatrixTranspose(AM), 1.1f, 0.5f, -0.9f, 0.1f, 0.2f, 2.6f, 0.1f, 0.2f, -0.3f, 0.7f, 1.3f, 0.3f, 4, -8,
                  2, 1);
    assert_floats(MatrixTrace(AM), 6);
    assert_floats(MatrixAdd(AM, BM), 1.5f, -0.8f, 1.7f, 4.3f, 3.5f, 3.3f, 0.5f, -7, -0.29999995f, 2, 2.1f, -3, 0.1f,
                  0.3f, -0.7f, 3);
    assert_floats(MatrixSubtract(AM, BM), 0.70000005f, 1.2f, -2.3f, 3.7f, -2.5f, 1.8999999f, 0.9f, -9, -1.5f, -1.8f,
                  0.49999994f, 7, 0.1f, 0.1f, 1.3f, -1);
    assert_floats(MatrixMultiplyValue(AM, 0.35f), 0.385f, 0.07f, -0.105000004f, 1.4f, 0.175f, 0.90999997f, 0.24499999f,
                  -2.8f, -0.315f, 0.035f, 0.45499998f, 0.7f, 0.035f, 0.07f, 0.105000004f, 0.35f);
    assert_floats(MatrixMultiply(AM, BM), -1.8299999f, -2.26f, 1.87f, 13.900001f, 3.93f, 2.6000001f, -0.37000006f, 7,
                  0.39000005f, 4.1399994f, 0.6899998f, -16.199999f, 1.15f, 0.56f, -0.6299999f, -0.79999995f);
    assert_floats(MatrixDeterminant(AM), -1.0440001f);
    assert_floats(MatrixInvert(AM), -3.7068963f, -0.83333343f, -4.252874f, 16.666666f, 4.1379313f, 1.1111112f,
                  3.9463608f, -15.555557f, -4.051724f, -0.83333355f, -3.563219f, 16.666668f, 0.75862074f, 0.11111115f,
                  0.7049809f, -2.5555556f);
    assert_floats_near(MatrixRotate(A3, 0.35f), 0.94100636f, -0.121832654f, -0.3156957f, 0, 0.10331774f, 0.99183166f,
                       -0.07480252f, 0, 0.3222304f, 0.037772678f, 0.9459074f, 0, 0, 0, 0, 1);
    assert_floats_near(MatrixRotateX(0.35f), 1, 0, 0, 0, 0, 0.9393727f, -0.3428978f, 0, 0, 0.3428978f, 0.9393727f, 0, 0,
                       0, 0, 1);
    assert_floats_near(MatrixRotateY(0.35f), 0.9393727f, 0, 0.3428978f, 0, 0, 1, 0, 0, -0.3428978f, 0, 0.9393727f, 0, 0,
                       0, 0, 1);
    assert_floats_near(MatrixRotateZ(0.35f), 0.9393727f, -0.3428978f, 0, 0, 0.3428978f, 0.9393727f, 0, 0, 0, 0, 1, 0, 0,
                       0, 0, 1);
    assert_floats_near(MatrixRotateXYZ(A3), -0.10633999f, 0.072751105f, -0.9916648f, 0, 0.2975532f, 0.9539457f,
                       0.038076166f, 0, 0.94876444f, -0.29102406f, -0.123089895f, 0, 0, 0, 0, 1);
    assert_floats_near(MatrixRotateZYX(A3), -0.10633999f, -0.781294f, -0.6150379f, 0, -0.072751105f, 0.6230008f,
                       -0.77883077f, 0, 0.9916648f, -0.038076166f, -0.123089895f, 0, 0, 0, 0, 1);
    assert_floats(MatrixFrustum(0.7, 1.6, 0.3, 2.2, 0.05, 40), 0.11111112f, 0, 2.5555556f, 0, 0, 0.05263158f,
                  1.3157895f, 0, 0, 0, -1.002503f, -0.10012516f, 0, 0, -1, 0);
    assert_floats_near(MatrixPerspective(0.7, 1.6, 0.3, 2.2), 1.7121952f, 0, 0, 0, 0, 2.7395122f, 0, 0, 0, 0,
                       -1.3157895f, -0.6947369f, 0, 0, -1, 0);
    assert_floats(MatrixOrtho(0.7, 1.6, 0.3, 2.2, 0.05, 40), 2.2222223f, 0, 0, -2.5555556f, 0, 1.0526316f, 0,
                  -1.3157895f, 0, 0, -0.05006258f, -1.002503f, 0, 0, 0, 1);
    assert_floats(MatrixLookAt(A3, B3, C3), 0.78633565f, -0.600393f, -0.1456176f, -1.1691984f, 0.29517922f, 0.15805948f,
                  0.94227725f, -0.38521904f, -0.54272044f, -0.78392947f, 0.30151135f, -1.3507707f, 0, 0, 0, 1);
    assert_floats(MatrixCompose(A3, A4, B3), -1.0079999f, -0.576f, 0.24f, 0.3f, 0.756f, 0.43199995f, 0.32000002f, -1.7f,
                  1.68f, -0.53999996f, -5.9604646e-09f, 0.6f, 0, 0, 0, 1);
    assert_floats(Vector3Unproject(A3, AM, BM), -1.4554043f, 3.004891f, 2.569375f);
}

TEST(edge_case_answers_are_raylibs) {
    assert_floats(Clamp(5, 3, 1), 1);
    assert_floats(Wrap(-7.5f, 0, 3), 1.5f);
    assert_floats(Vector2Normalize(Vector2Zero()), 0, 0);
    assert_floats(Vector3Normalize(Vector3Zero()), 0, 0, 0);
    assert_floats(Vector4Normalize(Vector4Zero()), 0, 0, 0, 0);
    assert_floats(QuaternionNormalize(Vector4Zero()), 0, 0, 0, 0);
    assert_floats(QuaternionInvert(Vector4Zero()), 0, 0, 0, 0);
    assert_floats(Vector2MoveTowards(A2, B2, 100), 2.1f, 0.9f);
    assert_floats(Vector3MoveTowards(A3, A3, -1), 0.3f, -1.7f, 0.6f);
    assert_floats(Vector3MoveTowards(A3, B3, -1), -0.24272043f, -2.4839296f, 0.9015114f);
    assert_floats(Vector3ClampValue(A3, 3, 4), 0.4924581f, -2.7905958f, 0.9849162f);
    assert_floats(Vector3ClampValue(Vector3Zero(), 3, 4), 0, 0, 0);
    assert_floats(Vector3Refract(Vector3Normalize(A3), Vector3Normalize(B3), 3), 0, 0, 0);
    assert_floats(Vector3Perpendicular(B3), 0.9f, -2.1f, 0);
    assert_floats(Vector3Perpendicular(D3), -5, 0, -1);
    assert_floats_near(QuaternionSlerp(A4, Vector4Negate(B4), 0.6f), 0.36622703f, -0.2351636f, -0.031605333f,
                       0.8997649f);
    assert_floats_near(QuaternionSlerp(A4, Vector4AddValue(A4, -0.01f), 0.6f), 0.0942196f, -0.7076493f, 0.49515408f,
                       0.49515408f);
    assert_floats_near(QuaternionSlerp(C4, C4, 0.6f), 1, 2, 3, 4);
    assert_floats_near(QuaternionFromAxisAngle(Vector3Zero(), 1), 0, 0, 0, 1);
    assert_floats(QuaternionFromVector3ToVector3(A3, Vector3Scale(A3, 2)), 0, 0, 0, 1);
    assert_floats(QuaternionFromMatrix(MatrixScale(1, -1, -1)), 1, 0, 0, 0);
    assert_floats(QuaternionFromMatrix(MatrixScale(-1, 1, -1)), 0, 1, 0, 0);
    assert_floats(QuaternionFromMatrix(MatrixScale(-1, -1, 1)), 0, 0, 1, 0);
    assert_floats_near(QuaternionToEuler(C4), 1.9936502f, 1.5707964f, 2.2996511f);
    assert_floats_near(MatrixRotate(Vector3Zero(), 1), 0.5403023f, 0, 0, 0, 0, 0.5403023f, 0, 0, 0, 0, 0.5403023f, 0, 0,
                       0, 0, 1);
}

TEST(results_through_pointers_are_raylibs) {
    Vector3 u = A3, v = B3;
    Quaternion turn;
    float angle;
    Vector3OrthoNormalize(&u, &v);
    assert_floats(u, 0.1641527f, -0.9301986f, 0.3283054f);
    assert_floats(v, 0.9858388f, 0.14313157f, -0.087379955f);
    QuaternionToAxisAngle(A4, &u, &angle);
    assert_floats(u, 0.11547006f, -0.80829036f, 0.57735026f);
    assert_floats_near(angle, 2.0943952f);
    QuaternionToAxisAngle(QuaternionIdentity(), &u, &angle);
    assert_floats(u, 1, 0, 0);
    MatrixDecompose(AM, &u, &turn, &v);
    assert_floats(u, 4, -8, 2);
    assert_floats(turn, -0.16434957f, -0.14395209f, -0.06442186f, 0.9737129f);
    assert_floats(v, 1.1575836f, 2.6359172f, 0.87438285f);
    MatrixDecompose(MatrixScale(2, -3, 4), &u, &turn, &v);
    assert_floats(turn, 0, 1, 0, 0);
    assert_floats(v, -2, -3, -4);
}

TEST(equality_is_absolute_near_zero_and_relative_beyond) {
    assert_true(FloatEquals(0, 9e-7f));
    assert_false(FloatEquals(0, 2e-6f));
    assert_true(FloatEquals(1e6f, 1e6f + 0.5f));
    assert_false(FloatEquals(1e6f, 1e6f + 2));
    assert_false(FloatEquals(NAN, NAN));
    assert_true(Vector2Equals(A2, Vector2AddValue(A2, 5e-7f)));
    assert_false(Vector2Equals(A2, (Vector2){A2.x, 0}));
    assert_false(Vector3Equals(A3, (Vector3){A3.x, A3.y, 0}));
    assert_false(Vector4Equals(A4, Vector4Negate(A4)));
    assert_true(QuaternionEquals(A4, Vector4Negate(A4)));
    assert_false(QuaternionEquals(A4, QuaternionInvert(A4)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scalar_answers_are_raylibs),
        cmocka_unit_test(vector2_answers_are_raylibs),
        cmocka_unit_test(vector3_answers_are_raylibs),
        cmocka_unit_test(vector4_answers_are_raylibs),
        cmocka_unit_test(quaternion_answers_are_raylibs),
        cmocka_unit_test(matrix_answers_are_raylibs),
        cmocka_unit_test(edge_case_answers_are_raylibs),
        cmocka_unit_test(results_through_pointers_are_raylibs),
        cmocka_unit_test(equality_is_absolute_near_zero_and_relative_beyond),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
