// Assertions for the standard types that Qt Test cannot print, and for refused input.
#pragma once

#include "tests/support/suite.h"

#include <QTest>
#include <fmt/format.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace forerun::test {

using Texts = std::vector<std::string>;

template <class Value>
std::string shown(const Value& value) {
    if constexpr (requires { value.has_value(); }) {
        return value ? shown(*value) : "nothing";
    } else if constexpr (std::is_arithmetic_v<Value> ||
                         std::is_convertible_v<Value, std::string_view>) {
        return fmt::to_string(value);
    } else if constexpr (requires { value.begin(); }) {
        std::string text = "[";
        for (const auto& item : value) {
            text.append(shown(item)).append("; ");
        }
        return text + "]";
    } else {
        return "(not printable)";
    }
}

/// Reports a failure unless `holds`, and returns `holds`.
bool report(bool holds, const std::function<std::string()>& message, const char* file, int line);

template <class Actual, class Expected>
bool checkEqual(const Actual& actual, const Expected& expected, const char* file, int line) {
    const auto message = [&] { return "got " + shown(actual) + ", not " + shown(expected); };
    return report(actual == expected, message, file, line);
}

bool checkNear(double actual, double expected, double tolerance, const char* file, int line);
bool checkContains(std::string_view text, std::string_view part, const char* file, int line);

/// The message of the `InputError` that `action` throws, or "accepted".
std::string refusalOf(const std::function<void()>& action);

/// Names the seed or the case of a loop if the test fails while this lives.
class Trace {
public:
    explicit Trace(std::string note);
    Trace(const Trace&) = delete;
    Trace& operator=(const Trace&) = delete;
    ~Trace();

private:
    std::string note_;
    bool failedBefore_;
};

} // namespace forerun::test

#define FORERUN_CHECK(check, ...)                                                                  \
    do {                                                                                           \
        if (!forerun::test::check(__VA_ARGS__, __FILE__, __LINE__)) {                              \
            return;                                                                                \
        }                                                                                          \
    } while (false)

/// Exact, also for doubles.
#define CHECK_EQUAL(...) FORERUN_CHECK(checkEqual, __VA_ARGS__)
/// Takes the actual value, the expected one, and the largest difference to allow.
#define CHECK_NEAR(...) FORERUN_CHECK(checkNear, __VA_ARGS__)
#define CHECK_CONTAINS(...) FORERUN_CHECK(checkContains, __VA_ARGS__)
/// The expression must throw an `InputError` whose message holds `part`.
#define CHECK_REFUSED(expression, part)                                                            \
    CHECK_CONTAINS(forerun::test::refusalOf([&] { (void)(expression); }), part)
