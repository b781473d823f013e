// Part of raylib.h: images, which are pixels in main memory.

// Loading and saving. A `fileType` is an extension, such as ".png". Failure gives an image with NULL data.
RLAPI Image LoadImage(const char *fileName);
RLAPI Image LoadImageRaw(const char *fileName, int width, int height, int format, int headerSize);
RLAPI Image LoadImageAnim(const char *fileName, int *frames);  // the frames follow one another in `data`
RLAPI Image LoadImageAnimFromMemory(const char *fileType, const unsigned char *fileData, int dataSize, int *frames);
RLAPI Image LoadImageFromMemory(const char *fileType, const unsigned char *fileData, int dataSize);
RLAPI Image LoadImageFromTexture(Texture2D texture);  // waits for the GPU
RLAPI Image LoadImageFromScreen(void);
RLAPI bool IsImageValid(Image image);
RLAPI void UnloadImage(Image image);
RLAPI bool ExportImage(Image image, const char *fileName);  // the extension picks the format
RLAPI unsigned char *ExportImageToMemory(Image image, const char *fileType, int *fileSize);  // release with MemFree
RLAPI bool ExportImageAsCode(Image image, const char *fileName);                             // a C header

// Generating
RLAPI Image GenImageColor(int width, int height, Color color);
// `direction` is in degrees; 0 runs from top to bottom.
RLAPI Image GenImageGradientLinear(int width, int height, int direction, Color start, Color end);
RLAPI Image GenImageGradientRadial(int width, int height, float density, Color inner, Color outer);
RLAPI Image GenImageGradientSquare(int width, int height, float density, Color inner, Color outer);
// `checksX` and `checksY` are the size of one square.
RLAPI Image GenImageChecked(int width, int height, int checksX, int checksY, Color col1, Color col2);
RLAPI Image GenImageWhiteNoise(int width, int height, float factor);  // `factor` is the share of white
RLAPI Image GenImagePerlinNoise(int width, int height, int offsetX, int offsetY, float scale);
RLAPI Image GenImageCellular(int width, int height, int tileSize);
RLAPI Image GenImageText(int width, int height, const char *text);  // the bytes of the text as grey levels

// New images from old ones, and from text
RLAPI Image ImageCopy(Image image);
RLAPI Image ImageFromImage(Image image, Rectangle rec);          // a part
RLAPI Image ImageFromChannel(Image image, int selectedChannel);  // 0 to 3, as grey
RLAPI Image ImageText(const char *text, int fontSize, Color color);
RLAPI Image ImageTextEx(Font font, const char *text, float fontSize, float spacing, Color tint);

// Changing an image in place
RLAPI void ImageFormat(Image *image, int newFormat);  // to a PixelFormat
RLAPI void ImageToPOT(Image *image, Color fill);      // pads to powers of two
RLAPI void ImageCrop(Image *image, Rectangle crop);
RLAPI void ImageAlphaCrop(Image *image, float threshold);                // trims clear borders; 0 to 1
RLAPI void ImageAlphaClear(Image *image, Color color, float threshold);  // recolours the clear pixels
RLAPI void ImageAlphaMask(Image *image, Image alphaMask);                // takes alpha from the mask's grey
RLAPI void ImageAlphaPremultiply(Image *image);
RLAPI void ImageBlurGaussian(Image *image, int blurSize);
RLAPI void ImageKernelConvolution(Image *image, const float *kernel, int kernelSize);  // the size counts all entries
RLAPI void ImageResize(Image *image, int newWidth, int newHeight);                     // smoothly
RLAPI void ImageResizeNN(Image *image, int newWidth, int newHeight);                   // by the nearest pixel
RLAPI void ImageResizeCanvas(Image *image, int newWidth, int newHeight, int offsetX, int offsetY, Color fill);
RLAPI void ImageMipmaps(Image *image);                                         // appends the levels to `data`
RLAPI void ImageDither(Image *image, int rBpp, int gBpp, int bBpp, int aBpp);  // to 16 bits or fewer
RLAPI void ImageFlipVertical(Image *image);
RLAPI void ImageFlipHorizontal(Image *image);
RLAPI void ImageRotate(Image *image, int degrees);  // grows to fit
RLAPI void ImageRotateCW(Image *image);
RLAPI void ImageRotateCCW(Image *image);
RLAPI void ImageColorTint(Image *image, Color color);
RLAPI void ImageColorInvert(Image *image);
RLAPI void ImageColorGrayscale(Image *image);
RLAPI void ImageColorContrast(Image *image, float contrast);    // -100 to 100
RLAPI void ImageColorBrightness(Image *image, int brightness);  // -255 to 255
RLAPI void ImageColorReplace(Image *image, Color color, Color replace);

