/* compare N IN: prints the two rows that are least alike. It reads the surface once for each row.
 */
#include "surface.h"

int main(int argc, char** argv) {
    if (argc != 3) {
        stop("usage: compare N IN");
    }
    const long n = count_in(argv[1]);
    const double* heights = read_surface(argv[2], n);
    double most = 0;
    long pair = 0;
    for (long a = 0; a < n; ++a) {
        for (long b = 0; b < n; ++b) {
            double sum = 0;
            for (long x = 0; x < n; ++x) {
                const double gap = heights[a * n + x] - heights[b * n + x];
                sum += gap * gap;
            }
            if (sum > most) {
                most = sum;
                pair = a * n + b;
            }
        }
    }
    printf("rows %ld and %ld differ most\n", pair / n, pair % n);
    return 0;
}
