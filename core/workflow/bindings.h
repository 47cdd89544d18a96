// What the names in one task's formulas, paths and command stand for.
#pragma once

#include "core/workflow/workflow.h"

#include <span>

namespace forerun {

/// A view of the workflow's parameters and of the task's `foreach` values, which hide them.
class Bindings {
public:
    Bindings(const Workflow& workflow, const Step& step, std::span<const std::string> loopValues)
        : workflow_(&workflow), step_(&step), loopValues_(loopValues) {}

    /// One value, or the values of a list. Nothing if the name is not declared.
    std::optional<std::span<const std::string>> find(std::string_view name) const;
    /// Adds the names that stand for numbers to `scope`.
    void addNumbersTo(Scope& scope) const;
    /// Refuses a name that is not declared, or that does not stand for a number.
    void requireNumber(const std::string& name, int line) const;

    /// `pattern` with its placeholders filled: one path for each value of a list in it.
    std::vector<std::string> paths(std::string_view pattern) const;

private:
    const Workflow* workflow_;
    const Step* step_;
    std::span<const std::string> loopValues_;
};

/// The `name` of a `{name}` that starts at `position`, or nothing. `${name}` is the shell's.
std::string_view placeholderAt(std::string_view text, std::size_t position);

} // namespace forerun
