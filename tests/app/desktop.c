#include "app/desktop.h"

#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/system.h"

extern char **environ;

static pid_t server;
static char runtime_folder[] = "/tmp/refract-wayland-XXXXXX";

// Starts a program with its output on a pipe; NULL if it is missing.
static FILE *spawn(const char *const *arguments, pid_t *child) {
    int ends[2];
    if (pipe(ends) != 0) return NULL;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    int failure = posix_spawnp(child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (!failure) return fdopen(ends[0], "r");
    close(ends[0]);
    *child = 0;
    return NULL;
}

const char *desktop_run(const char *const *arguments) {
    static char printed[4096];
    pid_t child;
    FILE *output = spawn(arguments, &child);
    if (!output) return NULL;
    printed[fread(printed, 1, sizeof printed - 1, output)] = '\0';
    fclose(output);
    int status = -1;
    waitpid(child, &status, 0);
    return status == 0 ? printed : NULL;
}

static void keep_off_the_users_desktop(void) {
    unsetenv("DISPLAY");
    unsetenv("SDL_VIDEO_DRIVER");
    unsetenv("REFRACT_HEADLESS");
    setenv("REFRACT_FIXED_FPS", "60", 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("XMODIFIERS", "@im=none", 1);
}

int desktop_start(void **state) {
    (void)state;
    keep_off_the_users_desktop();
    setenv("SDL_VIDEO_DRIVER", "x11", 1);

    FILE *output = spawn((const char *const[]){"Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten",
                                               "tcp", "-noreset", NULL},
                         &server);
    if (!output) return 0;
    char display[16] = ":";
    bool ready = fgets(display + 1, sizeof display - 1, output) != NULL;
    fclose(output);
    display[strcspn(display, "\n")] = '\0';
    setenv("DISPLAY", display, 1);
    return ready ? 0 : -1;
}

int desktop_start_wayland(void **state) {
    (void)state;
    // Not in the test's folder, since a socket's path must be short.
    if (!mkdtemp(runtime_folder)) return -1;
    keep_off_the_users_desktop();
    setenv("XDG_RUNTIME_DIR", runtime_folder, 1);
    setenv("WAYLAND_DISPLAY", "test", 1);

    // --debug lets a client take screenshots.
    FILE *output = spawn((const char *const[]){"weston", "--backend=headless-backend.so", "--use-pixman", "--debug",
                                               "--no-config", "--socket=test", "--idle-time=0", "--width=640",
                                               "--height=480", "--log=weston.log", NULL},
                         &server);
    if (!output) return 0;
    fclose(output);
    for (int tries = 0; tries < 6000; tries++) {
        if (access(TextFormat("%s/test", runtime_folder), F_OK) == 0) return 0;
        system_sleep(0.01);
    }
    return -1;
}

bool desktop_is_running(void) { return server > 0; }

int desktop_stop(void **state) {
    (void)state;
    if (server > 0 && kill(server, SIGTERM) == 0) waitpid(server, NULL, 0);
    rmdir(runtime_folder);
    return 0;
}

void desktop_frame(void) {
    system_sleep(0.005);
    BeginDrawing();
    ClearBackground(ORANGE);
    EndDrawing();
}

const char *desktop_window(void) {
    static char number[32];
    snprintf(number, sizeof number, "%lu", *(unsigned long *)GetWindowHandle());
    return number;
}

void desktop_open_window(int width, int height, unsigned flags) {
    if (server == 0 || !RUN("xdotool", "version")) skip();
    log_capture();
    ClearWindowState(~0u);
    SetConfigFlags(flags);
    InitWindow(width, height, "test");
    assert_no_warning();
    assert_non_null(GetWindowHandle());
    XDOTOOL("windowfocus", "--sync", desktop_window());
    desktop_frame();
}
