/* Every job takes the next task, does it, and then prints whichever reports are due. The calling
 * thread is one of the jobs, so a single job starts no thread. */
#include "cli/batch/jobs.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "cli/batch/output.h"
#include "solver/solver.h"

/* How far the other jobs may get ahead of a slow task. This bounds the reports held in memory. */
enum { MOST_REPORTS_WAITING = 16384 };

/* Most work is over sooner than this, and needs no meter. */
static const double meter_delay = 0.5;

typedef struct {
    Report report;
    bool ready;
} ReportSlot;

typedef struct {
    JobTask *task;
    void *context;
    size_t count, slot_count;
    bool to_terminal;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t slot_freed;
    ReportSlot *slots; /* task i reports in slot i % slot_count */
    size_t taken, finished, printed;
    Meter meter;
    Status status;
    int write_error; /* an errno, once the output has failed */
} JobQueue;

static void report_free(Report *report)
{
    text_free(&report->results);
    text_free(&report->messages);
}

static void print_due_reports(JobQueue *queue)
{
    while (!queue->write_error && queue->slots[queue->printed % queue->slot_count].ready) {
        ReportSlot *slot = &queue->slots[queue->printed++ % queue->slot_count];
        Report *report = &slot->report;
        if (report->messages.length > 0 || (queue->to_terminal && report->results.length > 0))
            meter_clear(&queue->meter);
        if (!output_send(&report->results))
            queue->write_error = errno ? errno : EIO;
        output_complain_lines(text_string(&report->messages));
        report_free(report);
        slot->ready = false;
    }
    pthread_cond_broadcast(&queue->slot_freed);
}

/* Waits until the next task has a free slot. False if there is nothing more to do. */
static bool take_task(JobQueue *queue, size_t *index)
{
    while (!queue->write_error && queue->taken < queue->count) {
        if (queue->taken - queue->printed < queue->slot_count) {
            *index = queue->taken++;
            return true;
        }
        pthread_cond_wait(&queue->slot_freed, &queue->lock);
    }
    return false;
}

static void *work(void *argument)
{
    JobQueue *queue = argument;
    pthread_mutex_lock(&queue->lock);
    for (size_t index; take_task(queue, &index);) {
        meter_show(&queue->meter, queue->finished);
        pthread_mutex_unlock(&queue->lock);
        Report report = {0};
        const Status status = queue->task(index, &report, queue->context);
        pthread_mutex_lock(&queue->lock);
        queue->status = status_worse(queue->status, status);
        queue->slots[index % queue->slot_count] = (ReportSlot){report, true};
        queue->finished++;
        print_due_reports(queue);
    }
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

/* If the system refuses a thread, the work is shared among fewer. */
static void work_together(JobQueue *queue, size_t jobs)
{
    pthread_t *threads = memory_new(jobs, sizeof *threads);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, SOLVER_STACK_BYTES);
    size_t started = 0;
    while (started + 1 < jobs && pthread_create(&threads[started], &attributes, work, queue) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    work(queue);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    free(threads);
}

Status jobs_run(size_t count, uint32_t jobs, const char *verb, JobTask *task, void *context)
{
    JobQueue queue = {.task = task,
                      .context = context,
                      .count = count,
                      .slot_count = jobs > 1 ? MOST_REPORTS_WAITING : 1,
                      .to_terminal = isatty(STDOUT_FILENO),
                      .meter = meter_start(verb, count)};
    queue.meter.next = clock_seconds() + meter_delay;
    queue.slots = memory_new(queue.slot_count, sizeof *queue.slots);
    pthread_mutex_init(&queue.lock, NULL);
    pthread_cond_init(&queue.slot_freed, NULL);

    work_together(&queue, jobs < count ? jobs : count);

    meter_clear(&queue.meter);
    pthread_cond_destroy(&queue.slot_freed);
    pthread_mutex_destroy(&queue.lock);
    for (size_t i = queue.printed; i < queue.taken; i++)
        report_free(&queue.slots[i % queue.slot_count].report);
    free(queue.slots);
    if (!queue.write_error)
        return queue.status;
    errno = queue.write_error; /* for main() to report: it may have been another thread's */
    return STATUS_TROUBLE;
}
