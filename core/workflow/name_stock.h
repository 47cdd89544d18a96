// Hands out ids or paths that a workflow does not have yet.
#pragma once

#include "core/workflow/workflow.h"

#include <set>

namespace forerun {

/// The steps that it was made of must outlive it, unchanged.
class NameStock {
public:
    static NameStock ofIds(const Workflow& workflow);
    static NameStock ofOutputs(const Workflow& workflow);

    bool isTaken(std::string_view name) const;
    /// `stem + ending`, or else the first of `stem_2 + ending`, ... that is free.
    std::string take(const std::string& stem, const std::string& ending = {});

private:
    /// By hash, which for 100,000 names sorts in a fraction of the time that a set takes to fill.
    using Hashed = std::pair<std::size_t, std::string_view>;

    explicit NameStock(std::vector<Hashed> old);
    static Hashed hashed(std::string_view name);

    std::vector<Hashed> old_;
    std::set<std::string, std::less<>> handedOut_;
};

} // namespace forerun
