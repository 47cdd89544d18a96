/* Estimates the smallest eigenvalue of a sparse matrix by inverse iteration, with conjugate
 * gradients for each solve, on a grid of MPI processes.
 *
 *     cg NA NONZER NITER
 *
 * The matrix is SHIFT times the identity, plus the outer products of NA vectors with NONZER + 1
 * entries each. Those of a vector add up to zero, so the answer is known: it is SHIFT. */
#include <forerun/ma.h>
#include <math.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

#define SHIFT 0.01
#define CG_STEPS 25
#define MOST_ENTRIES 128

static int na, nonzer, niter, nprocs, rank;

/* A rank owns one piece of each vector, and one block of the matrix. A piece may end in a
 * zero. The block has the rows of `cols` pieces, and the columns of `rows` pieces. */
static int rows, cols, my_row, my_col, piece;
static long *row_start;
static int *column;
static double *entry, *diagonal;
static double *x, *z, *r, *p, *q, *wide, *tall, *received;

/* Entry j of vector i stands at (multiplier[j] * i + offset[j]) mod na. */
static long multiplier[MOST_ENTRIES], inverse[MOST_ENTRIES], offset[MOST_ENTRIES];

static void *allocated(long count, size_t size) {
    void *memory = calloc(count > 0 ? count : 1, size);
    if (memory == NULL) {
        fprintf(stderr, "cg: rank %d is out of memory\n", rank);
        MPI_Abort(MPI_COMM_WORLD, 1);
    }
    return memory;
}

static unsigned scrambled(unsigned long value) {
    value = (value + 1) * 0x9e3779b97f4a7c15UL;
    return (unsigned)(((value ^ (value >> 29)) * 0xbf58476d1ce4e5b9UL) >> 33);
}

/* Euclid's algorithm. It returns the inverse modulo na, or 0. The larger its quotients, the less
 * evenly the points (i, factor * i) fill a square. */
static long inverted(long factor, long *unevenness) {
    long a = na, b = factor, before = 0, now = 1;
    while (b > 0) {
        const long quotient = a / b, rest = a % b, next = before - quotient * now;
        *unevenness += quotient;
        a = b, b = rest, before = now, now = next;
    }
    return a == 1 ? (before + na) % na : 0;
}

/* Powers of the factor that scatters best, so that all blocks get nearly as many entries. */
static void choose_positions(void) {
    long best = 1, least = -1, unused = 0;
    for (int attempt = 0; attempt < 64; ++attempt) {
        const long factor = scrambled(attempt) % na;
        long unevenness = 0, power = factor;
        int j = 1;
        for (; j <= nonzer && inverted(power, &unevenness) != 0; ++j) power = power * factor % na;
        if (j > nonzer && (least < 0 || unevenness < least)) best = factor, least = unevenness;
    }
    for (int j = 0; j <= nonzer; ++j) {
        multiplier[j] = j == 0 ? 1 : multiplier[j - 1] * best % na;
        inverse[j] = inverted(multiplier[j], &unused);
        offset[j] = scrambled(1000 + j) % na;
    }
}

/* Vector i is these whole numbers over the first of them. */
static void weigh(long i, long *weight) {
    weight[0] = 0;
    for (int j = 1; j <= nonzer; ++j) {
        weight[j] = -(long)(8 + scrambled(i * MOST_ENTRIES + j) % 16);
        weight[0] -= weight[j];
    }
}

static long first_of(long owner) { return owner * na / nprocs; }

/* The row at a place among the pieces, or -1 for the zero at the end of one. */
static long row_at(long place) {
    const long owner = place / piece, row = first_of(owner) + place % piece;
    return row < first_of(owner + 1) ? row : -1;
}

static long place_of(long row) {
    const long owner = ((row + 1) * nprocs - 1) / na;
    return owner * piece + row - first_of(owner);
}

/* Counts what a row has in this block, and stores that from `at` on if there is room yet. */
static long make_row(long row, long at) {
    const long left = (long)my_col * rows, from = first_of(left), to = first_of(left + rows);
    long weight[MOST_ENTRIES];
    for (int j = 0; j <= nonzer && row >= 0; ++j) {
        const long i = (row - offset[j] + na) * inverse[j] % na;
        if (entry != NULL) weigh(i, weight);
        for (int k = 0; k <= nonzer; ++k) {
            const long other = (multiplier[k] * i + offset[k]) % na;
            if (k == j || other < from || other >= to) continue;
            if (entry != NULL) {
                column[at] = (int)(place_of(other) - left * piece);
                entry[at] = (double)(weight[j] * weight[k]) / (double)(weight[0] * weight[0]);
            }
            ++at;
        }
    }
    return at;
}

static double diagonal_of(long row) {
    long weight[MOST_ENTRIES];
    double sum = SHIFT;
    for (int j = 0; j <= nonzer; ++j) {
        weigh((row - offset[j] + na) * inverse[j] % na, weight);
        sum += (double)(weight[j] * weight[j]) / (double)(weight[0] * weight[0]);
    }
    return sum;
}

