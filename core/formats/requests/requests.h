// Request advice as the text that a scheduler or a workflow engine takes.
#pragma once

#include "core/planning/advice.h"

#include <span>

namespace forerun {

struct RequestWriter {
    std::string_view name;
    std::string_view description;
    std::string_view fileName; ///< One that suits the text.
    std::string (*write)(const Advice& advice);
};

std::span<const RequestWriter> requestWriters();
/// Throws `InputError` for an unknown name.
const RequestWriter& findRequestWriter(std::string_view name);

/// The savings for people, in hours of time limit, GiB-hours and core-hours. Empty where unknown.
struct SavedHours {
    std::string limit;
    std::string memory;
    std::string cores;
};

SavedHours savedHoursOf(const Savings& savings);
/// "saves 12 hours of time limits; adds 3 GiB-hours", or else that past requests are unknown.
std::string savingsText(const Savings& savings);

} // namespace forerun
