#include "core/formats/pace/c_runtime.h"

namespace forerun {
namespace {

constexpr std::string_view engineInC = R"c(
typedef struct { double bytes; int is_shared; double of_access; } @_level;
typedef struct { double latency, bandwidth; } @_supply;
typedef struct {
    int cores, nodes;
    double speed, stretch, of_flop;
    @_supply local, remote;
    const @_level *levels;
    const int *rank_counts; /* Worth trying. It ends in 0. */
} @_hardware;

/* A send stays in its peer's list until it is received. */
typedef struct { char kind; int rank, peer; long later; double amount, start; } @_deed;
typedef struct { long next, end, inbox, newest; double clock, port_free; int awaited, ready; } @_rank;
typedef struct {
    const @_hardware *hardware;
    int machine, rank, ranks, cores, has_failed;
    double computing, communicating;
    @_deed *deeds;
    @_rank *of_rank;
    long count, room, statements;
} @_state;

static inline double @_checked(@_state *s, double value, int is_amount) {
    if (!(fabs(value) <= 1e100) || (is_amount && value < 0)) { s->has_failed = 1; return 0; }
    return value;
}

/* Unknown amounts are NAN. */
static inline void @_price(@_state *s, double flops, double loads, double stores, double memory,
                           double messages, double bytes, double seconds) {
    const @_hardware *h = s->hardware;
    const @_level *level = h->levels;
    const @_supply network = s->ranks > s->cores ? h->remote : h->local;
    while (level->bytes < INFINITY && !(memory * (level->is_shared ? s->cores : 1) <= level->bytes)) ++level;
    if (isnan(flops)) flops = 0;
    const double accesses = isnan(loads) ? flops : loads + (isnan(stores) ? 0 : stores);
    s->computing = h->stretch * (h->of_flop * flops + level->of_access * accesses) + seconds / h->speed;
    s->communicating = (isnan(messages) ? 0 : network.latency * messages) + (isnan(bytes) ? 0 : bytes / network.bandwidth);
}

static inline void @_add(@_state *s, char kind, double amount, double peer) {
    if (peer < 0 || peer >= s->ranks || peer != floor(peer)) s->has_failed = 1;
    if (s->count == s->room && !s->has_failed) {
        @_deed *more = (@_deed *)realloc(s->deeds, (size_t)(2 * s->room + 16) * sizeof *more);
        if (more) s->deeds = more, s->room = 2 * s->room + 16; else s->has_failed = 1;
    }
    if (!s->has_failed) {
        const @_deed deed = {kind, s->rank, (int)peer, -1, amount, 0};
        s->deeds[s->count++] = deed;
    }
}

static inline int @_receive(@_state *s, @_rank *own, int from, @_supply supply) {
    long before = -1, at = own->inbox;
    while (at >= 0 && s->deeds[at].rank != from) before = at, at = s->deeds[at].later;
    if (at < 0) { own->awaited = from; return 0; }
    const @_deed *message = s->deeds + at;
    *(before < 0 ? &own->inbox : &s->deeds[before].later) = message->later;
    if (own->newest == at) own->newest = before;
    own->port_free = fmax(own->port_free, message->start) + message->amount / supply.bandwidth;
    own->clock = fmax(own->clock, own->port_free + supply.latency);
    return 1;
}

/* The deeds of rank r end before of_rank[r].end. */
static inline double @_play(@_state *s) {
    double end = 0;
    int ready = 0;
    for (int r = 0; r < s->ranks; ++r) {
        @_rank *own = s->of_rank + r;
        own->next = r > 0 ? own[-1].end : 0;
        own->inbox = own->newest = own->awaited = -1;
        own->clock = own->port_free = 0;
        own->ready = r + 1 < s->ranks ? r + 1 : -1;
    }
    while (ready >= 0 && !s->has_failed) {
        const int r = ready;
        @_rank *own = s->of_rank + r;
        for (ready = own->ready; own->next < own->end; ++own->next) {
            @_deed *deed = s->deeds + own->next;
            if (deed->kind == 'c') { own->clock += deed->amount; continue; }
            const @_supply supply = r / s->cores == deed->peer / s->cores ? s->hardware->local : s->hardware->remote;
            @_rank *peer = s->of_rank + deed->peer;
            if (deed->kind == 'r') { if (@_receive(s, own, deed->peer, supply)) continue; else break; }
            deed->start = own->clock;
            *(peer->newest < 0 ? &peer->inbox : &s->deeds[peer->newest].later) = own->next;
            peer->newest = own->next;
            if (peer->awaited == r) peer->awaited = -1, peer->ready = ready, ready = deed->peer;
            own->clock += deed->amount / supply.bandwidth;
        }
    }
    for (int r = 0; r < s->ranks; ++r) {
        if (s->of_rank[r].awaited >= 0 || s->of_rank[r].inbox >= 0) s->has_failed = 1;
        end = fmax(end, s->of_rank[r].clock);
    }
    s->count = s->statements = 0;
    return end;
}
)c";

constexpr std::string_view endingInC = R"c(
double @_predict(const @_parameters *given, int implementation, int machine, int ranks) {
    if (implementation < 0 || implementation >= @_implementation_count || machine < 0 ||
        machine >= @_machine_count || ranks < 1 || ranks > 65536) return NAN;
    const @_hardware *h = @_hardwares + machine;
    const int cores = ranks < h->cores ? ranks : h->cores;
    @_state s = {h, machine, 0, (ranks + cores - 1) / cores * cores, cores, 0, 0, 0, NULL, NULL, 0, 0, 0};
    s.of_rank = (@_rank *)malloc((size_t)s.ranks * sizeof *s.of_rank);
    const double seconds = s.of_rank ? @_applications[implementation](&s, given) : NAN;
    free(s.of_rank);
    free(s.deeds);
    return s.has_failed ? NAN : seconds;
}

@_choice @_steer(const @_parameters *given, int machine, int most_ranks) {
    @_choice best = {-1, -1, 0, NAN};
    for (int m = 0; m < @_machine_count; ++m) {
        if (machine >= 0 && m != machine) continue;
        for (const int *ranks = @_hardwares[m].rank_counts; *ranks && (most_ranks < 1 || *ranks <= most_ranks); ++ranks) {
            for (int i = 0; i < @_implementation_count; ++i) {
                const @_choice other = {i, m, *ranks, @_predict(given, i, m, *ranks)};
                if (other.seconds < best.seconds || (other.seconds == best.seconds && other.ranks < best.ranks) ||
                    (best.implementation < 0 && !isnan(other.seconds))) best = other;
            }
        }
    }
    return best;
}

#ifdef FORERUN_MAIN
#include <stdio.h>
#include <string.h>

static int @_place(const char *name, size_t length, const char *const *names, int count) {
    while (count-- > 0 && (strlen(names[count]) != length || strncmp(name, names[count], length) != 0)) {}
    return count;
}

int main(int count, char **words) {
    static const char *const settings[] = {"implementation", "machine", "ranks"};
    double values[@_parameter_count + 1];
    int chosen[3] = {-1, -1, 0}, is_wrong = 0;
    for (int i = 0; i < @_parameter_count; ++i) values[i] = NAN;
    for (int w = 1; w < count && !is_wrong; ++w) {
        const size_t length = strcspn(words[w], "=");
        const char *text = words[w] + length + (words[w][length] != 0);
        const int input = @_place(words[w], length, @_inputs, @_parameter_count), setting = @_place(words[w], length, settings, 3);
        char *end;
        const double number = strtod(text, &end);
        const int is_number = *text && !*end;
        if (input >= 0 && is_number) values[input] = number;
        else if (setting == 0) is_wrong = (chosen[0] = @_place(text, strlen(text), @_implementations, @_implementation_count)) < 0;
        else if (setting == 1) is_wrong = (chosen[1] = @_place(text, strlen(text), @_machines, @_machine_count)) < 0;
        else if (setting == 2 && is_number && number >= 1 && number <= 65536) chosen[2] = (int)number;
        else is_wrong = 1;
    }
    for (int i = 0; i < @_parameter_count; ++i) is_wrong = is_wrong || isnan(values[i]);
    if (is_wrong) {
        fprintf(stderr, "usage: %s", words[0]);
        for (int i = 0; i < @_parameter_count; ++i) fprintf(stderr, " %s=NUMBER", @_inputs[i]);
        fprintf(stderr, " [machine=NAME] [ranks=MOST] [implementation=NAME, to predict on just those ranks]\n");
        return 2;
    }
    @_parameters given;
    memcpy(&given, values, sizeof given);
    @_choice choice = {chosen[0], chosen[1] < 0 ? 0 : chosen[1], chosen[2] < 1 ? 1 : chosen[2], NAN};
    if (chosen[0] < 0) choice = @_steer(&given, chosen[1], chosen[2]);
    else choice.seconds = @_predict(&given, choice.implementation, choice.machine, choice.ranks);
    if (isnan(choice.seconds)) { fprintf(stderr, "%s: it cannot run so\n", words[0]); return 1; }
    printf("implementation=%s machine=%s ranks=%d seconds=%.17g\n", @_implementations[choice.implementation],
           @_machines[choice.machine], choice.ranks, choice.seconds);
    return 0;
}
#endif
#endif
)c";

} // namespace

std::string_view compiledEngine() {
    return engineInC;
}

std::string_view compiledEnding() {
    return endingInC;
}

} // namespace forerun
