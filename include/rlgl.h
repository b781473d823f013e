#ifndef RLGL_H
#define RLGL_H
#define RLGL_VERSION "6.0"
#include <stdbool.h>
#ifndef RLAPI
#if defined(_WIN32) && defined(BUILD_LIBTYPE_SHARED)
#define RLAPI __declspec(dllexport)
#elif defined(_WIN32) && defined(USE_LIBTYPE_SHARED)
#define RLAPI __declspec(dllimport)
#elif defined(BUILD_LIBTYPE_SHARED)
#define RLAPI __attribute__((visibility("default")))
#else
#define RLAPI
#endif
#endif
#ifndef RL_DEFAULT_BATCH_BUFFER_ELEMENTS
#define RL_DEFAULT_BATCH_BUFFER_ELEMENTS 8192
#endif
#ifndef RL_DEFAULT_BATCH_BUFFERS
#define RL_DEFAULT_BATCH_BUFFERS 1
#endif
#ifndef RL_DEFAULT_BATCH_DRAWCALLS
#define RL_DEFAULT_BATCH_DRAWCALLS 256
#endif
#ifndef RL_DEFAULT_BATCH_MAX_TEXTURE_UNITS
#define RL_DEFAULT_BATCH_MAX_TEXTURE_UNITS 4
#endif
#ifndef RL_MAX_MATRIX_STACK_SIZE
#define RL_MAX_MATRIX_STACK_SIZE 32
#endif
#ifndef RL_MAX_SHADER_LOCATIONS
#define RL_MAX_SHADER_LOCATIONS 32
#endif
#ifndef RL_CULL_DISTANCE_NEAR
#define RL_CULL_DISTANCE_NEAR 0.05
#endif
#ifndef RL_CULL_DISTANCE_FAR
#define RL_CULL_DISTANCE_FAR 4000.0
#endif
#define RL_TEXTURE_WRAP_S 0x2802
#define RL_TEXTURE_WRAP_T 0x2803
#define RL_TEXTURE_MAG_FILTER 0x2800
#define RL_TEXTURE_MIN_FILTER 0x2801
#define RL_TEXTURE_FILTER_NEAREST 0x2600
#define RL_TEXTURE_FILTER_LINEAR 0x2601
#define RL_TEXTURE_FILTER_MIP_NEAREST 0x2700
#define RL_TEXTURE_FILTER_NEAREST_MIP_LINEAR 0x2702
#define RL_TEXTURE_FILTER_LINEAR_MIP_NEAREST 0x2701
#define RL_TEXTURE_FILTER_MIP_LINEAR 0x2703
#define RL_TEXTURE_FILTER_ANISOTROPIC 0x3000
#define RL_TEXTURE_MIPMAP_BIAS_RATIO 0x4000
#define RL_TEXTURE_WRAP_REPEAT 0x2901
#define RL_TEXTURE_WRAP_CLAMP 0x812F
#define RL_TEXTURE_WRAP_MIRROR_REPEAT 0x8370
#define RL_TEXTURE_WRAP_MIRROR_CLAMP 0x8742
#define RL_MODELVIEW 0x1700
#define RL_PROJECTION 0x1701
#define RL_TEXTURE 0x1702
#define RL_LINES 0x0001
#define RL_TRIANGLES 0x0004
#define RL_QUADS 0x0007
#define RL_UNSIGNED_BYTE 0x1401
#define RL_FLOAT 0x1406
#define RL_STREAM_DRAW 0x88E0
#define RL_STREAM_READ 0x88E1
#define RL_STREAM_COPY 0x88E2
#define RL_STATIC_DRAW 0x88E4
#define RL_STATIC_READ 0x88E5
#define RL_STATIC_COPY 0x88E6
#define RL_DYNAMIC_DRAW 0x88E8
#define RL_DYNAMIC_READ 0x88E9
#define RL_DYNAMIC_COPY 0x88EA
#define RL_FRAGMENT_SHADER 0x8B30
#define RL_VERTEX_SHADER 0x8B31
#define RL_COMPUTE_SHADER 0x91B9
#define RL_ZERO 0
#define RL_ONE 1
#define RL_SRC_COLOR 0x0300
#define RL_ONE_MINUS_SRC_COLOR 0x0301
#define RL_SRC_ALPHA 0x0302
#define RL_ONE_MINUS_SRC_ALPHA 0x0303
#define RL_DST_ALPHA 0x0304
#define RL_ONE_MINUS_DST_ALPHA 0x0305
#define RL_DST_COLOR 0x0306
#define RL_ONE_MINUS_DST_COLOR 0x0307
#define RL_SRC_ALPHA_SATURATE 0x0308
#define RL_CONSTANT_COLOR 0x8001
#define RL_ONE_MINUS_CONSTANT_COLOR 0x8002
#define RL_CONSTANT_ALPHA 0x8003
#define RL_ONE_MINUS_CONSTANT_ALPHA 0x8004
#define RL_FUNC_ADD 0x8006
#define RL_MIN 0x8007
#define RL_MAX 0x8008
#define RL_FUNC_SUBTRACT 0x800A
#define RL_FUNC_REVERSE_SUBTRACT 0x800B
#define RL_BLEND_EQUATION 0x8009
#define RL_BLEND_EQUATION_RGB 0x8009
#define RL_BLEND_EQUATION_ALPHA 0x883D
#define RL_BLEND_DST_RGB 0x80C8
#define RL_BLEND_SRC_RGB 0x80C9
#define RL_BLEND_DST_ALPHA 0x80CA
#define RL_BLEND_SRC_ALPHA 0x80CB
#define RL_BLEND_COLOR 0x8005
#define RL_READ_FRAMEBUFFER 0x8CA8
#define RL_DRAW_FRAMEBUFFER 0x8CA9
#ifndef RL_DEFAULT_SHADER_ATTRIB_LOCATION_POSITION
#define RL_DEFAULT_SHADER_ATTRIB_LOCATION_POSITION 0
#endif
#ifndef RL_DEFAULT_SHADER_ATTRIB_LOCATION_TEXCOORD
#define RL_DEFAULT_SHADER_ATTRIB_LOCATION_TEXCOORD 1
#endif
#ifndef RL_DEFAULT_SHADER_ATTRIB_LOCATION_NORMAL
#define RL_DEFAULT_SHADER_ATTRIB_LOCATION_NORMAL 2
#endif
#ifndef RL_DEFAULT_SHADER_ATTRIB_LOCATION_COLOR
#define RL_DEFAULT_SHADER_ATTRIB_LOCATION_COLOR 3
#endif
#ifndef RL_DEFAULT_SHADER_ATTRIB_LOCATION_TANGENT
#define RL_DEFAULT_SHADER_ATTRIB_LOCATION_TANGENT 4
#endif
#ifndef RL_DEFAULT_SHADER_ATTRIB_LOCATION_TEXCOORD2
#define RL_DEFAULT_SHADER_ATTRIB_LOCATION_TEXCOORD2 5
#endif
#ifndef RL_DEFAULT_SHADER_ATTRIB_LOCATION_INDICES
#define RL_DEFAULT_SHADER_ATTRIB_LOCATION_INDICES 6
#endif
#ifndef RL_DEFAULT_SHADER_ATTRIB_LOCATION_BONEINDICES
#define RL_DEFAULT_SHADER_ATTRIB_LOCATION_BONEINDICES 7
#endif
#ifndef RL_DEFAULT_SHADER_ATTRIB_LOCATION_BONEWEIGHTS
#define RL_DEFAULT_SHADER_ATTRIB_LOCATION_BONEWEIGHTS 8
#endif
#ifndef RL_DEFAULT_SHADER_ATTRIB_LOCATION_INSTANCETRANSFORM
#define RL_DEFAULT_SHADER_ATTRIB_LOCATION_INSTANCETRANSFORM 9
#endif
#if !defined(RL_MATRIX_TYPE)
typedef struct Matrix {
    float m0, m4, m8, m12;
    float m1, m5, m9, m13;
    float m2, m6, m10, m14;
    float m3, m7, m11, m15;
} Matrix;
#define RL_MATRIX_TYPE
#endif
typedef struct rlVertexBuffer {
    int elementCount;
    float *vertices;
    float *texcoords;
    float *normals;
    unsigned char *colors;
    unsigned int *indices;
    unsigned int vaoId;
    unsigned int vboId[5];
} rlVertexBuffer;
typedef struct rlDrawCall {
    int mode;
    int vertexCount;
    int vertexAlignment;
    unsigned int textureId;
} rlDrawCall;
typedef struct rlRenderBatch {
    int bufferCount;
    int currentBuffer;
    rlVertexBuffer *vertexBuffer;
    rlDrawCall *draws;
    int drawCounter;
    float currentDepth;
} rlRenderBatch;
typedef enum {
    RL_OPENGL_SOFTWARE = 0,
    RL_OPENGL_11,
    RL_OPENGL_21,
    RL_OPENGL_33,
    RL_OPENGL_43,
    RL_OPENGL_ES_20,
    RL_OPENGL_ES_30
} rlGlVersion;
typedef enum {
    RL_LOG_ALL = 0,
    RL_LOG_TRACE,
    RL_LOG_DEBUG,
    RL_LOG_INFO,
    RL_LOG_WARNING,
    RL_LOG_ERROR,
    RL_LOG_FATAL,
    RL_LOG_NONE
} rlTraceLogLevel;
typedef enum {
    RL_PIXELFORMAT_UNCOMPRESSED_GRAYSCALE = 1,
    RL_PIXELFORMAT_UNCOMPRESSED_GRAY_ALPHA,
    RL_PIXELFORMAT_UNCOMPRESSED_R5G6B5,
    RL_PIXELFORMAT_UNCOMPRESSED_R8G8B8,
    RL_PIXELFORMAT_UNCOMPRESSED_R5G5B5A1,
    RL_PIXELFORMAT_UNCOMPRESSED_R4G4B4A4,
    RL_PIXELFORMAT_UNCOMPRESSED_R8G8B8A8,
    RL_PIXELFORMAT_UNCOMPRESSED_R32,
    RL_PIXELFORMAT_UNCOMPRESSED_R32G32B32,
    RL_PIXELFORMAT_UNCOMPRESSED_R32G32B32A32,
    RL_PIXELFORMAT_UNCOMPRESSED_R16,
    RL_PIXELFORMAT_UNCOMPRESSED_R16G16B16,
    RL_PIXELFORMAT_UNCOMPRESSED_R16G16B16A16,
    RL_PIXELFORMAT_COMPRESSED_DXT1_RGB,
    RL_PIXELFORMAT_COMPRESSED_DXT1_RGBA,
    RL_PIXELFORMAT_COMPRESSED_DXT3_RGBA,
    RL_PIXELFORMAT_COMPRESSED_DXT5_RGBA,
    RL_PIXELFORMAT_COMPRESSED_ETC1_RGB,
    RL_PIXELFORMAT_COMPRESSED_ETC2_RGB,
    RL_PIXELFORMAT_COMPRESSED_ETC2_EAC_RGBA,
    RL_PIXELFORMAT_COMPRESSED_PVRT_RGB,
    RL_PIXELFORMAT_COMPRESSED_PVRT_RGBA,
    RL_PIXELFORMAT_COMPRESSED_ASTC_4x4_RGBA,
    RL_PIXELFORMAT_COMPRESSED_ASTC_8x8_RGBA
} rlPixelFormat;
typedef enum {
    RL_TEXTURE_FILTER_POINT = 0,
    RL_TEXTURE_FILTER_BILINEAR,
    RL_TEXTURE_FILTER_TRILINEAR,
    RL_TEXTURE_FILTER_ANISOTROPIC_4X,
    RL_TEXTURE_FILTER_ANISOTROPIC_8X,
    RL_TEXTURE_FILTER_ANISOTROPIC_16X,
} rlTextureFilter;
typedef enum {
    RL_BLEND_ALPHA = 0,
    RL_BLEND_ADDITIVE,
    RL_BLEND_MULTIPLIED,
    RL_BLEND_ADD_COLORS,
    RL_BLEND_SUBTRACT_COLORS,
    RL_BLEND_ALPHA_PREMULTIPLY,
    RL_BLEND_CUSTOM,
    RL_BLEND_CUSTOM_SEPARATE
} rlBlendMode;
typedef enum {
    RL_SHADER_LOC_VERTEX_POSITION = 0,
    RL_SHADER_LOC_VERTEX_TEXCOORD01,
    RL_SHADER_LOC_VERTEX_TEXCOORD02,
    RL_SHADER_LOC_VERTEX_NORMAL,
    RL_SHADER_LOC_VERTEX_TANGENT,
    RL_SHADER_LOC_VERTEX_COLOR,
    RL_SHADER_LOC_MATRIX_MVP,
    RL_SHADER_LOC_MATRIX_VIEW,
    RL_SHADER_LOC_MATRIX_PROJECTION,
    RL_SHADER_LOC_MATRIX_MODEL,
    RL_SHADER_LOC_MATRIX_NORMAL,
    RL_SHADER_LOC_VECTOR_VIEW,
    RL_SHADER_LOC_COLOR_DIFFUSE,
    RL_SHADER_LOC_COLOR_SPECULAR,
    RL_SHADER_LOC_COLOR_AMBIENT,
    RL_SHADER_LOC_MAP_ALBEDO,
    RL_SHADER_LOC_MAP_METALNESS,
    RL_SHADER_LOC_MAP_NORMAL,
    RL_SHADER_LOC_MAP_ROUGHNESS,
    RL_SHADER_LOC_MAP_OCCLUSION,
    RL_SHADER_LOC_MAP_EMISSION,
    RL_SHADER_LOC_MAP_HEIGHT,
    RL_SHADER_LOC_MAP_CUBEMAP,
    RL_SHADER_LOC_MAP_IRRADIANCE,
    RL_SHADER_LOC_MAP_PREFILTER,
    RL_SHADER_LOC_MAP_BRDF
} rlShaderLocationIndex;
#define RL_SHADER_LOC_MAP_DIFFUSE RL_SHADER_LOC_MAP_ALBEDO
#define RL_SHADER_LOC_MAP_SPECULAR RL_SHADER_LOC_MAP_METALNESS
typedef enum {
    RL_SHADER_UNIFORM_FLOAT = 0,
    RL_SHADER_UNIFORM_VEC2,
    RL_SHADER_UNIFORM_VEC3,
    RL_SHADER_UNIFORM_VEC4,
    RL_SHADER_UNIFORM_INT,
    RL_SHADER_UNIFORM_IVEC2,
    RL_SHADER_UNIFORM_IVEC3,
    RL_SHADER_UNIFORM_IVEC4,
    RL_SHADER_UNIFORM_UINT,
    RL_SHADER_UNIFORM_UIVEC2,
    RL_SHADER_UNIFORM_UIVEC3,
    RL_SHADER_UNIFORM_UIVEC4,
    RL_SHADER_UNIFORM_SAMPLER2D
} rlShaderUniformDataType;
typedef enum {
    RL_SHADER_ATTRIB_FLOAT = 0,
    RL_SHADER_ATTRIB_VEC2,
    RL_SHADER_ATTRIB_VEC3,
    RL_SHADER_ATTRIB_VEC4
} rlShaderAttributeDataType;
typedef enum {
    RL_ATTACHMENT_COLOR_CHANNEL0 = 0,
    RL_ATTACHMENT_COLOR_CHANNEL1 = 1,
    RL_ATTACHMENT_COLOR_CHANNEL2 = 2,
    RL_ATTACHMENT_COLOR_CHANNEL3 = 3,
    RL_ATTACHMENT_COLOR_CHANNEL4 = 4,
    RL_ATTACHMENT_COLOR_CHANNEL5 = 5,
    RL_ATTACHMENT_COLOR_CHANNEL6 = 6,
    RL_ATTACHMENT_COLOR_CHANNEL7 = 7,
    RL_ATTACHMENT_DEPTH = 100,
    RL_ATTACHMENT_STENCIL = 200,
} rlFramebufferAttachType;
typedef enum {
    RL_ATTACHMENT_CUBEMAP_POSITIVE_X = 0,
    RL_ATTACHMENT_CUBEMAP_NEGATIVE_X = 1,
    RL_ATTACHMENT_CUBEMAP_POSITIVE_Y = 2,
    RL_ATTACHMENT_CUBEMAP_NEGATIVE_Y = 3,
    RL_ATTACHMENT_CUBEMAP_POSITIVE_Z = 4,
    RL_ATTACHMENT_CUBEMAP_NEGATIVE_Z = 5,
    RL_ATTACHMENT_TEXTURE2D = 100,
    RL_ATTACHMENT_RENDERBUFFER = 200,
} rlFramebufferAttachTextureType;
typedef enum { RL_CULL_FACE_FRONT = 0, RL_CULL_FACE_BACK } rlCullMode;
#if defined(__cplusplus)
extern "C" {
#endif
RLAPI void rlMatrixMode(int mode);
RLAPI void rlPushMatrix(void);
RLAPI void rlPopMatrix(void);
RLAPI void rlLoadIdentity(void);
RLAPI void rlTranslatef(float x, float y, float z);
RLAPI void rlRotatef(float angle, float x, float y, float z);
RLAPI void rlScalef(float x, float y, float z);
RLAPI void rlMultMatrixf(const float *matf);
RLAPI void rlFrustum(double left, double right, double bottom, double top, double znear, double zfar);
RLAPI void rlOrtho(double left, double right, double bottom, double top, double znear, double zfar);
RLAPI void rlViewport(int x, int y, int width, int height);
RLAPI void rlSetClipPlanes(double nearPlane, double farPlane);
RLAPI double rlGetCullDistanceNear(void);
RLAPI double rlGetCullDistanceFar(void);
RLAPI void rlBegin(int mode);
RLAPI void rlEnd(void);
RLAPI void rlVertex2i(int x, int y);
RLAPI void rlVertex2f(float x, float y);
RLAPI void rlVertex3f(float x, float y, float z);
RLAPI void rlTexCoord2f(float x, float y);
RLAPI void rlNormal3f(float x, float y, float z);
RLAPI void rlColor4ub(unsigned char r, unsigned char g, unsigned char b, unsigned char a);
RLAPI void rlColor3f(float x, float y, float z);
RLAPI void rlColor4f(float x, float y, float z, float w);
RLAPI bool rlEnableVertexArray(unsigned int vaoId);
RLAPI void rlDisableVertexArray(void);
RLAPI void rlEnableVertexBuffer(unsigned int id);
RLAPI void rlDisableVertexBuffer(void);
RLAPI void rlEnableVertexBufferElement(unsigned int id);
RLAPI void rlDisableVertexBufferElement(void);
RLAPI void rlEnableVertexAttribute(unsigned int index);
RLAPI void rlDisableVertexAttribute(unsigned int index);
RLAPI void rlEnableStatePointer(int vertexAttribType, void *buffer);
RLAPI void rlDisableStatePointer(int vertexAttribType);
RLAPI void rlActiveTextureSlot(int slot);
RLAPI void rlEnableTexture(unsigned int id);
RLAPI void rlDisableTexture(void);
RLAPI void rlEnableTextureCubemap(unsigned int id);
RLAPI void rlDisableTextureCubemap(void);
RLAPI void rlTextureParameters(unsigned int id, int param, int value);
RLAPI void rlCubemapParameters(unsigned int id, int param, int value);
RLAPI void rlEnableShader(unsigned int id);
RLAPI void rlDisableShader(void);
RLAPI void rlEnableFramebuffer(unsigned int id);
RLAPI void rlDisableFramebuffer(void);
RLAPI unsigned int rlGetActiveFramebuffer(void);
RLAPI void rlActiveDrawBuffers(int count);
RLAPI void rlBlitFramebuffer(int srcX, int srcY, int srcWidth, int srcHeight, int dstX, int dstY, int dstWidth,
                             int dstHeight, int bufferMask);
RLAPI void rlBindFramebuffer(unsigned int target, unsigned int framebuffer);
RLAPI void rlEnableColorBlend(void);
RLAPI void rlDisableColorBlend(void);
RLAPI void rlEnableDepthTest(void);
RLAPI void rlDisableDepthTest(void);
RLAPI void rlEnableDepthMask(void);
RLAPI void rlDisableDepthMask(void);
RLAPI void rlEnableBackfaceCulling(void);
RLAPI void rlDisableBackfaceCulling(void);
RLAPI void rlColorMask(bool r, bool g, bool b, bool a);
RLAPI void rlSetCullFace(int mode);
RLAPI void rlEnableScissorTest(void);
RLAPI void rlDisableScissorTest(void);
RLAPI void rlScissor(int x, int y, int width, int height);
RLAPI void rlEnablePointMode(void);
RLAPI void rlDisablePointMode(void);
RLAPI void rlSetPointSize(float size);
RLAPI float rlGetPointSize(void);
RLAPI void rlEnableWireMode(void);
RLAPI void rlDisableWireMode(void);
RLAPI void rlSetLineWidth(float width);
RLAPI float rlGetLineWidth(void);
RLAPI void rlEnableSmoothLines(void);
RLAPI void rlDisableSmoothLines(void);
RLAPI void rlEnableStereoRender(void);
RLAPI void rlDisableStereoRender(void);
RLAPI bool rlIsStereoRenderEnabled(void);
RLAPI void rlClearColor(unsigned char r, unsigned char g, unsigned char b, unsigned char a);
RLAPI void rlClearScreenBuffers(void);
RLAPI void rlCheckErrors(void);
RLAPI void rlSetBlendMode(int mode);
RLAPI void rlSetBlendFactors(int glSrcFactor, int glDstFactor, int glEquation);
RLAPI void rlSetBlendFactorsSeparate(int glSrcRGB, int glDstRGB, int glSrcAlpha, int glDstAlpha, int glEqRGB,
                                     int glEqAlpha);
RLAPI void rlglInit(int width, int height);
RLAPI void rlglClose(void);
RLAPI void rlLoadExtensions(void *loader);
RLAPI void *rlGetProcAddress(const char *procName);
RLAPI int rlGetVersion(void);
RLAPI void rlSetFramebufferWidth(int width);
RLAPI int rlGetFramebufferWidth(void);
RLAPI void rlSetFramebufferHeight(int height);
RLAPI int rlGetFramebufferHeight(void);
RLAPI unsigned int rlGetTextureIdDefault(void);
RLAPI unsigned int rlGetShaderIdDefault(void);
RLAPI int *rlGetShaderLocsDefault(void);
RLAPI rlRenderBatch rlLoadRenderBatch(int numBuffers, int bufferElements);
RLAPI void rlUnloadRenderBatch(rlRenderBatch batch);
RLAPI void rlDrawRenderBatch(rlRenderBatch *batch);
RLAPI void rlSetRenderBatchActive(rlRenderBatch *batch);
RLAPI void rlDrawRenderBatchActive(void);
RLAPI bool rlCheckRenderBatchLimit(int vCount);
RLAPI void rlSetTexture(unsigned int id);
RLAPI unsigned int rlLoadVertexArray(void);
RLAPI unsigned int rlLoadVertexBuffer(const void *buffer, int size, bool dynamic);
RLAPI unsigned int rlLoadVertexBufferElement(const void *buffer, int size, bool dynamic);
RLAPI void rlUpdateVertexBuffer(unsigned int bufferId, const void *data, int dataSize, int offset);
RLAPI void rlUpdateVertexBufferElements(unsigned int id, const void *data, int dataSize, int offset);
RLAPI void rlUnloadVertexArray(unsigned int vaoId);
RLAPI void rlUnloadVertexBuffer(unsigned int vboId);
RLAPI void rlSetVertexAttribute(unsigned int index, int compSize, int type, bool normalized, int stride, int offset);
RLAPI void rlSetVertexAttributeDivisor(unsigned int index, int divisor);
RLAPI void rlSetVertexAttributeDefault(int locIndex, const void *value, int attribType, int count);
RLAPI void rlDrawVertexArray(int offset, int count);
RLAPI void rlDrawVertexArrayElements(int offset, int count, const void *buffer);
RLAPI void rlDrawVertexArrayInstanced(int offset, int count, int instances);
RLAPI void rlDrawVertexArrayElementsInstanced(int offset, int count, const void *buffer, int instances);
RLAPI unsigned int rlLoadTexture(const void *data, int width, int height, int format, int mipmapCount);
RLAPI unsigned int rlLoadTextureDepth(int width, int height, bool useRenderBuffer);
RLAPI unsigned int rlLoadTextureCubemap(const void *data, int size, int format, int mipmapCount);
RLAPI void rlUpdateTexture(unsigned int id, int offsetX, int offsetY, int width, int height, int format,
                           const void *data);
RLAPI void rlGetGlTextureFormats(int format, unsigned int *glInternalFormat, unsigned int *glFormat,
                                 unsigned int *glType);
RLAPI const char *rlGetPixelFormatName(unsigned int format);
RLAPI void rlUnloadTexture(unsigned int id);
RLAPI void rlGenTextureMipmaps(unsigned int id, int width, int height, int format, int *mipmaps);
RLAPI void *rlReadTexturePixels(unsigned int id, int width, int height, int format);
RLAPI unsigned char *rlReadScreenPixels(int width, int height);
RLAPI unsigned int rlLoadFramebuffer(void);
RLAPI void rlFramebufferAttach(unsigned int id, unsigned int texId, int attachType, int texType, int mipLevel);
RLAPI bool rlFramebufferComplete(unsigned int id);
RLAPI void rlUnloadFramebuffer(unsigned int id);
RLAPI void rlCopyFramebuffer(int x, int y, int width, int height, int format, void *pixels);
RLAPI void rlResizeFramebuffer(int width, int height);
RLAPI unsigned int rlLoadShader(const char *code, int type);
RLAPI unsigned int rlLoadShaderProgram(const char *vsCode, const char *fsCode);
RLAPI unsigned int rlLoadShaderProgramEx(unsigned int vsId, unsigned int fsId);
RLAPI unsigned int rlLoadShaderProgramCompute(unsigned int csId);
RLAPI void rlUnloadShader(unsigned int id);
RLAPI void rlUnloadShaderProgram(unsigned int id);
RLAPI int rlGetLocationUniform(unsigned int id, const char *uniformName);
RLAPI int rlGetLocationAttrib(unsigned int id, const char *attribName);
RLAPI void rlSetUniform(int locIndex, const void *value, int uniformType, int count);
RLAPI void rlSetUniformMatrix(int locIndex, Matrix mat);
RLAPI void rlSetUniformMatrices(int locIndex, const Matrix *mat, int count);
RLAPI void rlSetUniformSampler(int locIndex, unsigned int textureId);
RLAPI void rlSetShader(unsigned int id, int *locs);
RLAPI void rlComputeShaderDispatch(unsigned int groupX, unsigned int groupY, unsigned int groupZ);
RLAPI unsigned int rlLoadShaderBuffer(unsigned int size, const void *data, int usageHint);
RLAPI void rlUnloadShaderBuffer(unsigned int ssboId);
RLAPI void rlUpdateShaderBuffer(unsigned int id, const void *data, unsigned int dataSize, unsigned int offset);
RLAPI void rlBindShaderBuffer(unsigned int id, unsigned int index);
RLAPI void rlReadShaderBuffer(unsigned int id, void *dest, unsigned int count, unsigned int offset);
RLAPI void rlCopyShaderBuffer(unsigned int destId, unsigned int srcId, unsigned int destOffset, unsigned int srcOffset,
                              unsigned int count);
RLAPI unsigned int rlGetShaderBufferSize(unsigned int id);
RLAPI void rlBindImageTexture(unsigned int id, unsigned int index, int format, bool readonly);
RLAPI Matrix rlGetMatrixModelview(void);
RLAPI Matrix rlGetMatrixProjection(void);
RLAPI Matrix rlGetMatrixTransform(void);
RLAPI Matrix rlGetMatrixProjectionStereo(int eye);
RLAPI Matrix rlGetMatrixViewOffsetStereo(int eye);
RLAPI void rlSetMatrixProjection(Matrix proj);
RLAPI void rlSetMatrixModelview(Matrix view);
RLAPI void rlSetMatrixProjectionStereo(Matrix right, Matrix left);
RLAPI void rlSetMatrixViewOffsetStereo(Matrix right, Matrix left);
RLAPI void rlLoadDrawCube(void);
RLAPI void rlLoadDrawQuad(void);
#if defined(__cplusplus)
}
#endif
#endif
