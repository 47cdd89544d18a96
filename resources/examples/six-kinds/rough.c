/* rough N IN: prints the mean square difference of heights in one row, over all distances. */
#include "surface.h"

static double roughness(long n, const double* heights) {
    double sum = 0;
    for (long y = 0; y < n; ++y) {
        for (long a = 0; a < n; ++a) {
            for (long b = 0; b < a; ++b) {
                const double gap = heights[y * n + a] - heights[y * n + b];
                sum += gap * gap;
            }
        }
    }
    return sum;
}

int main(int argc, char** argv) {
    if (argc != 3) {
        stop("usage: rough N IN");
    }
    const long n = count_in(argv[1]);
    printf("roughness %.2f\n", 2 * roughness(n, read_surface(argv[2], n)) / n / n / n);
    return 0;
}
