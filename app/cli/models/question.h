// Which model a command asks, at which values and on what.
#pragma once

#include "app/cli/commands.h"
#include "core/prediction/model.h"

namespace forerun::cli {

struct Question {
    ModelPointer model;
    Scope point;
    Allocation allocation;
};

/// The model alone. Throws `InputError`.
ModelPointer modelAsked(const PredictOptions& options, Warnings& warnings);

/// `usualValues` may give those that the options leave out. Throws `InputError`.
Question questionOf(const PredictOptions& options, Warnings& warnings,
                    const std::function<Scope(const Model&)>& usualValues = {});

} // namespace forerun::cli
