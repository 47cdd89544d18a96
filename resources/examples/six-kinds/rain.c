/* rain N IN SEED: a drop wanders over the surface until it dries, and prints its mean height. It
   has the same chance to dry at every step, so its time is exponential, as in rain.pepa. */
#include "surface.h"

enum { mean_steps = 10000000 };

int main(int argc, char** argv) {
    if (argc != 4) {
        stop("usage: rain N IN SEED");
    }
    const long n = count_in(argv[1]);
    const double* heights = read_surface(argv[2], n);
    unsigned long long state = count_in(argv[3]);
    const long moves[4] = {1, n, n * n - 1, n * n - n};
    long cell = 0;
    long steps = 0;
    double sum = 0;
    do {
        cell = (cell + moves[next_random(&state) >> 30]) % (n * n);
        sum += heights[cell];
        ++steps;
    } while (next_random(&state) % mean_steps != 0);
    printf("drop %s: %ld steps at height %.1f\n", argv[3], steps, sum / steps);
    return 0;
}
