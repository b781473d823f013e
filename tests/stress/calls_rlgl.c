// rlgl. Its calls depend on each other's state, so most come in whole, valid groups or as lone mistakes.
#include "raylib.h"
#include "rlgl.h"
#include "stress/episode.h"
#include "stress/stock.h"

static unsigned any_framebuffer(void) { return any_id(one_in(2) ? stock.framebuffers[below(SLOTS)] : any_target().id); }
static unsigned any_array(void) { return any_id(slip() ? any_mesh().vaoId : stock.arrays[below(SLOTS)]); }
static unsigned any_index(int high) { return (unsigned)any_int(0, high); }
static int any_factor(void) { return slip() ? any_int(0, 0) : PICK(int, RL_ONE, RL_DST_ALPHA, RL_CONSTANT_COLOR); }
static int any_equation(void) { return slip() ? any_int(0, 0) : PICK(int, RL_FUNC_ADD, RL_MIN); }
static void *scratch(void) {
    static float room[NOISE_BYTES / 4];
    return slip() ? NULL : room;
}

static void add_vertex(void) {
    Color color = any_color();
    Vector2 point = any_point();
    if (one_in(2)) rlColor4ub(color.r, color.g, color.b, color.a);
    if (one_in(2)) rlTexCoord2f(any_float(0, 2), any_float(0, 2));
    if (one_in(8)) rlNormal3f(any_float(0, 1), 0, 1);
    if (one_in(2)) rlVertex2f(point.x, point.y);
    else rlVertex3f(point.x, point.y, any_float(-1, 0));
}

static void draw_vertices(void) {
    rlSetTexture(one_in(2) ? any_texture().id : 0);
    rlBegin(PICK(int, RL_LINES, RL_TRIANGLES, RL_QUADS));
    for (int i = any_count(12, 12); i > 0; i--) add_vertex();
    rlEnd();
    rlSetTexture(0);
}

static void draw_array(void) {
    rlEnableShader(any_shader().id);
    rlEnableVertexArray(any_array());
    rlEnableVertexBuffer(any_buffer());
    rlSetVertexAttribute(0, any_int(2, 3), RL_FLOAT, false, any_int(0, 0), 4 * below(3));
    rlEnableVertexAttribute(0);
    rlDrawVertexArrayInstanced(any_int(0, 3), any_count(3, 9), any_count(1, 2));
    rlDisableVertexArray();
    rlDisableShader();
}

static void compute(void) {
    Texture2D picture = stock.targets[below(SLOTS)].texture;
    rlEnableShader(any_id(stock.kernel));
    rlBindShaderBuffer(any_buffer(), 1);
    rlBindImageTexture(any_id(picture.id), 0, slip() ? any_format() : picture.format, slip());
    rlComputeShaderDispatch(slip() ? PICK(unsigned, 0, 100000, ~0u) : 2, 1, 1);
    rlDisableShader();
}

static void blit(void) {
    unsigned bound = rlGetActiveFramebuffer();
    rlBindFramebuffer(RL_READ_FRAMEBUFFER, any_id(stock.targets[0].id));
    rlBindFramebuffer(RL_DRAW_FRAMEBUFFER, any_id(one_in(2) ? 0 : stock.targets[1].id));
    rlBlitFramebuffer(any_x(), any_x(), any_x(), any_x(), any_x(), any_x(), any_x(), any_x(),
                      slip() ? any_int(0, 0) : PICK(int, 0x4000, 0x100));
    rlEnableFramebuffer(bound);
}

// The end of a pass would bind the old buffer again.
static void renew_buffer(int slot) {
    if (!dice_are_wild()) modes_end_inner(), passes_end();
    stock_renew_buffer(slot);
    rlBindShaderBuffer(stock.buffers[slot], 1);
}

static void valid_calls(void) {
    CALL(12, draw_vertices());
    CALL(6, rlDrawRenderBatchActive());
    CALL(3, draw_array());
    CALL(3, compute());
    CALL(2, blit());
    CALL(1, renew_buffer(below(SLOTS)));
    CALL(3, rlUpdateShaderBuffer(any_buffer(), any_data(), any_index(64), any_index(64)));
    CALL(2, rlCopyShaderBuffer(any_id(stock.buffers[0]), any_id(stock.buffers[1]), any_index(64), any_index(64),
                               any_index(64)));
    CALL(2, rlViewport(any_x(), any_x(), any_int(0, 2 * SIDE), any_int(0, 2 * SIDE)));
    CALL(1, one_in(4) ? rlEnableDepthTest() : rlDisableDepthTest());
    CALL(1, one_in(4) ? rlDisableDepthMask() : rlEnableDepthMask());
    CALL(1, one_in(4) ? rlDisableBackfaceCulling() : rlEnableBackfaceCulling());
    CALL(1, one_in(4) ? rlDisableColorBlend() : rlEnableColorBlend());
    CALL(1, one_in(4) ? rlEnableWireMode() : rlDisableWireMode());
    CALL(1, one_in(4) ? rlEnablePointMode() : rlDisablePointMode());
    CALL(1, rlColorMask(true, !one_in(4), true, true));
    CALL(1, rlSetLineWidth(any_float(1, 3)), rlSetPointSize(any_float(1, 3)));
}

