#include "tests/support/checks.h"

#include "core/base/diagnostic.h"

#include <cmath>

namespace forerun::test {

bool report(bool holds, const std::function<std::string()>& message, const char* file, int line) {
    if (!holds) {
        QTest::qFail(message().c_str(), file, line);
    }
    return holds;
}

bool checkNear(double actual, double expected, double tolerance, const char* file, int line) {
    const auto message = [&] {
        return fmt::format("got {}, not {} within {}", actual, expected, tolerance);
    };
    return report(std::abs(actual - expected) <= tolerance, message, file, line);
}

bool checkContains(std::string_view text, std::string_view part, const char* file, int line) {
    const auto message = [&] { return fmt::format("\"{}\" is not in \"{}\"", part, text); };
    return report(text.find(part) != std::string_view::npos, message, file, line);
}

std::string refusalOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

Trace::Trace(std::string note)
    : note_(std::move(note)), failedBefore_(QTest::currentTestFailed()) {}

Trace::~Trace() {
    if (std::uncaught_exceptions() > 0 || (QTest::currentTestFailed() && !failedBefore_)) {
        qWarning("The failure was at: %s", note_.c_str());
    }
}

} // namespace forerun::test
