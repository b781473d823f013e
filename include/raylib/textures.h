// Part of raylib.h: textures, which are pixels on the GPU, and colours.

// Loading, after InitWindow. Failure gives the id 0.
RLAPI Texture2D LoadTexture(const char *fileName);
RLAPI Texture2D LoadTextureFromImage(Image image);
RLAPI TextureCubemap LoadTextureCubemap(Image image, int layout);  // a CubemapLayout
RLAPI RenderTexture2D LoadRenderTexture(int width, int height);    // colour and depth, for BeginTextureMode
RLAPI bool IsTextureValid(Texture2D texture);
RLAPI void UnloadTexture(Texture2D texture);
RLAPI bool IsRenderTextureValid(RenderTexture2D target);
RLAPI void UnloadRenderTexture(RenderTexture2D target);
RLAPI void UpdateTexture(Texture2D texture, const void *pixels);                    // in the texture's own format
RLAPI void UpdateTextureRec(Texture2D texture, Rectangle rec, const void *pixels);  // tightly packed rows

// Sampling
RLAPI void GenTextureMipmaps(Texture2D *texture);
RLAPI void SetTextureFilter(Texture2D texture, int filter);  // a TextureFilter
RLAPI void SetTextureWrap(Texture2D texture, int wrap);      // a TextureWrap

// Drawing. The tint multiplies; rotations are in degrees; a negative source width or height flips.
RLAPI void DrawTexture(Texture2D texture, int posX, int posY, Color tint);
RLAPI void DrawTextureV(Texture2D texture, Vector2 position, Color tint);
RLAPI void DrawTextureEx(Texture2D texture, Vector2 position, float rotation, float scale, Color tint);
RLAPI void DrawTextureRec(Texture2D texture, Rectangle source, Vector2 position, Color tint);
// Stretches `source` to the size of `dest`, puts its point `origin` at (dest.x, dest.y) and turns it there.
RLAPI void DrawTexturePro(Texture2D texture, Rectangle source, Rectangle dest, Vector2 origin, float rotation,
                          Color tint);
// The same, but the borders keep their size.
RLAPI void DrawTextureNPatch(Texture2D texture, NPatchInfo nPatchInfo, Rectangle dest, Vector2 origin, float rotation,
                             Color tint);

// Colours
RLAPI bool ColorIsEqual(Color col1, Color col2);
RLAPI Color Fade(Color color, float alpha);  // replaces the alpha; 0 to 1
RLAPI int ColorToInt(Color color);           // 0xRRGGBBAA
RLAPI Vector4 ColorNormalize(Color color);   // each channel from 0 to 1
RLAPI Color ColorFromNormalized(Vector4 normalized);
RLAPI Vector3 ColorToHSV(Color color);  // hue in degrees; the others from 0 to 1
RLAPI Color ColorFromHSV(float hue, float saturation, float value);
RLAPI Color ColorTint(Color color, Color tint);                 // multiplies
RLAPI Color ColorBrightness(Color color, float factor);         // -1 to 1
RLAPI Color ColorContrast(Color color, float contrast);         // -1 to 1
RLAPI Color ColorAlpha(Color color, float alpha);               // the same as Fade
RLAPI Color ColorAlphaBlend(Color dst, Color src, Color tint);  // the tinted `src` over `dst`
RLAPI Color ColorLerp(Color color1, Color color2, float factor);
RLAPI Color GetColor(unsigned int hexValue);          // from 0xRRGGBBAA
RLAPI Color GetPixelColor(void *srcPtr, int format);  // one pixel of a PixelFormat
RLAPI void SetPixelColor(void *dstPtr, Color color, int format);
RLAPI int GetPixelDataSize(int width, int height, int format);  // bytes
