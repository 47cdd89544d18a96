/* grow N OUT: drops 200 grains for each cell at random. A grain rolls right if that is lower. */
#include "surface.h"

int main(int argc, char** argv) {
    if (argc != 3) {
        stop("usage: grow N OUT");
    }
    const long n = count_in(argv[1]);
    double* heights = flat_surface(n);
    unsigned long long state = 1;
    for (long grain = 0; grain < 200 * n * n; ++grain) {
        const long cell = next_random(&state) % (n * n);
        const long right = (cell + 1) % (n * n);
        heights[heights[right] < heights[cell] ? right : cell] += 1;
    }
    write_surface(argv[2], heights, n);
    return 0;
}
