// Deferred shading. One pass writes colour, normal and position into three textures; a second lights every pixel once.
#include "refract.h"

static const char PLACE[] = "#version 330\n"
                            "in vec3 vertexPosition;\n"
                            "in vec3 vertexNormal;\n"
                            "out vec3 position, normal;\n"
                            "uniform mat4 mvp, matModel;\n"
                            "void main() {\n"
                            "    position = (matModel * vec4(vertexPosition, 1)).xyz;\n"
                            "    normal = mat3(matModel) * vertexNormal;\n"
                            "    gl_Position = mvp * vec4(vertexPosition, 1);\n"
                            "}\n";

static const char RECORD[] = "#version 330\n"
                             "in vec3 position, normal;\n"
                             "layout(location = 0) out vec4 albedoOut;\n"
                             "layout(location = 1) out vec4 normalOut;\n"
                             "layout(location = 2) out vec4 positionOut;\n"
                             "uniform vec4 colDiffuse;\n"
                             "void main() {\n"
                             "    albedoOut = colDiffuse;\n"
                             "    normalOut = vec4(normalize(normal), 1);\n"
                             "    positionOut = vec4(position, 1);\n"
                             "}\n";

static const char LIGHT[] = "#version 330\n"
                            "in vec2 fragTexCoord;\n"
                            "out vec4 color;\n"
                            "uniform sampler2D albedos, normals, positions;\n"
                            "uniform float time;\n"
                            "void main() {\n"
                            "    vec3 normal = texture(normals, fragTexCoord).xyz, light = vec3(0.01);\n"
                            "    vec3 position = texture(positions, fragTexCoord).xyz;\n"
                            "    for (float i = 0.0; i < 24.0; i++) {\n"
                            "        float turn = 2.4 * i + 0.4 * time, reach = 1.5 * sqrt(i + 1.0);\n"
                            "        vec3 way = vec3(reach * cos(turn), 1.7, reach * sin(turn)) - position;\n"
                            "        vec3 hue = 0.5 + 0.5 * cos(i + vec3(0, 2, 4));\n"
                            "        light += 4.0 * hue * max(dot(normal, way), 0.0) / pow(1.0 + dot(way, way), 2.5);\n"
                            "    }\n"
                            "    color = vec4(texture(albedos, fragTexCoord).rgb * sqrt(1.0 - exp(-3.0 * light)), 1);\n"
                            "}\n";

static const char *const NAMES[] = {"albedos", "normals", "positions"};

static void draw_balls(Model ground, Model ball) {
    BeginMode3D((Camera3D){{8, 7, 10}, {0, -1.5f, 0}, {0, 1, 0}, 45, CAMERA_PERSPECTIVE});
    DrawModel(ground, (Vector3){0}, 1, LIGHTGRAY);
    for (int z = -2; z <= 2; z++)
        for (int x = -2; x <= 2; x++)
            DrawModel(ball, (Vector3){2.2f * (float)x, 0.6f, 2.2f * (float)z}, 0.6f, (x + z) % 2 ? WHITE : BEIGE);
    EndMode3D();
}

static void draw_thumbnails(RenderTexture2D gbuffer) {
    Rectangle screen = rfGetDrawingArea(),
              cell = {10, 0.84f * screen.height - 10, 0.16f * screen.width, 0.16f * screen.height};
    for (int i = 0; i < 3; i++, cell.x += cell.width + 10) {
        rfDrawTextureUV(rfGetTargetTexture(gbuffer, i), (Rectangle){0, 0, 1, 1}, cell, WHITE);
        DrawText(NAMES[i], (int)cell.x, (int)cell.y - 14, 10, RAYWHITE);
    }
}

int main(void) {
    SetConfigFlags(FLAG_WINDOW_RESIZABLE | FLAG_VSYNC_HINT);
    InitWindow(800, 450, "Refract: a G-buffer");
    if (!IsWindowReady()) return 1;
    RenderTexture2D gbuffer =
        rfLoadTarget(&(RfTargetDesc){.formats = {RF_FORMAT_RGBA8, RF_FORMAT_RGBA16F, RF_FORMAT_RGBA16F}, .raw = true});
    Shader record = LoadShaderFromMemory(PLACE, RECORD), light = LoadShaderFromMemory(NULL, LIGHT);
    RfPipeline lighting = rfLoadPipeline(&(RfPipelineDesc){.shader = light});
    Model ground = LoadModelFromMesh(GenMeshPlane(200, 200, 1, 1)), ball = LoadModelFromMesh(GenMeshSphere(1, 24, 32));
    ground.materials[0].shader = ball.materials[0].shader = record;

    while (!WindowShouldClose()) {
        BeginDrawing();
        RF_WITH_TARGET(gbuffer, &BLANK) draw_balls(ground, ball);

        RfPass pass = rfBeginPass(&(RfPassDesc){.name = "lighting", .target = rfGetScreenTarget()});
        rfSetPipeline(pass, lighting);
        SetShaderValue(light, GetShaderLocation(light, "time"), &(float){(float)GetTime()}, SHADER_UNIFORM_FLOAT);
        for (int i = 0; i < 3; i++) rfBindTexture(pass, NAMES[i], rfGetTargetTexture(gbuffer, i));
        rfDrawFullscreen(pass);
        rfEndPass(pass);

        draw_thumbnails(gbuffer);
        EndDrawing();
    }

    UnloadModel(ground);
    UnloadModel(ball);
    rfUnloadPipeline(lighting);
    UnloadShader(record);
    UnloadShader(light);
    rfUnloadTarget(gbuffer);
    CloseWindow();
    return 0;
}