static void make_problem(void) {
    const long height = (long)cols * piece, top = my_row * height;
    ma_subroutine_start("make_problem");
    ma_flop_start("make_problem", "nnz + piece * (2 * nonzer + 3)");
    ma_loadstore_start("make_problem", "nnz * (6 * cols + 9) + 45 * (nonzer + 1) * cols * piece ~ 50%",
                       "4 * nnz + 50 * (nonzer + 1) * cols * piece ~ 50%");
    choose_positions();

    ma_memory_start("vectors", "8 * piece * (6 + rows + 2 * cols + ceil(cols / 2))");
    double **const pieces[] = {&diagonal, &x, &z, &r, &p, &q};
    for (int v = 0; v < 6; ++v) *pieces[v] = allocated(piece, sizeof(double));
    wide = allocated((long)rows * piece, sizeof *wide);
    tall = allocated(height, sizeof *tall);
    received = allocated((cols + 1L) / 2 * piece, sizeof *received);
    row_start = allocated(height + 1, sizeof *row_start);
    ma_memory_end("vectors");

    for (long i = 0; i < height; ++i) row_start[i + 1] = make_row(row_at(top + i), row_start[i]);
    ma_derived("nnz", "na * nonzer * (nonzer + 1) / nprocs ~ 2%", row_start[height]);
    ma_memory_start("matrix", "12 * nnz");
    column = allocated(row_start[height], sizeof *column);
    entry = allocated(row_start[height], sizeof *entry);
    ma_memory_end("matrix");
    for (long i = 0; i < height; ++i) make_row(row_at(top + i), row_start[i]);

    for (long i = 0; i < piece; ++i) {
        const long row = row_at((long)rank * piece + i);
        diagonal[i] = diagonal_of(row < 0 ? 0 : row);
        x[i] = (double)(row < 0 ? 0 : 512 + scrambled(row) % 256) / 640;
    }
    ma_loadstore_end("make_problem");
    ma_flop_end("make_problem");
    ma_subroutine_end("make_problem");
}

static void swap(const double *sent, double *into, int count, int to, int from) {
    MPI_Sendrecv(sent, count, MPI_DOUBLE, to, 0, into, count, MPI_DOUBLE, from, 0, MPI_COMM_WORLD,
                 MPI_STATUS_IGNORE);
}

static double dot(const double *a, const double *b) {
    double sum = 0, other;
    ma_subroutine_start("dot");
    ma_flop_start("own_piece", "2 * piece");
    ma_loadstore_start("own_piece", "2 * piece", "0");
    for (int i = 0; i < piece; ++i) sum += a[i] * b[i];
    ma_loadstore_end("own_piece");
    ma_flop_end("own_piece");

    ma_loop_start("all_ranks", "log2(nprocs)");
    for (int bit = 1; bit < nprocs; bit *= 2) {
        ma_mpi_start("add_partner", "1", "8");
        ma_flop_start("add_partner", "1");
        const double own = sum;
        swap(&own, &other, 1, rank ^ bit, rank ^ bit);
        sum += other;
        ma_flop_end("add_partner");
        ma_mpi_end("add_partner");
        ma_loop_count(1);
    }
    ma_loop_end("all_ranks");
    ma_subroutine_end("dot");
    return sum;
}

/* out = a + factor * b */
static void combine(double *out, const double *a, double factor, const double *b) {
    ma_flop_start("combine", "2 * piece");
    ma_loadstore_start("combine", "2 * piece", "piece");
    for (int i = 0; i < piece; ++i) out[i] = a[i] + factor * b[i];
    ma_loadstore_end("combine");
    ma_flop_end("combine");
}

/* Each rank gets one piece of its block's columns, and its column of ranks shares those. */
static void gather(const double *own) {
    ma_mpi_start("gather", "1 + log2(rows)", "8 * piece * rows");
    swap(own, wide + (long)my_row * piece, piece, rank % rows * cols + rank / rows,
         my_col * rows + my_row);
    for (int bit = 1; bit < rows; bit *= 2) {
        const long mine = my_row & -bit;
        const int partner = rank ^ (bit * cols);
        swap(wide + mine * piece, wide + (mine ^ bit) * piece, bit * piece, partner, partner);
    }
    ma_mpi_end("gather");
}

/* A row of ranks adds up its sums, halving them until each rank is left with its own piece. */
static void add_up(void) {
    ma_mpi_start("add_up", "log2(cols)", "8 * piece * (cols - 1)");
    ma_flop_start("add_up", "piece * (cols - 1)");
    ma_loadstore_start("add_up", "2 * piece * (cols - 1)", "piece * (cols - 1)");
    for (int bit = cols / 2; bit > 0; bit /= 2) {
        const long mine = my_col & -bit;
        double *const kept = tall + mine * piece;
        swap(tall + (mine ^ bit) * piece, received, bit * piece, rank ^ bit, rank ^ bit);
        for (int i = 0; i < bit * piece; ++i) kept[i] += received[i];
    }
    ma_loadstore_end("add_up");
    ma_flop_end("add_up");
    ma_mpi_end("add_up");
}

