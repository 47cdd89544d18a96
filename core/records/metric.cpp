#include "core/records/metric.h"

#include "core/base/diagnostic.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace forerun {
namespace {

struct FieldMetric {
    std::string_view name;
    std::string_view jsonName;
    std::optional<double> Record::* field;
    Dimension dimension;
};

constexpr auto fieldMetrics = std::to_array<FieldMetric>({
    {metric::time, "time_s", &Record::time, dimension::time},
    {metric::memory, "peak_memory_bytes", &Record::peakMemory, dimension::size},
    {metric::outputSize, "output_bytes", &Record::outputBytes, dimension::size},
    {"cpu_time", "cpu_time_s", &Record::cpuTime, dimension::time},
    {"read", "read_bytes", &Record::readBytes, dimension::size},
    {"written", "written_bytes", &Record::writtenBytes, dimension::size},
    {"wait", "wait_s", &Record::wait, dimension::time},
});

} // namespace

Metric Metric::named(std::string_view name) {
    for (const FieldMetric& known : fieldMetrics) {
        if (name == known.name || name == known.jsonName) {
            return {std::string(name), known.field, known.dimension};
        }
    }
    return {std::string(name)};
}

std::vector<std::string> Metric::fieldNames() {
    std::vector<std::string> names;
    for (const auto spelling : {&FieldMetric::name, &FieldMetric::jsonName}) {
        for (const FieldMetric& known : fieldMetrics) {
            names.emplace_back(known.*spelling);
        }
    }
    return names;
}

std::string Metric::format(double amount) const {
    if (dimension == dimension::size) {
        return field == &Record::peakMemory ? formatMemory(amount) : formatBytes(amount);
    }
    return dimension == dimension::time ? formatDuration(amount) : formatNumber(amount);
}

std::string spelledAsIn(const std::string& name, const std::vector<std::string>& known,
                        std::string_view noun) {
    auto found = std::ranges::find(known, name);
    if (found == known.end()) {
        found = std::ranges::find(known, lowerCase(name), lowerCase);
    }
    if (found == known.end()) {
        throw InputError({}, fmt::format("the records have no {} {}", noun, inQuotes(name)),
                         known.empty() ? "leave it out" : suggestion(name, known));
    }
    return *found;
}

} // namespace forerun
