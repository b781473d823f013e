// Part of raylib.h: 3D shapes, models, meshes and collisions. Angles are in degrees.

// Shapes, for use inside BeginMode3D. Cubes and spheres stand by their centre, cylinders by their base.
RLAPI void DrawLine3D(Vector3 startPos, Vector3 endPos, Color color);
RLAPI void DrawPoint3D(Vector3 position, Color color);
RLAPI void DrawCircle3D(Vector3 center, float radius, Vector3 rotationAxis, float rotationAngle, Color color);
RLAPI void DrawTriangle3D(Vector3 v1, Vector3 v2, Vector3 v3, Color color);
RLAPI void DrawTriangleStrip3D(const Vector3 *points, int pointCount, Color color);
RLAPI void DrawCube(Vector3 position, float width, float height, float length, Color color);
RLAPI void DrawCubeV(Vector3 position, Vector3 size, Color color);
RLAPI void DrawCubeWires(Vector3 position, float width, float height, float length, Color color);
RLAPI void DrawCubeWiresV(Vector3 position, Vector3 size, Color color);
RLAPI void DrawSphere(Vector3 centerPos, float radius, Color color);
RLAPI void DrawSphereEx(Vector3 centerPos, float radius, int rings, int slices, Color color);
RLAPI void DrawSphereWires(Vector3 centerPos, float radius, int rings, int slices, Color color);
RLAPI void DrawCylinder(Vector3 position, float radiusTop, float radiusBottom, float height, int slices, Color color);
RLAPI void DrawCylinderEx(Vector3 startPos, Vector3 endPos, float startRadius, float endRadius, int sides, Color color);
RLAPI void DrawCylinderWires(Vector3 position, float radiusTop, float radiusBottom, float height, int slices,
                             Color color);
RLAPI void DrawCylinderWiresEx(Vector3 startPos, Vector3 endPos, float startRadius, float endRadius, int sides,
                               Color color);
RLAPI void DrawCapsule(Vector3 startPos, Vector3 endPos, float radius, int slices, int rings, Color color);
RLAPI void DrawCapsuleWires(Vector3 startPos, Vector3 endPos, float radius, int slices, int rings, Color color);
RLAPI void DrawPlane(Vector3 centerPos, Vector2 size, Color color);  // level
RLAPI void DrawRay(Ray ray, Color color);
RLAPI void DrawGrid(int slices, float spacing);  // level, about the origin

// Models
RLAPI Model LoadModel(const char *fileName);  // OBJ, glTF, IQM, M3D or VOX
RLAPI Model LoadModelFromMesh(Mesh mesh);     // takes over the mesh
RLAPI bool IsModelValid(Model model);
RLAPI void UnloadModel(Model model);  // and its meshes, but not its textures or shaders
RLAPI BoundingBox GetModelBoundingBox(Model model);

// Drawing models, and billboards, which face the camera
RLAPI void DrawModel(Model model, Vector3 position, float scale, Color tint);
RLAPI void DrawModelEx(Model model, Vector3 position, Vector3 rotationAxis, float rotationAngle, Vector3 scale,
                       Color tint);
RLAPI void DrawModelWires(Model model, Vector3 position, float scale, Color tint);
RLAPI void DrawModelWiresEx(Model model, Vector3 position, Vector3 rotationAxis, float rotationAngle, Vector3 scale,
                            Color tint);
RLAPI void DrawBoundingBox(BoundingBox box, Color color);
RLAPI void DrawBillboard(Camera camera, Texture2D texture, Vector3 position, float scale, Color tint);
RLAPI void DrawBillboardRec(Camera camera, Texture2D texture, Rectangle source, Vector3 position, Vector2 size,
                            Color tint);
RLAPI void DrawBillboardPro(Camera camera, Texture2D texture, Rectangle source, Vector3 position, Vector3 up,
                            Vector2 size, Vector2 origin, float rotation, Color tint);

