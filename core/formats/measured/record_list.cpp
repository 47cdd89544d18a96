#include "core/formats/measured/record_list.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace forerun {

std::optional<double> measuredAmount(std::optional<double> number, double unit) {
    if (!number || *number < 0 || *number * unit > largestAmount) {
        return std::nullopt;
    }
    return std::abs(*number) * unit; // Never a negative zero.
}

std::optional<double> measuredAmount(const Tree& holder, std::string_view key, double unit) {
    const Tree* found = holder.find(key);
    return found == nullptr ? std::nullopt : measuredAmount(parseNumber(found->scalar), unit);
}

void addOnce(std::vector<std::string>& names, std::string_view name) {
    if (std::ranges::find(names, name) == names.end()) {
        names.emplace_back(name);
    }
}

std::string RepeatCounter::keyFor(const std::string& identity) {
    return digestOf({identity, std::to_string(count(identity))});
}

Contents contentsOfRecords(const Source& source, std::string format, RecordSet set) {
    if (set.records.empty()) {
        throw InputError({source.file(), 1}, "the file holds no measurement",
                         "open it again when a run has ended");
    }
    set.name = source.stem();
    set.format = format;
    return {.format = std::move(format),
            .records = std::make_shared<const RecordSet>(std::move(set))};
}

} // namespace forerun
