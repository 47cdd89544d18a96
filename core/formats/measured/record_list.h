// What the readers of other tools' measurements share: amounts, keys and the finished set.
#pragma once

#include "core/formats/contents.h"
#include "core/formats/text/source.h"

#include <unordered_map>

namespace forerun {

/// `number` times `unit`. Unknown if that is negative or beyond any real amount.
std::optional<double> measuredAmount(std::optional<double> number, double unit = 1);
/// The same for the number under `key`. Unknown also if there is none.
std::optional<double> measuredAmount(const Tree& holder, std::string_view key, double unit = 1);

/// Appends `name` unless it is there.
void addOnce(std::vector<std::string>& names, std::string_view name);

/// Tells apart records that are equal in all that their keys are made of.
class RepeatCounter {
public:
    /// 1 the first time that it is given `identity`, then 2, ...
    int count(const std::string& identity) { return ++counts_[identity]; }
    std::string keyFor(const std::string& identity);

private:
    std::unordered_map<std::string, int> counts_;
};

/// Names the set after its file. Refuses one without records.
Contents contentsOfRecords(const Source& source, std::string format, RecordSet set);

} // namespace forerun
