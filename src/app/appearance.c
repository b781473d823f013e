// How the desktop shows the window: its title, icon, opacity and focus.
#include "app/app.h"
#include "base/error.h"
#include "base/memory.h"

void SetWindowTitle(const char *title) { PLATFORM_CALL(set_title, title ? title : ""); }
void SetWindowOpacity(float opacity) { PLATFORM_CALL(set_opacity, CLAMP(opacity, 0.0f, 1.0f)); }

void SetWindowFocused(void) {
    const Platform *platform = app_require(__func__);
    if (platform && platform->focus) platform->focus();
}

void *GetWindowHandle(void) {
    const Platform *platform = app_platform();
    return platform && platform->native_handle ? platform->native_handle() : NULL;
}

static void set_icons(const char *call, const Image *images, int count) {
    const Platform *platform = app_require(call);
    if (!platform || !platform->set_icons) return;
    Image *icons = mem_alloc((size_t)count, sizeof *icons);
    if (!icons) {
        error_report(RF_ERROR_OUT_OF_MEMORY, call, "no memory for %d icons", count);
        return;
    }
    int usable = 0;
    for (int i = 0; i < count; i++) {
        Image icon = {0};
        if (IsImageValid(images[i])) icon = images[i], icon.data = LoadImageColors(images[i]);
        icon.format = PIXELFORMAT_UNCOMPRESSED_R8G8B8A8;
        if (icon.data) icons[usable++] = icon;
        else error_report(RF_ERROR_INVALID_ARGUMENT, call, "image %d has no pixels that can be read", i);
    }
    if (usable > 0 || count == 0) platform->set_icons(icons, usable);
    for (int i = 0; i < usable; i++) UnloadImageColors(icons[i].data);
    mem_free(icons);
}

void SetWindowIcon(Image image) { set_icons(__func__, &image, image.data ? 1 : 0); }
void SetWindowIcons(Image *images, int count) { set_icons(__func__, images, images ? MAX(count, 0) : 0); }
