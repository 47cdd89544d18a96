/* Prints the constants of sorting.pace for this computer, from two sizes of each method. */
#include "methods.c"

#include <stdio.h>

static double at_least_zero(double value) { return value > 0 ? value : 0; }

int main(void) {
    const size_t few[] = {30, 30, 30}, many[] = {200, 40000, 40000};
    const char *const names[] = {"insertion", "bytes", "digits"};
    double small[3], large[3];
    time_methods(few, small);
    time_methods(many, large);
    /* Insertion takes a * n + b * n^2, which for each key is a line too. */
    small[0] /= (double)few[0], large[0] /= (double)many[0];
    for (int m = 0; m < 3; ++m) {
        const double slope = at_least_zero((large[m] - small[m]) / (double)(many[m] - few[m]));
        printf("let %s_%s = %.4g, %s_%s = %.4g\n", names[m], m == 0 ? "key" : "start",
               at_least_zero(small[m] - slope * (double)few[m]), names[m], m == 0 ? "pair" : "key", slope);
    }
    return 0;
}
