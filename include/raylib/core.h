// Part of raylib.h: the window, frames, shaders, cameras and time.

// The window
RLAPI void InitWindow(int width, int height, const char *title);  // a size of 0 takes the monitor's
RLAPI void CloseWindow(void);
RLAPI bool WindowShouldClose(void);  // the close button or the exit key was pressed
RLAPI bool IsWindowReady(void);
RLAPI bool IsWindowFullscreen(void);
RLAPI bool IsWindowHidden(void);
RLAPI bool IsWindowMinimized(void);
RLAPI bool IsWindowMaximized(void);
RLAPI bool IsWindowFocused(void);
RLAPI bool IsWindowResized(void);             // since the last frame
RLAPI bool IsWindowState(unsigned int flag);  // a ConfigFlags value
RLAPI void SetWindowState(unsigned int flags);
RLAPI void ClearWindowState(unsigned int flags);
RLAPI void ToggleFullscreen(void);          // may change the monitor's mode
RLAPI void ToggleBorderlessWindowed(void);  // covers the monitor, keeping its mode
RLAPI void MaximizeWindow(void);
RLAPI void MinimizeWindow(void);
RLAPI void RestoreWindow(void);                       // from maximised or minimised
RLAPI void SetWindowIcon(Image image);                // 32-bit RGBA
RLAPI void SetWindowIcons(Image *images, int count);  // one picture in several sizes
RLAPI void SetWindowTitle(const char *title);
RLAPI void SetWindowPosition(int x, int y);
RLAPI void SetWindowMonitor(int monitor);
RLAPI void SetWindowMinSize(int width, int height);
RLAPI void SetWindowMaxSize(int width, int height);
RLAPI void SetWindowSize(int width, int height);
RLAPI void SetWindowOpacity(float opacity);  // 0 to 1
RLAPI void SetWindowFocused(void);           // asks for the keyboard
RLAPI void *GetWindowHandle(void);           // the platform's own
RLAPI int GetScreenWidth(void);              // in drawing units
RLAPI int GetScreenHeight(void);
RLAPI int GetRenderWidth(void);  // in pixels, of which high DPI has more
RLAPI int GetRenderHeight(void);

// Monitors, numbered from 0
RLAPI int GetMonitorCount(void);
RLAPI int GetCurrentMonitor(void);  // the one that holds the window
RLAPI Vector2 GetMonitorPosition(int monitor);
RLAPI int GetMonitorWidth(int monitor);  // pixels
RLAPI int GetMonitorHeight(int monitor);
RLAPI int GetMonitorPhysicalWidth(int monitor);  // millimetres
RLAPI int GetMonitorPhysicalHeight(int monitor);
RLAPI int GetMonitorRefreshRate(int monitor);  // hertz
RLAPI Vector2 GetWindowPosition(void);
RLAPI Vector2 GetWindowScaleDPI(void);  // pixels per drawing unit
RLAPI const char *GetMonitorName(int monitor);

// The clipboard, and waiting for events
RLAPI void SetClipboardText(const char *text);
RLAPI const char *GetClipboardText(void);  // UTF-8, owned by the library
RLAPI Image GetClipboardImage(void);       // yours to unload
RLAPI void EnableEventWaiting(void);       // EndDrawing sleeps until something happens
RLAPI void DisableEventWaiting(void);

// The cursor
RLAPI void ShowCursor(void);
RLAPI void HideCursor(void);
RLAPI bool IsCursorHidden(void);
RLAPI void EnableCursor(void);   // releases and shows it
RLAPI void DisableCursor(void);  // captures and hides it, for mouse look
RLAPI bool IsCursorOnScreen(void);

// Frames and modes. Each Begin has an End, which returns to the default: modes of one kind do not nest.
RLAPI void ClearBackground(Color color);  // colour and depth
RLAPI void BeginDrawing(void);
RLAPI void EndDrawing(void);  // shows the frame, waits for the next and polls input
RLAPI void BeginMode2D(Camera2D camera);
RLAPI void EndMode2D(void);
RLAPI void BeginMode3D(Camera3D camera);  // also tests depth
RLAPI void EndMode3D(void);
RLAPI void BeginTextureMode(RenderTexture2D target);  // the picture is stored bottom row first
RLAPI void EndTextureMode(void);
RLAPI void BeginShaderMode(Shader shader);
RLAPI void EndShaderMode(void);
RLAPI void BeginBlendMode(int mode);  // a BlendMode
RLAPI void EndBlendMode(void);
RLAPI void BeginScissorMode(int x, int y, int width, int height);  // draws only inside the rectangle
RLAPI void EndScissorMode(void);
RLAPI void BeginVrStereoMode(VrStereoConfig config);  // draws everything once for each eye
RLAPI void EndVrStereoMode(void);

