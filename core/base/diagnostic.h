// What is wrong with an input, where, and what to do about it.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace forerun {

struct Location {
    std::string file;
    int line = 0;   ///< Counts from 1; 0 where the whole file is meant.
    int column = 0; ///< In characters, from 1; 0 where the whole line is meant.

    bool operator==(const Location&) const = default;
};

enum class Severity { Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Error;
    Location location;
    std::string problem;
    std::string remedy;
    std::string task; ///< The task or step to show as the cause, if there is one.

    /// "what is wrong; what to do", on one line.
    std::string message() const;
    /// "FILE:LINE: error: what is wrong; what to do"
    std::string text() const;
};

using Warnings = std::vector<Diagnostic>;

Diagnostic warning(Location location, std::string problem, std::string remedy,
                   std::string task = {});

/// Thrown for input that cannot be used. Everything else that is thrown is a fault of ours.
class InputError : public std::runtime_error {
public:
    explicit InputError(Diagnostic diagnostic);
    InputError(Location location, std::string problem, std::string remedy, std::string task = {});

    const Diagnostic& diagnostic() const { return diagnostic_; }

private:
    Diagnostic diagnostic_;
};

} // namespace forerun
