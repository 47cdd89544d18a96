#include "core/formats/wfformat/task_kind.h"

#include "core/base/text.h"
#include "core/workflow/command.h"

#include <algorithm>

namespace forerun {
namespace {

// Nextflow records a whole script as the program, and an interpreter says nothing of the task.
bool namesTheWork(std::string_view program) {
    return !program.empty() && std::ranges::none_of(program, isSpace) && !isInterpreter(program);
}

// Drops endings such as "_ID0000012", "-7" and " (3)", but not the 2 of "bowtie2".
std::string_view withoutNumber(std::string_view name) {
    const std::size_t separator = name.find_last_of("_-. ");
    if (separator == std::string_view::npos || separator == 0) {
        return name;
    }
    std::string_view ending = name.substr(separator + 1);
    if (ending.starts_with('(') && ending.ends_with(')')) {
        return name.substr(0, separator);
    }
    ending.remove_prefix(ending.starts_with("ID") ? 2 : 0);
    const bool isNumber = !ending.empty() && std::ranges::all_of(ending, isDigit);
    return isNumber ? name.substr(0, separator) : name;
}

} // namespace

std::string kindOfRecordedTask(std::string_view category, std::string_view program,
                               std::string_view name) {
    if (!category.empty()) {
        return std::string(category);
    }
    const std::string_view fileName = program.substr(program.rfind('/') + 1);
    if (namesTheWork(program) && namesTheWork(fileName)) {
        return std::string(fileName);
    }
    while (withoutNumber(name) != name) {
        name = withoutNumber(name);
    }
    return std::string(name);
}

} // namespace forerun
