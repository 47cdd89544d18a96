/* Three ways to sort keys, and a way to time them. The two programs include this. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef void Method(uint32_t *keys, uint32_t *spare, size_t n);

static void insertion(uint32_t *keys, uint32_t *spare, size_t n) {
    (void)spare;
    for (size_t i = 1; i < n; ++i) {
        const uint32_t key = keys[i];
        size_t at = i;
        for (; at > 0 && keys[at - 1] > key; --at) keys[at] = keys[at - 1];
        keys[at] = key;
    }
}

/* Wider digits take fewer passes, but have more counters to clear and to add up. */
static inline void radix(uint32_t *keys, uint32_t *spare, size_t n, int bits) {
    const uint32_t mask = (1u << bits) - 1;
    uint32_t places[2048], *from = keys, *to = spare;
    for (int shift = 0; shift < 32; shift += bits) {
        memset(places, 0, (mask + 1) * sizeof *places);
        for (size_t i = 0; i < n; ++i) ++places[from[i] >> shift & mask];
        for (uint32_t digit = 0, sum = 0; digit <= mask; ++digit) {
            const uint32_t count = places[digit];
            places[digit] = sum;
            sum += count;
        }
        for (size_t i = 0; i < n; ++i) to[places[from[i] >> shift & mask]++] = from[i];
        uint32_t *const emptied = from;
        from = to, to = emptied;
    }
    if (from != keys) memcpy(keys, from, n * sizeof *keys);
}

static void radix8(uint32_t *keys, uint32_t *spare, size_t n) { radix(keys, spare, n, 8); }
static void radix11(uint32_t *keys, uint32_t *spare, size_t n) { radix(keys, spare, n, 11); }

/* In the order of the applications in sorting.pace. */
static Method *const methods[] = {insertion, radix8, radix11};

static uint32_t *random_keys(size_t n) {
    uint32_t *keys = malloc(n * sizeof *keys + 1);
    if (keys == NULL) exit(EXIT_FAILURE);
    for (size_t i = 0; i < n; ++i) keys[i] = (uint32_t)rand() << 16 ^ (uint32_t)rand();
    return keys;
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* For one list of n keys. Each is a new one, or the processor would learn its branches. */
static double seconds_of(Method *method, size_t n) {
    const size_t lists = 1 + 50000 / (n + 20);
    uint32_t *keys = random_keys(lists * n), *spare = random_keys(n);
    const double start = now();
    for (size_t list = 0; list < lists; ++list) method(keys + list * n, spare, n);
    const double seconds = (now() - start) / (double)lists;
    free(keys), free(spare);
    return seconds;
}

/* The least of several tries, taken in turn so that a slow moment hits all methods alike. */
static void time_methods(const size_t sizes[3], double seconds[3]) {
    for (int try = 0; try < 25; ++try) {
        for (int m = 0; m < 3; ++m) {
            const double once = sizes[m] > 0 ? seconds_of(methods[m], sizes[m]) : 1e9;
            seconds[m] = try == 0 || once < seconds[m] ? once : seconds[m];
        }
    }
}