// Reading pixels
RLAPI Color *LoadImageColors(Image image);  // width * height of them
RLAPI Color *LoadImagePalette(Image image, int maxPaletteSize, int *colorCount);
RLAPI void UnloadImageColors(Color *colors);
RLAPI void UnloadImagePalette(Color *colors);
RLAPI Rectangle GetImageAlphaBorder(Image image, float threshold);  // what ImageAlphaCrop would keep
RLAPI Color GetImageColor(Image image, int x, int y);

// Drawing into an image. Shapes replace pixels; ImageDraw and text blend.
RLAPI void ImageClearBackground(Image *dst, Color color);
RLAPI void ImageDrawPixel(Image *dst, int posX, int posY, Color color);
RLAPI void ImageDrawPixelV(Image *dst, Vector2 position, Color color);
RLAPI void ImageDrawLine(Image *dst, int startPosX, int startPosY, int endPosX, int endPosY, Color color);
RLAPI void ImageDrawLineV(Image *dst, Vector2 start, Vector2 end, Color color);
RLAPI void ImageDrawLineEx(Image *dst, Vector2 start, Vector2 end, int thick, Color color);
RLAPI void ImageDrawCircle(Image *dst, int centerX, int centerY, int radius, Color color);
RLAPI void ImageDrawCircleV(Image *dst, Vector2 center, int radius, Color color);
RLAPI void ImageDrawCircleLines(Image *dst, int centerX, int centerY, int radius, Color color);
RLAPI void ImageDrawCircleLinesV(Image *dst, Vector2 center, int radius, Color color);
RLAPI void ImageDrawRectangle(Image *dst, int posX, int posY, int width, int height, Color color);
RLAPI void ImageDrawRectangleV(Image *dst, Vector2 position, Vector2 size, Color color);
RLAPI void ImageDrawRectangleRec(Image *dst, Rectangle rec, Color color);
RLAPI void ImageDrawRectangleLines(Image *dst, Rectangle rec, int thick, Color color);
RLAPI void ImageDrawTriangle(Image *dst, Vector2 v1, Vector2 v2, Vector2 v3, Color color);
RLAPI void ImageDrawTriangleEx(Image *dst, Vector2 v1, Vector2 v2, Vector2 v3, Color c1, Color c2, Color c3);
RLAPI void ImageDrawTriangleLines(Image *dst, Vector2 v1, Vector2 v2, Vector2 v3, Color color);
RLAPI void ImageDrawTriangleFan(Image *dst, const Vector2 *points, int pointCount, Color color);
RLAPI void ImageDrawTriangleStrip(Image *dst, const Vector2 *points, int pointCount, Color color);
RLAPI void ImageDraw(Image *dst, Image src, Rectangle srcRec, Rectangle dstRec, Color tint);  // scales to fit
RLAPI void ImageDrawText(Image *dst, const char *text, int posX, int posY, int fontSize, Color color);
RLAPI void ImageDrawTextEx(Image *dst, Font font, const char *text, Vector2 position, float fontSize, float spacing,
                           Color tint);
