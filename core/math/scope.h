// The values of the names that a formula or a model can see.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

namespace forerun {

/// A name that is absent is unknown, never zero. Scopes are small, so they are searched in order.
class Scope {
public:
    using Entry = std::pair<std::string, double>;

    Scope() = default;
    Scope(std::initializer_list<Entry> entries) : entries_(entries) {}

    std::optional<double> find(std::string_view name) const {
        const auto found = std::ranges::find(entries_, name, &Entry::first);
        return found == entries_.end() ? std::nullopt : std::optional(found->second);
    }

    /// Setting a name to nothing makes it unknown.
    void set(std::string_view name, std::optional<double> value) {
        std::erase_if(entries_, [&](const Entry& entry) { return entry.first == name; });
        if (value) {
            entries_.emplace_back(name, *value);
        }
    }

    const std::vector<Entry>& entries() const { return entries_; }
    /// The same names in the same order.
    bool operator==(const Scope&) const = default;

private:
    std::vector<Entry> entries_;
};

} // namespace forerun
