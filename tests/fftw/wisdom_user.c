/* wisdom_user WISDOM SIGN IN_PLACE N...: an ordinary FFTW program. It prints each plan on one line,
   and fails unless the wisdom covers it and all its outputs are those of a direct DFT. */
#include <complex.h>
#include <fftw3.h>
#include <math.h>
#include <stdlib.h>

static void print_on_one_line(fftw_plan plan) {
    char last = 0;
    for (const char* next = fftw_sprint_plan(plan); *next; ++next) {
        const char letter = *next == '\n' ? ' ' : *next;
        if (letter != ' ' || last != ' ') {
            putchar(letter);
        }
        last = letter;
    }
    putchar('\n');
}

static int check(long n, int sign, int in_place) {
    fftw_complex* in = fftw_alloc_complex(n);
    fftw_complex* out = in_place ? in : fftw_alloc_complex(n);
    fftw_complex* kept = fftw_alloc_complex(n);
    fftw_complex* roots = fftw_alloc_complex(n);
    fftw_plan plan = fftw_plan_dft_1d(n, in, out, sign, FFTW_MEASURE | FFTW_WISDOM_ONLY);
    if (!plan) {
        return 3;
    }
    print_on_one_line(plan);
    for (long j = 0; j < n; ++j) {
        in[j] = kept[j] = drand48() - 0.5 + I * (drand48() - 0.5);
        roots[j] = cexp(sign * 2 * M_PI * I * j / n);
    }
    fftw_execute(plan);
    for (long k = 0; k < n; ++k) {
        long double complex sum = 0;
        for (long j = 0; j < n; ++j) {
            sum += kept[j] * roots[j * k % n];
        }
        if (!(cabsl(sum - out[k]) < 1e-10)) {
            return 4;
        }
    }
    return 0;
}

int main(int argc, char** argv) {
    int status = fftw_import_wisdom_from_filename(argv[1]) ? 0 : 2;
    for (int word = 4; word < argc && status == 0; ++word) {
        status = check(atol(argv[word]), atoi(argv[2]), atoi(argv[3]));
    }
    return status;
}
