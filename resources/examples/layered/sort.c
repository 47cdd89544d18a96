/* sort [--judge] N...: sorts N random keys by whichever method its model expects to be quickest.
 * With --judge, it also times them all, and the decision. */
#include "methods.c"
#include "sorting.c" /* forerun export sorting.pace --to c -o sorting.c */

#include <stdio.h>

static int chosen_for(size_t n) {
    const sorting_parameters problem = {.n = (double)n};
    return sorting_steer(&problem, -1, 0).implementation;
}

static void judge(size_t n, int chosen) {
    /* Insertion would take hours on the large sizes, and has long lost by then. */
    const size_t sizes[] = {n <= 3000 || chosen == sorting_by_insertion ? n : 0, n, n};
    double seconds[3];
    time_methods(sizes, seconds);
    const double start = now();
    volatile int decided = 0;
    for (int i = 0; i < 1000; ++i) decided = chosen_for(n + (size_t)i % 2);
    (void)decided;
    printf(", in %.3f times the best time, after %.3f us to decide",
           seconds[chosen] / fmin(seconds[0], fmin(seconds[1], seconds[2])), (now() - start) * 1e3);
}

int main(int count, char **words) {
    const int judges = count > 1 && strcmp(words[1], "--judge") == 0;
    for (int w = 1 + judges; w < count; ++w) {
        const size_t n = strtoul(words[w], NULL, 10);
        uint32_t *keys = random_keys(n), *spare = random_keys(n);
        const int chosen = chosen_for(n);
        methods[chosen](keys, spare, n);
        for (size_t i = 1; i < n; ++i) {
            if (keys[i - 1] > keys[i]) return EXIT_FAILURE;
        }
        free(keys), free(spare);
        printf("%zu keys sorted by %s", n, sorting_implementations[chosen]);
        if (judges) judge(n, chosen);
        printf("\n");
    }
    return 0;
}