/* out = A in */
static void multiply(double *out, const double *in) {
    ma_subroutine_start("multiply");
    gather(in);
    ma_flop_start("sparse_product", "2 * nnz");
    ma_loadstore_start("sparse_product", "3 * nnz + cols * piece", "cols * piece");
    for (int i = 0; i < cols * piece; ++i) {
        double sum = 0;
        for (long k = row_start[i]; k < row_start[i + 1]; ++k) sum += entry[k] * wide[column[k]];
        tall[i] = sum;
    }
    ma_loadstore_end("sparse_product");
    ma_flop_end("sparse_product");
    add_up();

    ma_flop_start("diagonal", "2 * piece");
    ma_loadstore_start("diagonal", "3 * piece", "piece");
    for (int i = 0; i < piece; ++i) out[i] = tall[(long)my_col * piece + i] + diagonal[i] * in[i];
    ma_loadstore_end("diagonal");
    ma_flop_end("diagonal");
    ma_subroutine_end("multiply");
}

/* Solves A z = x, and returns the length of what is left of x. */
static double conj_grad(void) {
    const double tiny = 1e-300; /* An exact solution must not lead to 0 / 0. */
    ma_subroutine_start("conj_grad");
    combine(z, x, -1, x);
    combine(r, z, 1, x);
    combine(p, z, 1, x);
    double rho = dot(r, r);
    ma_loop_start("cg_steps", "25");
    for (int step = 0; step < CG_STEPS; ++step) {
        multiply(q, p);
        const double before = rho, alpha = rho / (dot(p, q) + tiny);
        combine(z, z, alpha, p);
        combine(r, r, -alpha, q);
        rho = dot(r, r);
        combine(p, r, rho / (before + tiny), p);
        ma_loop_count(1);
    }
    ma_loop_end("cg_steps");
    multiply(q, z);
    combine(r, x, -1, q);
    const double residual = sqrt(dot(r, r));
    ma_subroutine_end("conj_grad");
    return residual;
}

static void declare_parameters(void) {
    ma_input("na", na);
    ma_input("nonzer", nonzer);
    ma_input("niter", niter);
    ma_ranks("nprocs", nprocs);
    ma_require("2^floor(log2(nprocs) + 0.5) == nprocs");
    ma_derived("rows", "2^floor(log2(nprocs) / 2)", rows);
    ma_derived("cols", "nprocs / rows", cols);
    ma_derived("piece", "ceil(na / nprocs)", piece);
    ma_quantity("bytes_per_flop", "8 * (loads + stores) / flops");
}

static int take_arguments(int count, char **words) {
    if (count == 4) na = atoi(words[1]), nonzer = atoi(words[2]), niter = atoi(words[3]);
    if (na < 100 || nonzer < 3 || nonzer >= MOST_ENTRIES || niter < 1 || nprocs & (nprocs - 1)) {
        if (rank == 0) {
            fprintf(stderr, "usage: cg NA NONZER NITER, with NA from 100 and NONZER from 3 to 127, "
                            "on 1, 2, 4, 8, ... ranks\n");
        }
        return 0;
    }
    for (rows = 1; 4 * rows * rows <= nprocs;) rows *= 2;
    cols = nprocs / rows;
    my_row = rank / cols;
    my_col = rank % cols;
    piece = (na - 1) / nprocs + 1;
    return 1;
}

int main(int count, char **words) {
    MPI_Init(&count, &words);
    MPI_Comm_size(MPI_COMM_WORLD, &nprocs);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (!take_arguments(count, words)) {
        MPI_Finalize();
        return 2;
    }
    declare_parameters();
    const double began = MPI_Wtime();
    double estimate = 0, residual = 0;

    ma_program_start("cg");
    make_problem();
    ma_loop_start("inverse_iteration", "niter");
    for (int iteration = 0; iteration < niter; ++iteration) {
        residual = conj_grad();
        const double length = dot(z, z);
        estimate = dot(x, z) / length;
        combine(x, z, 1 / sqrt(length) - 1, z);
        ma_loop_step();
    }
    ma_loop_end("inverse_iteration");
    ma_program_end("cg");

    /* The first vector is within 2% of the eigenvector, in squares. However close the next eigenvalue
     * is, that bounds the error. Mostly it falls much faster. */
    const int is_right = residual < 0.01 && fabs(estimate / SHIFT - 1) <= 0.02 / (2 * niter - 1);
    if (rank == 0) {
        printf("eigenvalue %.12f, residual %.1e, %.4f s: %s\n", estimate, residual,
               MPI_Wtime() - began, is_right ? "right" : "WRONG");
    }
    MPI_Finalize();
    return !is_right;
}
