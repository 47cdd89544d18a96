// Makes one `Trouble` of all that may hold a cluster up at the same time.
#pragma once

#include "core/execution/runner/executor.h"

namespace forerun::slurm {

class Troubles {
public:
    /// The first that has a trouble is the one that is told.
    enum class Source : std::uint8_t { Host, Sending, Fetching, Submitting, Jobs };

    Troubles(const RunContext& run, ClusterId cluster) : run_(run), cluster_(cluster) {}

    /// Empty text says that it has passed. Safe on any thread.
    void set(Source source, const std::string& text) {
        const std::scoped_lock lock(mutex_);
        texts_[source] = text;
        std::erase_if(texts_, [](const auto& entry) { return entry.second.empty(); });
        const std::string first = texts_.empty() ? "" : texts_.begin()->second;
        if (told_ != first) {
            told_ = first;
            run_.inbox.tell(Trouble{run_.now(), cluster_, first});
        }
    }

private:
    const RunContext& run_;
    ClusterId cluster_;
    std::mutex mutex_;
    std::map<Source, std::string> texts_;
    std::optional<std::string> told_; ///< An earlier runner may have left one standing.
};

} // namespace forerun::slurm