// Simulated headsets
RLAPI VrStereoConfig LoadVrStereoConfig(VrDeviceInfo device);
RLAPI void UnloadVrStereoConfig(VrStereoConfig config);

// Shaders. A NULL stage is the default one.
RLAPI Shader LoadShader(const char *vsFileName, const char *fsFileName);
RLAPI Shader LoadShaderFromMemory(const char *vsCode, const char *fsCode);
RLAPI bool IsShaderValid(Shader shader);
RLAPI int GetShaderLocation(Shader shader, const char *uniformName);  // -1 if there is none
RLAPI int GetShaderLocationAttrib(Shader shader, const char *attribName);
RLAPI void SetShaderValue(Shader shader, int locIndex, const void *value, int uniformType);
// For a uniform array. `uniformType` is a ShaderUniformDataType.
RLAPI void SetShaderValueV(Shader shader, int locIndex, const void *value, int uniformType, int count);
RLAPI void SetShaderValueMatrix(Shader shader, int locIndex, Matrix mat);
RLAPI void SetShaderValueTexture(Shader shader, int locIndex, Texture2D texture);
RLAPI void UnloadShader(Shader shader);

// Between the world and the screen. The Ex forms take the size of some other viewport.
RLAPI Ray GetScreenToWorldRay(Vector2 position, Camera camera);
RLAPI Ray GetScreenToWorldRayEx(Vector2 position, Camera camera, int width, int height);
RLAPI Vector2 GetWorldToScreen(Vector3 position, Camera camera);
RLAPI Vector2 GetWorldToScreenEx(Vector3 position, Camera camera, int width, int height);
RLAPI Vector2 GetWorldToScreen2D(Vector2 position, Camera2D camera);
RLAPI Vector2 GetScreenToWorld2D(Vector2 position, Camera2D camera);
RLAPI Matrix GetCameraMatrix(Camera camera);  // the view matrix
RLAPI Matrix GetCameraMatrix2D(Camera2D camera);
#define GetMouseRay GetScreenToWorldRay  // its former name

// Time, in seconds
RLAPI void SetTargetFPS(int fps);  // 0 for no limit
RLAPI float GetFrameTime(void);    // how long the last frame took
RLAPI double GetTime(void);        // since InitWindow
RLAPI int GetFPS(void);            // a recent average

// The steps of EndDrawing, for a loop of your own
RLAPI void SwapScreenBuffer(void);
RLAPI void PollInputEvents(void);
RLAPI void WaitTime(double seconds);

// Random numbers. A seed gives the sequence that it gives in raylib.
RLAPI void SetRandomSeed(unsigned int seed);
RLAPI int GetRandomValue(int min, int max);                           // both ends can come up
RLAPI int *LoadRandomSequence(unsigned int count, int min, int max);  // all different; NULL if too few
RLAPI void UnloadRandomSequence(int *sequence);

// Odds and ends
RLAPI void TakeScreenshot(const char *fileName);  // the extension picks the format
RLAPI void SetConfigFlags(unsigned int flags);    // ConfigFlags for the coming InitWindow
RLAPI void OpenURL(const char *url);              // in the user's browser

// The log
RLAPI void SetTraceLogLevel(int logLevel);                  // drops lines below this TraceLogLevel
RLAPI void TraceLog(int logLevel, const char *text, ...);   // like printf; LOG_FATAL exits
RLAPI void SetTraceLogCallback(TraceLogCallback callback);  // NULL restores standard output

// The library's heap, which is the C library's
RLAPI void *MemAlloc(unsigned int size);  // zeroed
RLAPI void *MemRealloc(void *ptr, unsigned int size);
RLAPI void MemFree(void *ptr);
