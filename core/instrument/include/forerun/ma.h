/* Modeling assertions: says in formulas what the code around them does, so that `forerun validate`
 * can check that, and make a model of it. The manual's page "Modeling assertions" explains each.
 *
 * Nothing is recorded unless FORERUN_MA names a folder for the traces. With FORERUN_MA_OFF defined,
 * no code is left and no library is needed. None of these fails, and all texts are copied. */
#ifndef FORERUN_MA_H
#define FORERUN_MA_H

/* Parameters. They may be declared at any time before the program's end. */
#define ma_input(name, value) FORERUN_MA_DECLARE('i', name, "", value)
#define ma_ranks(name, value) FORERUN_MA_DECLARE('r', name, "", value)
#define ma_derived(name, formula, value) FORERUN_MA_DECLARE('d', name, formula, value)
#define ma_own_rank(name, typical) FORERUN_MA_DECLARE('o', name, typical, 0)
#define ma_require(condition) FORERUN_MA_DECLARE('c', "", condition, 0)
#define ma_quantity(name, formula) FORERUN_MA_DECLARE('q', name, formula, 0)

/* The flow of control. Only the thread that starts the program has its blocks recorded. */
#define ma_program_start(name) FORERUN_MA_START('P', name, "", "")
#define ma_program_end(name) FORERUN_MA_END('P', name)
#define ma_subroutine_start(name) FORERUN_MA_START('S', name, "", "")
#define ma_subroutine_end(name) FORERUN_MA_END('S', name)
#define ma_branch_start(name, times_taken) FORERUN_MA_START('B', name, times_taken, "")
#define ma_branch_end(name) FORERUN_MA_END('B', name)
#define ma_loop_start(name, iterations) FORERUN_MA_START('L', name, iterations, "")
#define ma_loop_end(name) FORERUN_MA_END('L', name)
#define ma_ignore_start(name) FORERUN_MA_START('I', name, "", "")
#define ma_ignore_end(name) FORERUN_MA_END('I', name)

/* What one rank does between a start and its end. */
#define ma_flop_start(name, flops) FORERUN_MA_START('F', name, flops, "")
#define ma_flop_end(name) FORERUN_MA_END('F', name)
#define ma_loadstore_start(name, loads, stores) FORERUN_MA_START('A', name, loads, stores)
#define ma_loadstore_end(name) FORERUN_MA_END('A', name)
#define ma_memory_start(name, bytes) FORERUN_MA_START('M', name, bytes, "")
#define ma_memory_end(name) FORERUN_MA_END('M', name)
#define ma_mpi_start(name, messages, bytes) FORERUN_MA_START('C', name, messages, bytes)
#define ma_mpi_end(name) FORERUN_MA_END('C', name)

#ifndef FORERUN_MA_OFF

/* The innermost loop has made so many more iterations. Any thread may say so. */
#define ma_loop_count(iterations) forerun_ma_count(iterations)
/* The same for one iteration of the main loop, which a run's contract also hears of. */
#define ma_loop_step() forerun_ma_step()

#define FORERUN_MA_DECLARE(kind, name, formula, value)                                             \
    forerun_ma_declare(kind, name, formula, value, __FILE__, __LINE__)
#define FORERUN_MA_START(kind, name, first, second)                                                \
    forerun_ma_start(kind, name, first, second, __FILE__, __LINE__)
#define FORERUN_MA_END(kind, name) forerun_ma_end(kind, name, __FILE__, __LINE__)

/* NOLINTBEGIN(readability-identifier-naming): these are names for C. */
#ifdef __cplusplus
extern "C" {
#endif

/* For the macros alone. */
void forerun_ma_declare(char kind, const char* name, const char* formula, double value,
                        const char* file, int line);
void forerun_ma_start(char kind, const char* name, const char* first, const char* second,
                      const char* file, int line);
void forerun_ma_end(char kind, const char* name, const char* file, int line);
void forerun_ma_count(long long iterations);
void forerun_ma_step(void);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(readability-identifier-naming) */

#else

/* `sizeof` evaluates nothing, and keeps a variable from seeming unused. */
#define ma_loop_count(iterations) ((void)sizeof(iterations))
#define ma_loop_step() ((void)0)
#define FORERUN_MA_DECLARE(kind, name, formula, value)                                             \
    ((void)sizeof(name), (void)sizeof(formula), (void)sizeof(value))
#define FORERUN_MA_START(kind, name, first, second)                                                \
    ((void)sizeof(name), (void)sizeof(first), (void)sizeof(second))
#define FORERUN_MA_END(kind, name) ((void)sizeof(name))

#endif
#endif
