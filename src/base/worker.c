#include "base/worker.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/error.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static void (*current_job)(void);  // under the lock
static bool must_stop;             // likewise

static pthread_t thread;
static bool is_started, is_busy, waits_at_exit;
static _Thread_local bool is_worker;

static void *serve(void *unused) {
    is_worker = true;
    pthread_mutex_lock(&lock);
    while (!must_stop) {
        void (*job)(void) = current_job;
        if (!job) {
            pthread_cond_wait(&changed, &lock);
            continue;
        }
        pthread_mutex_unlock(&lock);
        job();
        pthread_mutex_lock(&lock);
        current_job = NULL;
        pthread_cond_signal(&changed);
    }
    pthread_mutex_unlock(&lock);
    return unused;
}

static void hand_over(void (*job)(void), bool stops) {
    pthread_mutex_lock(&lock);
    current_job = job;
    must_stop = stops;
    pthread_mutex_unlock(&lock);
    pthread_cond_signal(&changed);
}

bool worker_run(void (*job)(void)) {
    worker_wait();
    if (!is_started) {
        must_stop = false;
        is_started = pthread_create(&thread, NULL, serve, NULL) == 0;
    }
    if (!is_started) return false;
    // A program may exit with its window open, and the driver must not be torn down under a running job.
    if (!waits_at_exit) waits_at_exit = atexit(worker_wait) == 0;
    is_busy = true;
    hand_over(job, false);
    return true;
}

void worker_wait(void) {
    if (is_worker || !is_busy) return;
    pthread_mutex_lock(&lock);
    while (current_job) pthread_cond_wait(&changed, &lock);
    pthread_mutex_unlock(&lock);
    is_busy = false;
    error_report_held();
}

bool worker_is_busy(void) {
    if (is_worker || !is_busy) return false;
    pthread_mutex_lock(&lock);
    bool is_running = current_job != NULL;
    pthread_mutex_unlock(&lock);
    return is_running;
}

void worker_stop(void) {
    worker_wait();
    if (!is_started) return;
    hand_over(NULL, true);
    pthread_join(thread, NULL);
    is_started = false;
}

bool worker_is_current(void) { return is_worker; }
