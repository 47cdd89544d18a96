// Checks a program's assertions against its runs, and makes a `symbolic` model of them.
#pragma once

#include "core/execution/trial/trial.h"
#include "core/models/symbolic/judge.h"
#include "core/prediction/model.h"

namespace forerun {

struct Checking {
    /// Its `command`, `scans`, `folder` and `timeLimit`. The command may be empty.
    Trial grid;
    /// Of earlier runs: files, or folders of them.
    std::vector<std::filesystem::path> traces;
    /// Where the command's traces are added, if they are to be kept.
    std::filesystem::path keep;
    bool mayUseValgrind = true;
    symbolic::Tolerances tolerances = symbolic::usualTolerances();
    std::vector<demand::Definition> quantities; ///< Beside the program's own.
};

/// "flops=5%" or "flops=0.05". Throws `InputError`.
void setTolerance(symbolic::Tolerances& tolerances, std::string_view text);
/// "name=formula". Throws `InputError`.
demand::Definition parseQuantityOfUser(std::string_view text);

/// Hears of each run as it starts.
using CheckingListener =
    std::function<void(std::size_t done, std::size_t total, const std::string& point)>;

/// The model is a `SymbolicModel`. Throws `InputError` and `Cancelled`; a failed assertion is
/// neither.
StoredModel checkAssertions(const Checking& checking, Warnings& warnings,
                            const Progress& progress = {}, const CheckingListener& listener = {});

} // namespace forerun
