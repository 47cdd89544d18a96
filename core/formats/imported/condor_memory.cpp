#include "core/formats/imported/condor_memory.h"

#include "core/base/text.h"

#include <cmath>

namespace forerun {

std::optional<double> condorMemory(WorkflowBuilder& builder, std::string_view text,
                                   const Location& where) {
    std::string number = lowerCase(trim(text));
    if (number.size() > 1 && number.ends_with('b') && isLetter(number[number.size() - 2])) {
        number.resize(number.size() - (number.ends_with("ib") ? 2 : 1));
    }
    std::size_t power =
        number.empty() ? std::string::npos : std::string("kmgt").find(number.back());
    if (power == std::string::npos) {
        power = 1;
    } else {
        number.pop_back();
    }
    const auto count = builder.amount(number, "memory", where);
    return count ? std::optional(*count * std::pow(1024.0, power + 1)) : std::nullopt;
}

} // namespace forerun
