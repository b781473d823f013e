// raylib's shapes, sprites, text and solids.
#include "stress/episode.h"
#include "stress/stock.h"

static float any_size(void) { return any_float(0, 12); }
static float any_angle(void) { return one_in(2) ? 0 : any_float(-400, 400); }
static int any_segments(void) { return any_count(0, 8); }

static void shape_calls(void) {
    CALL(4, DrawPixel(any_x(), any_x(), any_color()));
    CALL(8, DrawLine(any_x(), any_x(), any_x(), any_x(), any_color()));
    CALL(4, DrawLineEx(any_point(), any_point(), any_size(), any_color()));
    CALL(4, DrawLineStrip(any_points(), any_count(2, 16), any_color()));
    CALL(2, DrawLineBezier(any_point(), any_point(), any_size(), any_color()));
    CALL(2, DrawLineDashed(any_point(), any_point(), any_int(1, 4), any_int(1, 4), any_color()));
    CALL(9, DrawCircleV(any_point(), any_size(), any_color()));
    CALL(4, DrawCircleGradient(any_point(), any_size(), any_color(), any_color()));
    CALL(4, DrawCircleSector(any_point(), any_size(), any_angle(), any_angle(), any_segments(), any_color()));
    CALL(2, DrawCircleSectorLines(any_point(), any_size(), any_angle(), any_angle(), any_segments(), any_color()));
    CALL(4, DrawCircleLines(any_x(), any_x(), any_size(), any_color()));
    CALL(4, DrawEllipse(any_x(), any_x(), any_size(), any_size(), any_color()));
    CALL(2, DrawEllipseLinesV(any_point(), any_size(), any_size(), any_color()));
    CALL(4, DrawRing(any_point(), any_size(), any_size(), any_angle(), any_angle(), any_segments(), any_color()));
    CALL(2, DrawRingLines(any_point(), any_size(), any_size(), any_angle(), any_angle(), any_segments(), any_color()));
    CALL(40, DrawRectangle(any_x(), any_x(), any_x(), any_x(), any_color()));
    CALL(9, DrawRectanglePro(any_rectangle(), any_point(), any_angle(), any_color()));
    CALL(4, DrawRectangleGradientEx(any_rectangle(), any_color(), any_color(), any_color(), any_color()));
    CALL(4, DrawRectangleLines(any_x(), any_x(), any_x(), any_x(), any_color()));
    CALL(4, DrawRectangleLinesEx(any_rectangle(), any_size(), any_color()));
    CALL(4, DrawRectangleRounded(any_rectangle(), any_float(0, 1), any_segments(), any_color()));
    CALL(2, DrawRectangleRoundedLinesEx(any_rectangle(), any_float(0, 1), any_segments(), any_size(), any_color()));
    CALL(9, DrawTriangle(any_point(), any_point(), any_point(), any_color()));
    CALL(2, DrawTriangleFan(any_points(), any_count(3, 16), any_color()));
    CALL(2, DrawTriangleStrip(any_points(), any_count(3, 16), any_color()));
    CALL(4, DrawPoly(any_point(), any_segments(), any_size(), any_angle(), any_color()));
    CALL(2, DrawPolyLinesEx(any_point(), any_segments(), any_size(), any_angle(), any_size(), any_color()));
    CALL(1, DrawSplineLinear(any_points(), any_count(2, 6), any_size(), any_color()));
    CALL(1, DrawSplineBasis(any_points(), any_count(4, 6), any_size(), any_color()));
    CALL(1, DrawSplineCatmullRom(any_points(), any_count(4, 6), any_size(), any_color()));
    CALL(1, DrawSplineBezierQuadratic(any_points(), any_count(3, 7), any_size(), any_color()));
    CALL(1, DrawSplineBezierCubic(any_points(), any_count(4, 7), any_size(), any_color()));
    MISTAKE(1, SetShapesTexture(any_texture(), any_rectangle()));
}

static NPatchInfo any_patch(void) {
    return (NPatchInfo){any_rectangle(), any_int(0, 4), any_int(0, 4), any_int(0, 4), any_int(0, 4), any_int(0, 2)};
}

static Font any_font(void) {
    Font font = GetFontDefault();
    if (slip()) font.texture = any_texture();
    return slip() ? (Font){0} : font;
}

static void sprite_calls(void) {
    CALL(40, DrawTexture(any_texture(), any_x(), any_x(), any_color()));
    CALL(9, DrawTextureRec(any_texture(), any_rectangle(), any_point(), any_color()));
    CALL(9, DrawTextureEx(any_texture(), any_point(), any_angle(), any_float(0, 2), any_color()));
    CALL(9, DrawTexturePro(any_texture(), any_rectangle(), any_rectangle(), any_point(), any_angle(), any_color()));
    CALL(4, DrawTextureNPatch(any_texture(), any_patch(), any_rectangle(), any_point(), any_angle(), any_color()));
    CALL(10, DrawText(any_text(), any_x(), any_x(), any_int(5, 20), any_color()));
    CALL(4, DrawTextPro(any_font(), any_text(), any_point(), any_point(), any_angle(), any_size(), 1, any_color()));
    CALL(2, DrawTextCodepoint(any_font(), any_int(32, 300), any_point(), any_size(), any_color()));
    CALL(1, MeasureTextEx(any_font(), any_text(), any_size(), any_size()));
    CALL(1, MeasureText(any_text(), any_int(5, 20)));
}

static void draw_model(bool as_wires) {
    Mesh mesh = any_mesh();
    Material material = any_material();
    int material_index = any_int(0, 0);
    Model model = {.transform = any_matrix(), .meshCount = 1, .materialCount = 1, .meshes = &mesh};
    model.materials = &material;
    model.meshMaterial = &material_index;
    (as_wires ? DrawModelWires : DrawModel)(model, any_position(), any_float(0, 4), any_color());
}

static void solid_calls(void) {
    CALL(4, DrawLine3D(any_position(), any_position(), any_color()));
    CALL(2, DrawPoint3D(any_position(), any_color()));
    CALL(2, DrawCircle3D(any_position(), any_size(), any_position(), any_angle(), any_color()));
    CALL(9, DrawCubeV(any_position(), any_position(), any_color()));
    CALL(4, DrawCubeWiresV(any_position(), any_position(), any_color()));
    CALL(4, DrawSphereEx(any_position(), any_size(), any_segments(), any_segments(), any_color()));
    CALL(2, DrawSphereWires(any_position(), any_size(), any_segments(), any_segments(), any_color()));
    CALL(2, DrawCylinder(any_position(), any_size(), any_size(), any_size(), any_segments(), any_color()));
    CALL(2, DrawCylinderWiresEx(any_position(), any_position(), any_size(), any_size(), any_segments(), any_color()));
    CALL(2, DrawCapsule(any_position(), any_position(), any_size(), any_segments(), any_segments(), any_color()));
    CALL(2, DrawPlane(any_position(), any_point(), any_color()));
    CALL(2, DrawGrid(any_segments(), any_size()));
    CALL(4, DrawBillboard(any_camera(), any_texture(), any_position(), any_size(), any_color()));
    CALL(20, DrawMesh(any_mesh(), any_material(), any_matrix()));
    CALL(6, DrawMeshInstanced(any_mesh(), any_material(), any_matrices(), any_count(1, 16)));
    CALL(6, draw_model(one_in(4)));
}

void drawing_calls(void) {
    shape_calls();
    sprite_calls();
    solid_calls();
}
