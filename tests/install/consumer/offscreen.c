// A program in Refract's own vocabulary. It fails unless a target holds what it was cleared to.
#include "refract.h"

int main(void) {
    SetTraceLogLevel(LOG_WARNING);
    InitWindow(16, 16, "offscreen");
    RenderTexture2D target = rfLoadTarget(&(RfTargetDesc){.width = 8, .height = 8});
    rfBeginTarget(target, &GOLD);
    rfEndTarget();
    Image image = LoadImageFromTexture(target.texture);
    bool is_gold = image.data && ColorIsEqual(GetImageColor(image, 4, 4), GOLD);
    UnloadImage(image);
    CloseWindow();
    return is_gold ? 0 : 1;
}
