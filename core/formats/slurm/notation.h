// How Slurm writes settings, host lists, times and resources, after slurm.conf(5) and sinfo(1).
#pragma once

#include "core/base/diagnostic.h"

#include <map>
#include <optional>
#include <string_view>

namespace forerun::slurm {

/// The most host names that one file may expand to.
inline constexpr std::size_t mostHosts = 2'000'000;

/// Takes the first line off `text`.
std::string_view takeLine(std::string_view& text);
/// Split at white space outside double quotes, which are dropped.
std::vector<std::string> wordsOf(std::string_view line);
/// Whether `line` opens with `key=`, in any case. `key` is in lower case.
bool opensWithKey(std::string_view line, std::string_view key);

/// The `Key=value` words of one record, by their keys in lower case.
struct Settings {
    Location location;
    std::map<std::string, std::string> values;

    /// A key that is already there keeps its value.
    void add(std::string_view line);
    bool has(const std::string& key) const { return values.contains(key); }
    /// Empty where the key is absent.
    std::string text(const std::string& key) const;
    std::optional<int> count(const std::string& key, int most) const;
};

/// Expands lists such as "r[1-2]b[01-04],big1", up to `mostHosts` names over all calls.
class HostExpander {
public:
    std::vector<std::string> expand(std::string_view list, const Location& location);
    /// Counts names that come from elsewhere towards the limit.
    void spend(std::size_t names, const Location& location);

private:
    std::vector<std::string> expandOne(std::string_view pattern, const Location& location) const;

    std::size_t left_ = mostHosts;
};

int countOf(std::string_view text, std::string_view what, int most, const Location& location);
/// Seconds, or nothing for no limit. A bare number is minutes, and "2-12" is days and hours.
std::optional<double> timeLimitOf(std::string_view text, const Location& location);
/// The GPUs in a list such as "gpu:a100:2(S:0-1),mps:200".
int gpusOf(std::string_view resources);
/// Whether a node in this state will take jobs, now or once it is free or powered up.
bool takesJobs(std::string_view state);

} // namespace forerun::slurm
