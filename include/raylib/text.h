// Part of raylib.h: fonts, text and strings. All text is UTF-8.

// Fonts. NULL `codepoints` means printable ASCII.
RLAPI Font GetFontDefault(void);  // owned by the library
RLAPI Font LoadFont(const char *fileName);
RLAPI Font LoadFontEx(const char *fileName, int fontSize, const int *codepoints, int codepointCount);
RLAPI Font LoadFontFromImage(Image image, Color key, int firstChar);  // `key` parts the glyphs
RLAPI Font LoadFontFromMemory(const char *fileType, const unsigned char *fileData, int dataSize, int fontSize,
                              const int *codepoints, int codepointCount);
RLAPI bool IsFontValid(Font font);
// Renders glyphs without making a texture. `type` is a FontType.
RLAPI GlyphInfo *LoadFontData(const unsigned char *fileData, int dataSize, int fontSize, const int *codepoints,
                              int codepointCount, int type, int *glyphCount);
// Packs them in rows (method 0) or by skyline (1). Release `*glyphRecs` with MemFree.
RLAPI Image GenImageFontAtlas(const GlyphInfo *glyphs, Rectangle **glyphRecs, int glyphCount, int fontSize, int padding,
                              int packMethod);
RLAPI void UnloadFontData(GlyphInfo *glyphs, int glyphCount);
RLAPI void UnloadFont(Font font);
RLAPI bool ExportFontAsCode(Font font, const char *fileName);  // a C header

// Drawing. `spacing` is added between characters, and '\n' starts a line.
RLAPI void DrawFPS(int posX, int posY);
RLAPI void DrawText(const char *text, int posX, int posY, int fontSize, Color color);  // in the default font
RLAPI void DrawTextEx(Font font, const char *text, Vector2 position, float fontSize, float spacing, Color tint);
RLAPI void DrawTextPro(Font font, const char *text, Vector2 position, Vector2 origin, float rotation, float fontSize,
                       float spacing, Color tint);
RLAPI void DrawTextCodepoint(Font font, int codepoint, Vector2 position, float fontSize, Color tint);
RLAPI void DrawTextCodepoints(Font font, const int *codepoints, int codepointCount, Vector2 position, float fontSize,
                              float spacing, Color tint);

// Measuring
RLAPI void SetTextLineSpacing(int spacing);             // the gap between lines, in pixels
RLAPI int MeasureText(const char *text, int fontSize);  // the width in the default font
RLAPI Vector2 MeasureTextEx(Font font, const char *text, float fontSize, float spacing);
RLAPI Vector2 MeasureTextCodepoints(Font font, const int *codepoints, int length, float fontSize, float spacing);
RLAPI int GetGlyphIndex(Font font, int codepoint);  // that of '?' if the font lacks it
RLAPI GlyphInfo GetGlyphInfo(Font font, int codepoint);
RLAPI Rectangle GetGlyphAtlasRec(Font font, int codepoint);

// Codepoints. Bytes that cannot be decoded read as '?'; sizes are in bytes.
RLAPI char *LoadUTF8(const int *codepoints, int length);
RLAPI void UnloadUTF8(char *text);
RLAPI int *LoadCodepoints(const char *text, int *count);
RLAPI void UnloadCodepoints(int *codepoints);
RLAPI int GetCodepointCount(const char *text);
RLAPI int GetCodepoint(const char *text, int *codepointSize);          // also rejects overlong forms and surrogates
RLAPI int GetCodepointNext(const char *text, int *codepointSize);      // the one at `text`
RLAPI int GetCodepointPrevious(const char *text, int *codepointSize);  // the one that ends at `text`
RLAPI const char *CodepointToUTF8(int codepoint, int *utf8Size);       // lasts until the next call

// Strings. Positions count bytes, and letter case is ASCII's. Release what the Alloc forms return with MemFree; the
// other results hold at most 1023 bytes and last until the function's next call.
RLAPI char **LoadTextLines(const char *text, int *count);  // splits at each '\n'
RLAPI void UnloadTextLines(char **text, int lineCount);
RLAPI int TextCopy(char *dst, const char *src);  // returns the length
RLAPI bool TextIsEqual(const char *text1, const char *text2);
RLAPI unsigned int TextLength(const char *text);
RLAPI const char *TextFormat(const char *text, ...);  // like printf; the last four results stay valid
RLAPI const char *TextSubtext(const char *text, int position, int length);
RLAPI const char *TextRemoveSpaces(const char *text);
RLAPI char *GetTextBetween(const char *text, const char *begin, const char *end);        // without the markers
RLAPI char *TextReplace(const char *text, const char *search, const char *replacement);  // every occurrence
RLAPI char *TextReplaceAlloc(const char *text, const char *search, const char *replacement);
// Replaces what GetTextBetween finds.
RLAPI char *TextReplaceBetween(const char *text, const char *begin, const char *end, const char *replacement);
RLAPI char *TextReplaceBetweenAlloc(const char *text, const char *begin, const char *end, const char *replacement);
RLAPI char *TextInsert(const char *text, const char *insert, int position);
RLAPI char *TextInsertAlloc(const char *text, const char *insert, int position);
RLAPI char *TextJoin(char **textList, int count, const char *delimiter);
RLAPI char **TextSplit(const char *text, char delimiter, int *count);  // into at most 128 pieces
RLAPI void TextAppend(char *text, const char *append, int *position);  // at `*position`, which it advances
RLAPI int TextFindIndex(const char *text, const char *search);         // or -1
RLAPI char *TextToUpper(const char *text);
RLAPI char *TextToLower(const char *text);
RLAPI char *TextToPascal(const char *text);  // "my_name" gives "MyName"
RLAPI char *TextToSnake(const char *text);   // "MyName" gives "my_name"
RLAPI char *TextToCamel(const char *text);   // "my_name" gives "myName"
RLAPI int TextToInteger(const char *text);   // a sign and digits
RLAPI float TextToFloat(const char *text);   // a sign, digits and a point; no exponent