// Meshes
RLAPI void UploadMesh(Mesh *mesh, bool dynamic);  // to the GPU; `dynamic` if it will often change
// `index` picks from mesh.vboId; the size and offset are in bytes.
RLAPI void UpdateMeshBuffer(Mesh mesh, int index, const void *data, int dataSize, int offset);
RLAPI void UnloadMesh(Mesh mesh);
RLAPI void DrawMesh(Mesh mesh, Material material, Matrix transform);
RLAPI void DrawMeshInstanced(Mesh mesh, Material material, const Matrix *transforms, int instances);
RLAPI BoundingBox GetMeshBoundingBox(Mesh mesh);
RLAPI void GenMeshTangents(Mesh *mesh);
RLAPI bool ExportMesh(Mesh mesh, const char *fileName);        // as OBJ
RLAPI bool ExportMeshAsCode(Mesh mesh, const char *fileName);  // a C header

// Generated meshes, already uploaded
RLAPI Mesh GenMeshPoly(int sides, float radius);
RLAPI Mesh GenMeshPlane(float width, float length, int resX, int resZ);
RLAPI Mesh GenMeshCube(float width, float height, float length);
RLAPI Mesh GenMeshSphere(float radius, int rings, int slices);
RLAPI Mesh GenMeshHemiSphere(float radius, int rings, int slices);
RLAPI Mesh GenMeshCylinder(float radius, float height, int slices);
RLAPI Mesh GenMeshCone(float radius, float height, int slices);
RLAPI Mesh GenMeshTorus(float radius, float size, int radSeg, int sides);
RLAPI Mesh GenMeshKnot(float radius, float size, int radSeg, int sides);
RLAPI Mesh GenMeshHeightmap(Image heightmap, Vector3 size);    // brighter is higher
RLAPI Mesh GenMeshCubicmap(Image cubicmap, Vector3 cubeSize);  // a wall for each white pixel

// Materials
RLAPI Material *LoadMaterials(const char *fileName, int *materialCount);  // from an MTL file
RLAPI Material LoadMaterialDefault(void);
RLAPI bool IsMaterialValid(Material material);
RLAPI void UnloadMaterial(Material material);                                       // with its textures and shader
RLAPI void SetMaterialTexture(Material *material, int mapType, Texture2D texture);  // a MaterialMapIndex
RLAPI void SetModelMeshMaterial(Model *model, int meshId, int materialId);

// Skeletal animation. A fractional frame lies between two keyframes.
RLAPI ModelAnimation *LoadModelAnimations(const char *fileName, int *animCount);
RLAPI void UpdateModelAnimation(Model model, ModelAnimation anim, float frame);
// `blend` runs from 0, all A, to 1, all B.
RLAPI void UpdateModelAnimationEx(Model model, ModelAnimation animA, float frameA, ModelAnimation animB, float frameB,
                                  float blend);
RLAPI void UnloadModelAnimations(ModelAnimation *animations, int animCount);
RLAPI bool IsModelAnimationValid(Model model, ModelAnimation anim);  // whether their skeletons match

// Collisions
RLAPI bool CheckCollisionSpheres(Vector3 center1, float radius1, Vector3 center2, float radius2);
RLAPI bool CheckCollisionBoxes(BoundingBox box1, BoundingBox box2);
RLAPI bool CheckCollisionBoxSphere(BoundingBox box, Vector3 center, float radius);
RLAPI RayCollision GetRayCollisionSphere(Ray ray, Vector3 center, float radius);
RLAPI RayCollision GetRayCollisionBox(Ray ray, BoundingBox box);
RLAPI RayCollision GetRayCollisionMesh(Ray ray, Mesh mesh, Matrix transform);
RLAPI RayCollision GetRayCollisionTriangle(Ray ray, Vector3 p1, Vector3 p2, Vector3 p3);
RLAPI RayCollision GetRayCollisionQuad(Ray ray, Vector3 p1, Vector3 p2, Vector3 p3, Vector3 p4);
