// Part of raylib.h: 2D shapes, splines and collisions. Angles are in degrees, clockwise on the screen.

// The white patch that filled shapes sample
RLAPI void SetShapesTexture(Texture2D texture, Rectangle source);
RLAPI Texture2D GetShapesTexture(void);
RLAPI Rectangle GetShapesTextureRectangle(void);

// Pixels and lines. Those with no `thick` are one pixel wide at any zoom.
RLAPI void DrawPixel(int posX, int posY, Color color);
RLAPI void DrawPixelV(Vector2 position, Color color);
RLAPI void DrawLine(int startPosX, int startPosY, int endPosX, int endPosY, Color color);
RLAPI void DrawLineV(Vector2 startPos, Vector2 endPos, Color color);
RLAPI void DrawLineEx(Vector2 startPos, Vector2 endPos, float thick, Color color);
RLAPI void DrawLineStrip(const Vector2 *points, int pointCount, Color color);
RLAPI void DrawLineBezier(Vector2 startPos, Vector2 endPos, float thick, Color color);  // an S curve
RLAPI void DrawLineDashed(Vector2 startPos, Vector2 endPos, int dashSize, int spaceSize, Color color);

// Circles, ellipses and rings. With too few `segments`, enough are chosen to look smooth.
RLAPI void DrawCircle(int centerX, int centerY, float radius, Color color);
RLAPI void DrawCircleV(Vector2 center, float radius, Color color);
RLAPI void DrawCircleGradient(Vector2 center, float radius, Color inner, Color outer);
RLAPI void DrawCircleSector(Vector2 center, float radius, float startAngle, float endAngle, int segments, Color color);
RLAPI void DrawCircleSectorLines(Vector2 center, float radius, float startAngle, float endAngle, int segments,
                                 Color color);
RLAPI void DrawCircleLines(int centerX, int centerY, float radius, Color color);
RLAPI void DrawCircleLinesV(Vector2 center, float radius, Color color);
RLAPI void DrawEllipse(int centerX, int centerY, float radiusH, float radiusV, Color color);
RLAPI void DrawEllipseV(Vector2 center, float radiusH, float radiusV, Color color);
RLAPI void DrawEllipseLines(int centerX, int centerY, float radiusH, float radiusV, Color color);
RLAPI void DrawEllipseLinesV(Vector2 center, float radiusH, float radiusV, Color color);
RLAPI void DrawRing(Vector2 center, float innerRadius, float outerRadius, float startAngle, float endAngle,
                    int segments, Color color);
RLAPI void DrawRingLines(Vector2 center, float innerRadius, float outerRadius, float startAngle, float endAngle,
                         int segments, Color color);

// Rectangles. `roundness` runs from 0 to 1.
RLAPI void DrawRectangle(int posX, int posY, int width, int height, Color color);
RLAPI void DrawRectangleV(Vector2 position, Vector2 size, Color color);
RLAPI void DrawRectangleRec(Rectangle rec, Color color);
// Puts the rectangle's own point `origin` at (rec.x, rec.y) and turns it there.
RLAPI void DrawRectanglePro(Rectangle rec, Vector2 origin, float rotation, Color color);
RLAPI void DrawRectangleGradientV(int posX, int posY, int width, int height, Color top, Color bottom);
RLAPI void DrawRectangleGradientH(int posX, int posY, int width, int height, Color left, Color right);
RLAPI void DrawRectangleGradientEx(Rectangle rec, Color topLeft, Color bottomLeft, Color bottomRight, Color topRight);
RLAPI void DrawRectangleLines(int posX, int posY, int width, int height, Color color);
RLAPI void DrawRectangleLinesEx(Rectangle rec, float lineThick, Color color);  // the border grows inwards
RLAPI void DrawRectangleRounded(Rectangle rec, float roundness, int segments, Color color);
RLAPI void DrawRectangleRoundedLines(Rectangle rec, float roundness, int segments, Color color);
RLAPI void DrawRectangleRoundedLinesEx(Rectangle rec, float roundness, int segments, float lineThick, Color color);

