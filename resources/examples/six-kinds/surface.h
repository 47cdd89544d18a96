/* A surface is n by n heights, which the steps hand on as raw doubles. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

static inline void stop(const char* why) {
    fprintf(stderr, "%s\n", why);
    exit(1);
}

static inline long count_in(const char* word) {
    const long count = atol(word);
    if (count < 1) {
        stop("a count must be at least 1");
    }
    return count;
}

static inline double* flat_surface(long n) {
    double* heights = calloc(n * n, sizeof *heights);
    if (heights == NULL) {
        stop("the surface does not fit into memory");
    }
    return heights;
}

static inline double* read_surface(const char* path, long n) {
    double* heights = flat_surface(n);
    FILE* file = fopen(path, "rb");
    if (file == NULL || fread(heights, sizeof *heights, n * n, file) != (size_t)(n * n)) {
        stop("cannot read the surface");
    }
    fclose(file);
    return heights;
}

static inline void write_surface(const char* path, const double* heights, long n) {
    FILE* file = fopen(path, "wb");
    if (file == NULL || fwrite(heights, sizeof *heights, n * n, file) != (size_t)(n * n) ||
        fclose(file) != 0) {
        stop("cannot write the surface");
    }
}

/* 32 random bits, the same on every machine. */
static inline unsigned next_random(unsigned long long* state) {
    *state = *state * 6364136223846793005ULL + 1442695040888963407ULL;
    return *state >> 32;
}
