/* Starting the ssh clients, and typing into all of them from one loop. */
#include "bench/host_crowd.h"

#include "support/testing.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "support/hosted.h"
#include "support/scratch.h"

/* sshd refuses some connections once ten are logging in. */
enum { LOGINS_AT_ONCE = 4, READ_BYTES = 16384 };

static void type(const CrowdPlayer *player, const char *keys, size_t length)
{
    assert_int_equal(write(player->keys, keys, length), length);
}

static void start_client(const Crowd *crowd, size_t number)
{
    CrowdPlayer *player = &crowd->players[number];
    Text script = {0};
    text_format(&script,
                "cd '%s' && ssh-keygen -q -t ed25519 -N '' -C '' -f key-%zu && "
                "set -- -F '%s' -i key-%zu -o KexAlgorithms=curve25519-sha256 -q keyless && %s"
                "TERM=xterm-256color exec ssh -tt -o SetEnv=LANG=C.UTF-8 \"$@\"",
                crowd->work, number, crowd->ssh_config, number,
                player->asker ? "ssh \"$@\" add hard <hard.xsb >/dev/null && "
                                "echo pack hard | ssh \"$@\" -- --lines >/dev/null && "
                              : "");
    int keys[2], screen[2];
    assert_int_equal(pipe(keys), 0);
    assert_int_equal(pipe(screen), 0);
    player->keys = keys[1];
    player->screen = screen[0];
    fcntl(player->keys, F_SETFD, FD_CLOEXEC);
    fcntl(player->screen, F_SETFD, FD_CLOEXEC);
    player->client = fork();
    if (player->client == 0) {
        dup2(keys[0], STDIN_FILENO);
        dup2(screen[1], STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", script.bytes, (char *)NULL);
        _exit(1);
    }
    assert_true(player->client > 0);
    close(keys[0]);
    close(screen[1]);
    text_free(&script);
}

static void await_text(const CrowdPlayer *player, const char *text)
{
    Text seen = {0};
    while (!strstr(text_string(&seen), text)) {
        char bytes[READ_BYTES];
        struct pollfd screen = {.fd = player->screen, .events = POLLIN};
        const bool ready = poll(&screen, 1, PATIENCE_SECONDS * 1000) == 1;
        const ssize_t length = ready ? read(player->screen, bytes, sizeof bytes) : 0;
        if (length <= 0)
            fail_msg("a player never saw '%s', only: %s", text, text_string(&seen));
        text_add_bytes(&seen, bytes, (size_t)length);
    }
    text_free(&seen);
}

static void log_in(const Crowd *crowd, size_t number)
{
    const CrowdPlayer *player = &crowd->players[number];
    Text name = {0};
    text_format(&name, "player%zu\r", number);
    await_text(player, "Type a name");
    type(player, name.bytes, name.length);
    await_text(player, "Moves");
    text_free(&name);
}

void crowd_connect(Crowd *crowd, size_t count, size_t askers)
{
    scratch_write(crowd->work, "hard.xsb", hosted_hard_level);
    crowd->players = memory_new(count, sizeof *crowd->players);
    crowd->count = count;
    for (size_t i = 0; i < count + LOGINS_AT_ONCE; i++) {
        if (i >= LOGINS_AT_ONCE)
            log_in(crowd, i - LOGINS_AT_ONCE);
        if (i < count) {
            crowd->players[i].asker = i < askers;
            start_client(crowd, i);
        }
    }
}

static double pause_seconds(Crowd *crowd, const CrowdPlayer *player)
{
    return (250 + random_pick(&crowd->random, 500)) * (player->asker ? 0.01 : 0.001);
}

static void press(Crowd *crowd, CrowdPlayer *player)
{
    const double now = clock_seconds();
    if (player->asker) {
        type(player, "c", 1);
    } else {
        assert_true(crowd->script[player->typed]);
        type(player, &crowd->script[player->typed++], 1);
        player->sent_at = now;
    }
    player->next_at = now + pause_seconds(crowd, player);
}

static void take_answer(const Crowd *crowd, CrowdPlayer *player, Delays *delays)
{
    char bytes[READ_BYTES];
    assert_true(read(player->screen, bytes, sizeof bytes) > 0);
    if (player->sent_at == 0)
        return;
    delays->values =
        memory_grow(delays->values, &delays->capacity, delays->count + 1, sizeof(double));
    delays->values[delays->count++] = clock_seconds() - player->sent_at;
    player->sent_at = 0;
    player->wins += crowd->script[player->typed] == 'n';
}

void crowd_run(Crowd *crowd, CrowdActivity activity, double seconds, Delays *delays)
{
    struct pollfd *screens = memory_new(crowd->count, sizeof *screens);
    for (size_t i = 0; i < crowd->count; i++) {
        screens[i] = (struct pollfd){.fd = crowd->players[i].screen, .events = POLLIN};
        crowd->players[i].next_at = clock_seconds() + random_pick(&crowd->random, 500) * 0.001;
    }
    for (const double end = clock_seconds() + seconds; clock_seconds() < end;) {
        poll(screens, (nfds_t)crowd->count, 2);
        for (size_t i = 0; i < crowd->count; i++) {
            CrowdPlayer *player = &crowd->players[i];
            const bool active =
                player->asker ? activity == CROWD_PLAYS_AND_ASKS : activity != CROWD_RESTS;
            if (screens[i].revents)
                take_answer(crowd, player, delays);
            else if (active && player->sent_at == 0 && clock_seconds() >= player->next_at)
                press(crowd, player);
        }
    }
    free(screens);
}

void crowd_cancel(const Crowd *crowd)
{
    for (size_t i = 0; i < crowd->count; i++)
        if (crowd->players[i].asker)
            type(&crowd->players[i], "\033", 1);
}

void crowd_free(Crowd *crowd)
{
    for (size_t i = 0; i < crowd->count; i++) {
        close(crowd->players[i].keys);
        close(crowd->players[i].screen);
    }
    for (size_t i = 0; i < crowd->count; i++)
        waitpid(crowd->players[i].client, NULL, 0);
    free(crowd->players);
}
