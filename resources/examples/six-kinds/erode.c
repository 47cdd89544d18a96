/* erode N STEPS IN OUT: lets the heights diffuse, and asserts what that takes. */
#include "surface.h"

#include <forerun/ma.h>

static void diffuse(long n, const double* from, double* to) {
    for (long y = 1; y < n - 1; ++y) {
        for (long i = y * n + 1; i < y * n + n - 1; ++i) {
            to[i] = 0.2 * (from[i] + from[i - 1] + from[i + 1] + from[i - n] + from[i + n]);
        }
    }
}

int main(int argc, char** argv) {
    if (argc != 5) {
        stop("usage: erode N STEPS IN OUT");
    }
    const long n = count_in(argv[1]);
    const long steps = count_in(argv[2]);
    ma_input("n", n);
    ma_input("steps", steps);

    ma_program_start("erode");
    ma_memory_start("read", "16 * n^2");
    double* heights[2] = {read_surface(argv[3], n), read_surface(argv[3], n)};
    ma_memory_end("read");
    ma_loop_start("time", "steps");
    for (long step = 0; step < steps; ++step) {
        ma_flop_start("diffuse", "5 * (n - 2)^2");
        diffuse(n, heights[step % 2], heights[1 - step % 2]);
        ma_flop_end("diffuse");
        ma_loop_step();
    }
    ma_loop_end("time");
    ma_program_end("erode");

    write_surface(argv[4], heights[steps % 2], n);
    return 0;
}
