// How FFTW 3.3.10 lays out the private structures that are read or changed here. They are those
// of its kernel/ifftw.h and dft/dft.h, each only as far as its last member that is needed.
#pragma once

#include "core/fftw/model/plan_space.h"

namespace forerun::fftw::raw {

struct Plan;
struct Planner;
struct Problem;
struct Solver;

struct Digest {
    std::array<unsigned, 4> sum;
    std::array<unsigned char, 64> block;
    unsigned length;
};

/// Its axes follow it.
struct alignas(Axis) Tensor {
    int rank; ///< The largest `int` if it holds nothing.
};

struct ProblemMethods {
    int kind;
    void (*digest)(const Problem*, Digest*);
};

inline constexpr int complexProblem = 1;
inline constexpr int realProblem = 2;

/// A complex or a real one. Other kinds have only their methods.
struct Problem {
    const ProblemMethods* methods;
    const Tensor* transform;
    const Tensor* loops;
    /// Complex: the real and imaginary input, and the output. Real: the input and the output.
    std::array<double*, 3> arrays;
};

struct PlanMethods {
    void (*solve)(const Plan*, const Problem*);
    void (*awake)(Plan*, int);
    void (*print)(const Plan*, void*);
    void (*destroy)(Plan*);
};

inline constexpr int asleep = 0;
inline constexpr int awakeWithZeroTables = 1;

/// Additions, multiplications, fused ones and others.
using Operations = std::array<double, 4>;

struct Plan {
    const PlanMethods* methods;
    Operations operations;
    double cost;
    int wakefulness;
    int mayPrune;
    void (*apply)();
};

struct SolverMethods {
    int problemKind;
    Plan* (*plan)(const Solver*, const Problem*, Planner*);
};

struct Solver {
    const SolverMethods* methods;
};

struct SolverEntry {
    Solver* solver;
    const char* name;
    unsigned nameHash;
    int variant;
    int next; ///< For the same kind of problem, or -1.
};

/// What a search leaves out: it starts with all of `most`, and may go down to `least`.
struct Impatience {
    unsigned least : 20;
    unsigned hashInfo : 3;
    unsigned timeLimit : 9;
    unsigned most : 20;
    unsigned solver : 12;
};

inline constexpr unsigned noSlowSolvers = 0x8;
inline constexpr unsigned noVectorRecursion = 0x10;
inline constexpr unsigned noFixedRadixForLargeSizes = 0x800;
inline constexpr unsigned noUglyPlans = 0x10000;

struct PlannerMethods {
    void (*addSolver)();
    Plan* (*plan)(Planner*, const Problem*);
    void (*forget)(Planner*, int);
    void (*exportWisdom)();
    void (*importWisdom)();
};

/// All that no public plan has needed.
inline constexpr int passingWisdom = 0;

struct WisdomTable {
    void* entries;
    std::array<int, 9> counts;
};

struct Planner {
    const PlannerMethods* methods;
    std::array<void (*)(), 5> hooks;
    SolverEntry* solvers;
    unsigned solverCount;
    unsigned solverRoom;
    const char* registering;
    int registeringVariant;
    std::array<int, 8> firstSolver; ///< For each kind of problem.
    int wisdomState;
    std::array<WisdomTable, 2> wisdom;
    int threads;
    Impatience flags;
};

} // namespace forerun::fftw::raw