static void stray_state_calls(void) {
    MISTAKE(2, rlBegin(any_int(RL_LINES, RL_QUADS)));
    MISTAKE(2, rlEnd());
    MISTAKE(6, add_vertex());
    MISTAKE(1, rlColor4f(any_float(0, 1), 0, 1, any_float(0, 1)), rlVertex2i(any_x(), any_x()));
    MISTAKE(1, rlSetTexture(any_texture().id), rlCheckRenderBatchLimit(any_int(0, 9)));
    MISTAKE(1, rlMatrixMode(any_int(RL_MODELVIEW, RL_TEXTURE)));
    MISTAKE(2, rlPushMatrix(), rlRotatef(any_float(0, 9), any_float(0, 1), 0, 1));
    MISTAKE(1, rlLoadIdentity(), rlMultMatrixf(any_data()));
    MISTAKE(1, rlOrtho(0, any_float(0, SIDE), any_float(0, SIDE), 0, 0, 1), rlSetClipPlanes(any_float(0, 1), 99));
    MISTAKE(1, rlSetMatrixProjection(any_matrix()), rlGetMatrixProjectionStereo(any_int(0, 1)));
    MISTAKE(1, rlEnableScissorTest(), rlScissor(any_x(), any_x(), any_x(), any_x()));
    MISTAKE(1, rlSetCullFace(any_int(0, 1)));
    MISTAKE(1, one_in(4) ? rlEnableStereoRender() : rlDisableStereoRender());
    MISTAKE(1, rlSetBlendFactors(any_factor(), any_factor(), any_equation()), rlSetBlendMode(RL_BLEND_CUSTOM));
    MISTAKE(1, rlSetFramebufferWidth(any_x()), rlSetFramebufferHeight(any_x()));
    MISTAKE(2, rlClearColor(1, 2, 3, 4), rlClearScreenBuffers());
    MISTAKE(2, rlEnableShader(any_shader().id));
    MISTAKE(1, rlSetShader(any_shader().id, NULL));
    MISTAKE(2, rlSetUniform(any_int(0, 9), any_data(), any_int(0, RL_SHADER_UNIFORM_SAMPLER2D), any_count(1, 9)));
    MISTAKE(1, rlSetUniformMatrices(any_int(0, 9), any_matrices(), any_count(1, 16)));
    MISTAKE(1, rlSetUniformSampler(any_int(0, 9), any_texture().id));
    MISTAKE(1, one_in(4) ? rlUnloadShaderProgram(any_shader().id) : rlUnloadShader(any_id(0)));
    MISTAKE(1, rlLoadShaderProgramEx(any_id(0), any_id(0)), rlLoadShaderProgramCompute(any_id(0)));
    MISTAKE(1, rlComputeShaderDispatch(1, 1, 1));
}

