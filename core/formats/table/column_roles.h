// What a column of a table of records can mean, and the headings that usually say so.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace forerun {

enum class Role : std::uint8_t {
    Kind,
    Name,
    Machine,
    Host,
    Time,
    CpuTime,
    UserTime,
    SystemTime,
    CpuPercent,
    PeakMemory,
    OutputBytes,
    ReadBytes,
    WrittenBytes,
    InputBytes,
    Wait,
    Submit,
    Start,
    End,
    TimeLimit,
    MemoryRequest,
    Cores,
    Nodes,
    Outcome,
    ExitCode,
    Succeeded,
    Censored,
    Disturbed,
    Attempt,
    Repeat,
    Parameter,
    Metric,
    Other,
};

/// What the cells of a column must hold.
enum class CellType : std::uint8_t { Any, Words, Number, Time, Size, Date, Outcome, Truth };

struct RoleInfo {
    Role role;
    std::string_view name; ///< As in `--column NAME=HEADING`.
    std::string_view description;
    CellType cells;
    /// The keys of its usual headings without their units, best first, with spaces between them.
    std::string_view headings;
    /// More of them, which have this role only with a unit: "user_s", but not "user".
    std::string_view headingsWithUnit;
};

/// In the order in which they get to choose among a table's columns.
std::span<const RoleInfo> columnRoles();
const RoleInfo& infoOf(Role role);
/// Whether `name` is one of the role's usual headings.
bool isHeadingOf(Role role, std::string_view name);
/// Takes a role's name or one of its usual headings. Throws `InputError`.
Role roleNamed(std::string_view name);

} // namespace forerun
