#include "core/records/record.h"

#include <fmt/format.h>

#include <array>

namespace forerun {
namespace {

constexpr auto outcomeNames = std::to_array<std::string_view>(
    {"succeeded", "failed", "killed", "timed-out", "out-of-memory", "cancelled", "unfinished"});

} // namespace

std::string_view nameOf(Outcome outcome) {
    return outcomeNames[static_cast<std::size_t>(outcome)];
}

std::optional<Outcome> outcomeNamed(std::string_view name) {
    const auto* found = std::ranges::find(outcomeNames, name);
    return found == outcomeNames.end()
               ? std::nullopt
               : std::optional(static_cast<Outcome>(found - outcomeNames.begin()));
}

bool Record::censored() const {
    return time && outcome != Outcome::Succeeded && outcome != Outcome::Failed;
}

const std::string* Record::label(std::string_view labelName) const {
    const auto found = std::ranges::find(labels, labelName, &Label::name);
    return found == labels.end() ? nullptr : &found->text;
}

// FNV-1a. Keys are stored in projects, so this must never change, as `std::hash` might.
std::string digestOf(std::initializer_list<std::string_view> parts) {
    constexpr std::uint64_t prime = 0x100000001b3;
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const std::string_view part : parts) {
        for (const char byte : part) {
            hash = (hash ^ static_cast<unsigned char>(byte)) * prime;
        }
        hash = (hash ^ 0xFFU) * prime; // No UTF-8 text holds this byte, so parts stay apart.
    }
    return fmt::format("{:016x}", hash);
}

} // namespace forerun