static void stray_texture_calls(void) {
    MISTAKE(2, rlActiveTextureSlot(any_int(0, 3)), rlEnableTexture(any_texture().id));
    MISTAKE(1, rlEnableTextureCubemap(any_id(stock.cubemap.id)));
    MISTAKE(1, rlTextureParameters(any_texture().id, any_int(RL_TEXTURE_MAG_FILTER, RL_TEXTURE_WRAP_T),
                                   PICK(int, RL_TEXTURE_FILTER_MIP_LINEAR, RL_TEXTURE_WRAP_CLAMP, -1)));
    MISTAKE(1, rlTextureParameters(any_texture().id, any_int(0x3000, 0x3000), any_int(0, 32)));
    MISTAKE(2, rlUpdateTexture(any_texture().id, any_int(0, 4), any_int(0, 4), any_side(), any_side(), any_format(),
                               any_data()));
    MISTAKE(1, rlGenTextureMipmaps(any_texture().id, any_side(), any_side(), any_format(), scratch()));
    MISTAKE(1, MemFree(rlReadTexturePixels(any_texture().id, any_side(), any_side(), any_format())));
    MISTAKE(1, MemFree(rlReadScreenPixels(any_side(), any_side())));
    MISTAKE(1, rlCopyFramebuffer(any_x(), any_x(), any_count(1, SIDE), any_count(1, SIDE), any_format(), scratch()));
    MISTAKE(1, stock.textures[below(SLOTS)].id = rlLoadTextureDepth(any_side(), any_side(), one_in(2)));
    MISTAKE(1, rlBindImageTexture(any_texture().id, any_index(1), any_format(), one_in(2)));
    MISTAKE(1, stock_renew_framebuffer(below(SLOTS)));
    MISTAKE(6, rlFramebufferAttach(any_framebuffer(), any_texture().id, any_int(0, 2),
                                   PICK(int, RL_ATTACHMENT_TEXTURE2D, RL_ATTACHMENT_TEXTURE2D, 2, -1), any_int(0, 1)));
    MISTAKE(2, rlFramebufferAttach(any_framebuffer(), any_id(stock.cubemap.id), 0, any_int(0, 5), any_int(0, 0)));
    MISTAKE(2, rlFramebufferAttach(any_framebuffer(), any_id(any_target().depth.id),
                                   any_int(RL_ATTACHMENT_DEPTH, RL_ATTACHMENT_STENCIL), RL_ATTACHMENT_RENDERBUFFER, 0));
    MISTAKE(4, rlEnableFramebuffer(any_framebuffer()));
    MISTAKE(1, rlBindFramebuffer(PICK(unsigned, RL_READ_FRAMEBUFFER, RL_DRAW_FRAMEBUFFER, 0), any_framebuffer()));
    MISTAKE(2, rlActiveDrawBuffers(any_int(1, 3)));
    MISTAKE(1, rlFramebufferComplete(any_framebuffer()));
    MISTAKE(2, rlBlitFramebuffer(0, 0, any_x(), any_x(), 0, 0, any_x(), any_x(), 0x4100));
}

static void use_own_batch(void) {
    rlRenderBatch batch = rlLoadRenderBatch(any_count(1, 2), any_count(1, 16));
    rlSetRenderBatchActive(&batch);
    draw_vertices();
    rlDrawRenderBatch(slip() ? NULL : &batch);
    rlSetRenderBatchActive(NULL);
    rlUnloadRenderBatch(batch);
}

static void stray_array_calls(void) {
    MISTAKE(1, stock_renew_array(below(SLOTS)));
    MISTAKE(3, rlEnableVertexArray(any_array()));
    MISTAKE(2, rlEnableVertexBuffer(any_buffer()));
    MISTAKE(2, rlEnableVertexBufferElement(any_buffer()));
    MISTAKE(3, rlEnableVertexAttribute(any_index(3)));
    MISTAKE(1, rlDisableVertexAttribute(any_index(3)));
    MISTAKE(4, rlSetVertexAttribute(any_index(3), any_int(1, 4), any_int(0x1400, RL_FLOAT), one_in(2),
                                    one_in(2) ? 0 : any_int(1, 16), any_int(0, 8)));
    MISTAKE(1, rlSetVertexAttributeDivisor(any_index(3), any_int(0, 2)));
    MISTAKE(1, rlSetVertexAttributeDefault(any_int(0, 3), any_data(), any_int(0, 3), any_int(1, 4)));
    MISTAKE(1, rlUpdateVertexBuffer(any_buffer(), any_data(), any_int(1, 64), any_int(0, BUFFER_BYTES)));
    MISTAKE(1, rlUpdateVertexBufferElements(any_buffer(), any_data(), any_int(1, 64), any_int(0, BUFFER_BYTES)));
    MISTAKE(1, rlUnloadVertexBuffer(any_buffer()));
    MISTAKE(1, rlReadShaderBuffer(any_buffer(), scratch(), any_index(64), any_index(BUFFER_BYTES)));
    MISTAKE(1, rlCopyShaderBuffer(any_buffer(), any_buffer(), any_index(64), any_index(64), any_index(64)));
    MISTAKE(1, rlBindShaderBuffer(any_buffer(), any_index(2)), rlGetShaderBufferSize(any_buffer()));
    MISTAKE(3, rlEnableShader(any_shader().id), rlDrawVertexArray(any_int(0, 9), any_count(1, 200)));
    MISTAKE(3, rlEnableShader(any_shader().id), rlDrawVertexArrayElements(any_int(0, 9), any_count(1, 200), NULL));
    MISTAKE(1, rlDrawVertexArrayElementsInstanced(any_int(0, 9), any_count(1, 30), NULL, any_count(1, 200)));
    MISTAKE(1, one_in(2) ? rlLoadDrawCube() : rlLoadDrawQuad());
    MISTAKE(1, use_own_batch());
}

void rlgl_calls(void) {
    valid_calls();
    stray_state_calls();
    stray_texture_calls();
    stray_array_calls();
}