// Triangles and regular polygons. List corners anticlockwise, or they are culled.
RLAPI void DrawTriangle(Vector2 v1, Vector2 v2, Vector2 v3, Color color);
RLAPI void DrawTriangleLines(Vector2 v1, Vector2 v2, Vector2 v3, Color color);
RLAPI void DrawTriangleFan(const Vector2 *points, int pointCount, Color color);  // about the first point
RLAPI void DrawTriangleStrip(const Vector2 *points, int pointCount, Color color);
RLAPI void DrawPoly(Vector2 center, int sides, float radius, float rotation, Color color);
RLAPI void DrawPolyLines(Vector2 center, int sides, float radius, float rotation, Color color);
RLAPI void DrawPolyLinesEx(Vector2 center, int sides, float radius, float rotation, float lineThick, Color color);

// Splines. Basis and Catmull-Rom need four points or more; Bezier lists alternate end points and control points.
RLAPI void DrawSplineLinear(const Vector2 *points, int pointCount, float thick, Color color);
RLAPI void DrawSplineBasis(const Vector2 *points, int pointCount, float thick, Color color);
RLAPI void DrawSplineCatmullRom(const Vector2 *points, int pointCount, float thick, Color color);
RLAPI void DrawSplineBezierQuadratic(const Vector2 *points, int pointCount, float thick, Color color);
RLAPI void DrawSplineBezierCubic(const Vector2 *points, int pointCount, float thick, Color color);
RLAPI void DrawSplineSegmentLinear(Vector2 p1, Vector2 p2, float thick, Color color);
RLAPI void DrawSplineSegmentBasis(Vector2 p1, Vector2 p2, Vector2 p3, Vector2 p4, float thick, Color color);
RLAPI void DrawSplineSegmentCatmullRom(Vector2 p1, Vector2 p2, Vector2 p3, Vector2 p4, float thick, Color color);
RLAPI void DrawSplineSegmentBezierQuadratic(Vector2 p1, Vector2 c2, Vector2 p3, float thick, Color color);
RLAPI void DrawSplineSegmentBezierCubic(Vector2 p1, Vector2 c2, Vector2 c3, Vector2 p4, float thick, Color color);

// A point of one segment, for t from 0 to 1
RLAPI Vector2 GetSplinePointLinear(Vector2 startPos, Vector2 endPos, float t);
RLAPI Vector2 GetSplinePointBasis(Vector2 p1, Vector2 p2, Vector2 p3, Vector2 p4, float t);
RLAPI Vector2 GetSplinePointCatmullRom(Vector2 p1, Vector2 p2, Vector2 p3, Vector2 p4, float t);
RLAPI Vector2 GetSplinePointBezierQuad(Vector2 p1, Vector2 c2, Vector2 p3, float t);
RLAPI Vector2 GetSplinePointBezierCubic(Vector2 p1, Vector2 c2, Vector2 c3, Vector2 p4, float t);

// Collisions
RLAPI bool CheckCollisionRecs(Rectangle rec1, Rectangle rec2);
RLAPI bool CheckCollisionCircles(Vector2 center1, float radius1, Vector2 center2, float radius2);
RLAPI bool CheckCollisionCircleRec(Vector2 center, float radius, Rectangle rec);
RLAPI bool CheckCollisionCircleLine(Vector2 center, float radius, Vector2 p1, Vector2 p2);
RLAPI bool CheckCollisionPointRec(Vector2 point, Rectangle rec);
RLAPI bool CheckCollisionPointCircle(Vector2 point, Vector2 center, float radius);
RLAPI bool CheckCollisionPointTriangle(Vector2 point, Vector2 p1, Vector2 p2, Vector2 p3);
RLAPI bool CheckCollisionPointLine(Vector2 point, Vector2 p1, Vector2 p2, int threshold);  // within `threshold` pixels
RLAPI bool CheckCollisionPointPoly(Vector2 point, const Vector2 *points, int pointCount);
// Between two segments. `collisionPoint` may be NULL.
RLAPI bool CheckCollisionLines(Vector2 startPos1, Vector2 endPos1, Vector2 startPos2, Vector2 endPos2,
                               Vector2 *collisionPoint);
RLAPI Rectangle GetCollisionRec(Rectangle rec1, Rectangle rec2);  // the overlap, or all zeros
