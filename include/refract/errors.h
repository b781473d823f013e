/// Named errors. A wrong call is refused or repaired, logged once and reported here; the program carries on.
#ifndef REFRACT_ERRORS_H
#define REFRACT_ERRORS_H

#include "../raylib.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Values never change; new ones are added at the end.
typedef enum RfError {
    RF_OK = 0,
    RF_ERROR_NOT_READY,         ///< The call needs InitWindow, or came after CloseWindow.
    RF_ERROR_INVALID_ARGUMENT,  ///< A size, pointer, index or option is out of range.
    RF_ERROR_STALE_ID,          ///< The id was never loaded, or has been unloaded.
    RF_ERROR_UNBALANCED,        ///< A begin has no end, or an end no begin.
    RF_ERROR_FEEDBACK,          ///< A draw samples the texture that it draws into.
    RF_ERROR_LIMIT,             ///< A stated limit, or one of the GPU's, was passed.
    RF_ERROR_UNSUPPORTED,       ///< WebGPU, or this adapter, cannot do it.
    RF_ERROR_OUT_OF_MEMORY,     ///< The heap or the GPU's memory is exhausted.
    RF_ERROR_SHADER,            ///< A shader does not compile or link.
    RF_ERROR_DEVICE_LOST,       ///< The GPU is gone; nothing more will be drawn.
    RF_ERROR_INTERNAL,          ///< WebGPU rejected Refract's work: a bug in Refract.
    RF_ERROR_ATTACHMENTS,       ///< The attachments of a pass are missing, or differ in size or sample count.
    RF_ERROR_PASS_ENDED,        ///< A pass is used after its end.
    RF_ERROR_PIPELINE,          ///< A pipeline does not fit its pass, or a draw or dispatch has none.
    RF_ERROR_NESTING,           ///< More than RF_MAX_OPEN_PASSES passes are open, or timers nest too deep.
    RF_ERROR_PASS_LEFT_OPEN,    ///< A pass was still open at EndDrawing, or at the end of the scope that it began in.
    RF_ERROR_CYCLE,             ///< A graph's passes wait for each other.
    RF_ERROR_UNWRITTEN,         ///< A pass reads a resource that nothing writes.
    RF_ERROR_DUPLICATE_NAME,    ///< The graph already has a pass, or a resource, of that name.
    RF_ERROR_UNKNOWN_NAME,      ///< The graph has no pass, or no resource, of that name.
    RF_ERROR_UNDECLARED,        ///< A pass looks up a resource that it does not declare.
} RfError;

/// Hears of every error, repeats included. `message` names the call and the cause, and lasts for the call only.
/// It runs in the middle of that call, so it must not draw, load or unload.
typedef void (*RfErrorCallback)(RfError error, const char *message, void *user);

/// Sets the one error callback; NULL removes it. The log is written either way.
RLAPI void rfSetErrorCallback(RfErrorCallback callback, void *user);

/// Returns the first error since the last call of this function, or RF_OK, and forgets it.
RLAPI RfError rfGetError(void);

/// The message of the error that rfGetError is about to return or last returned; "" if there has been none.
RLAPI const char *rfGetErrorMessage(void);

/// The enumerator's name, such as "RF_ERROR_STALE_ID".
RLAPI const char *rfGetErrorName(RfError error);

/// `cause` lasts for the call only.
typedef void (*RfDeviceLostCallback)(const char *cause, void *user);

/// Sets the one callback that hears that the GPU is gone; NULL removes it. It runs once for a window, on the program's
/// thread, as EndDrawing ends or in WindowShouldClose, and may make any call: this is the place to save.
RLAPI void rfSetDeviceLostCallback(RfDeviceLostCallback callback, void *user);

/// Whether the open window's GPU is gone. WindowShouldClose is then true, draws do nothing and reads from the GPU fail.
RLAPI bool rfIsDeviceLost(void);

#ifdef __cplusplus
}
#endif

#endif
