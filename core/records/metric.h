// The amounts of a record that a law can be fitted to, by name.
#pragma once

#include "core/base/units.h"
#include "core/records/record.h"

namespace forerun {

namespace metric {
inline constexpr std::string_view time = "time";
inline constexpr std::string_view memory = "memory";
inline constexpr std::string_view outputSize = "output_size";
} // namespace metric

/// A field of `Record`, in seconds or bytes, or else one of its `values`, in its own unit.
struct Metric {
    std::string name;
    std::optional<double> Record::* field = nullptr;
    Dimension dimension;

    /// The field of that name, if there is one.
    static Metric named(std::string_view name);
    /// The names of all fields.
    static std::vector<std::string> fieldNames();

    std::optional<double> of(const Record& record) const {
        return field != nullptr ? record.*field : record.values.find(name);
    }
    /// A column of unknown dimension may be a time, so only sizes hold for every machine.
    bool dependsOnMachine() const { return dimension != dimension::size; }
    /// An amount of it, for people.
    std::string format(double amount) const;
};

/// The one of `known` that is `name`, in any letter case. Throws `InputError` about a `noun`.
std::string spelledAsIn(const std::string& name, const std::vector<std::string>& known,
                        std::string_view noun);

} // namespace forerun
