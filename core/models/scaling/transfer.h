// How a time that was measured on one machine carries over to another.
#pragma once

#include "core/base/field.h"
#include "core/pool/pool.h"
#include "core/records/groups.h"

namespace forerun::scaling {

/// The shares of a task's time that go with each rate of a machine. The rest is waiting, which no
/// machine shortens.
struct Dependence {
    double cpu = 1;
    double memory = 0;
    double disk = 0;
};

/// From CPU time, I/O and peak memory. Where the records lack CPU time, all goes with the CPU.
Dependence dependenceOf(const RecordGroup& group);

/// How many times as long a task takes on a machine as at home.
struct Slowdown {
    std::string machine;
    double factor = 1;
    double doubt = 0; ///< The standard deviation of the factor's logarithm.
};

struct Transfer {
    Machine home; ///< Where the times were taken.
    Dependence dependence;
    std::vector<Slowdown> measured;

    /// By runs on that machine if there were any, else by its rates, else by its speed.
    Slowdown to(const Machine& machine) const;
};

Transfer readTransfer(const Field& field);
Tree toTree(const Transfer& transfer);

} // namespace forerun::scaling
