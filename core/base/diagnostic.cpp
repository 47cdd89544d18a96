#include "core/base/diagnostic.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace forerun {

std::string Diagnostic::message() const {
    const std::string what =
        location.column > 0 ? fmt::format("at column {}, {}", location.column, problem) : problem;
    return printable(remedy.empty() ? what : fmt::format("{}; {}", what, remedy));
}

std::string Diagnostic::text() const {
    std::string place = location.file.empty() ? "forerun" : printable(location.file);
    if (location.line > 0) {
        place += fmt::format(":{}", location.line);
    }
    return fmt::format("{}: {}: {}", place, severity == Severity::Error ? "error" : "warning",
                       message());
}

Diagnostic warning(Location location, std::string problem, std::string remedy, std::string task) {
    return {Severity::Warning, std::move(location), std::move(problem), std::move(remedy),
            std::move(task)};
}

InputError::InputError(Diagnostic diagnostic)
    : std::runtime_error(diagnostic.text()), diagnostic_(std::move(diagnostic)) {}

InputError::InputError(Location location, std::string problem, std::string remedy, std::string task)
    : InputError(Diagnostic{Severity::Error, std::move(location), std::move(problem),
                            std::move(remedy), std::move(task)}) {}

} // namespace forerun
