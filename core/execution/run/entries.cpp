#include "core/execution/run/entries.h"

#include <array>

namespace forerun {

std::string_view nameOf(RunState state) {
    constexpr std::array names{"running", "finished", "failed", "cancelled", "interrupted"};
    return names[static_cast<std::size_t>(state)];
}

std::string_view nameOf(Retry retry) {
    constexpr std::array names{"if-allowed", "free", "never"};
    return names[static_cast<std::size_t>(retry)];
}

double timeOf(const JournalEntry& entry) {
    return std::visit([](const auto& details) { return details.time; }, entry);
}

} // namespace forerun
