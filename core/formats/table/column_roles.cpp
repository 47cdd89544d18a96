#include "core/formats/table/column_roles.h"

#include "core/base/diagnostic.h"
#include "core/base/text.h"
#include "core/formats/text/table_layout.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace forerun {
namespace {

constexpr auto allRoles = std::to_array<RoleInfo>({
    {Role::Kind, "kind", "Kind of task", CellType::Words,
     "kind taskkind tasktype process processname rule rulename step task stage region kernel "
     "program tool application app benchmark"},
    {Role::Name, "name", "Name of the job", CellType::Any,
     "name jobname taskname job task jobid taskid id"},
    {Role::Machine, "machine", "Type of machine", CellType::Any,
     "machine machinetype instancetype cluster"},
    {Role::Host, "host", "Node that it ran on", CellType::Words,
     "host hostname node nodename nodelist"},
    {Role::Time, "time", "Run time", CellType::Time,
     "time walltime wallclock wallclocktime wall elapsed elapsedtime runtime realtime "
     "executiontime exectime runningtime duration real totaltime seconds secs sec s ms "
     "milliseconds minutes hours",
     "t"},
    {Role::CpuTime, "cpu_time", "CPU time", CellType::Time, "cputime totalcpu", "cpu"},
    {Role::UserTime, "user_time", "CPU time in user mode", CellType::Time, "usertime utime usercpu",
     "user"},
    {Role::SystemTime, "system_time", "CPU time in the kernel", CellType::Time,
     "systemtime systime stime systemcpu", "system sys"},
    {Role::CpuPercent, "cpu_percent", "CPU use, 100 for each busy core", CellType::Number,
     "%cpu cpu% cpupercent percentcpu cpupct pcpu"},
    {Role::PeakMemory, "peak_memory", "Peak memory", CellType::Size,
     "peakmemory peakmem peakrss maxrss maxmemory maxmem memorypeak mempeak memoryused memused "
     "memoryusage memory mem ram rss",
     "peak"},
    {Role::OutputBytes, "output_bytes", "Size of its outputs", CellType::Size, "outputsize",
     "output out"},
    {Role::ReadBytes, "read_bytes", "Data read", CellType::Size, "rchar bytesread", "read"},
    {Role::WrittenBytes, "written_bytes", "Data written", CellType::Size, "wchar byteswritten",
     "written write"},
    {Role::InputBytes, "input_bytes", "Size of its inputs", CellType::Size,
     "inputsize taskinputsize filesize", "input in"},
    {Role::Wait, "wait", "Wait before it started", CellType::Time,
     "wait waittime waitingtime queuetime queuewait", "queue queued"},
    {Role::Submit, "submit", "When it was submitted", CellType::Date,
     "submit submitted submittime submittedat"},
    {Role::Start, "start", "When it started", CellType::Date,
     "start started starttime startedat startdate begin timestamp datetime date time"},
    {Role::End, "end", "When it ended", CellType::Date,
     "end ended endtime endedat enddate finish finished finishedat complete"},
    {Role::TimeLimit, "time_limit", "Time requested", CellType::Time,
     "timelimit timerequest requestedtime reqtime", "limit timeout"},
    {Role::MemoryRequest, "memory_request", "Memory requested", CellType::Size,
     "memoryrequest memrequest requestedmemory memoryrequested reqmem memorylimit memlimit memory "
     "mem"},
    {Role::Cores, "cores", "Cores on each node", CellType::Number,
     "cores cpus threads ncores ncpus nthreads numcores numcpus numthreads alloccpus"},
    {Role::Nodes, "nodes", "Number of nodes", CellType::Number, "nodes nnodes numnodes"},
    {Role::Outcome, "outcome", "How it ended", CellType::Outcome, "outcome status state result"},
    {Role::ExitCode, "exit_code", "Exit code", CellType::Number,
     "exitcode exit exitstatus exitval returncode rc status"},
    {Role::Succeeded, "succeeded", "Whether it succeeded", CellType::Truth, "succeeded success ok"},
    {Role::Censored, "censored", "Whether it was cut short", CellType::Truth,
     "censored timedout killed"},
    {Role::Disturbed, "disturbed", "Whether other load slowed it", CellType::Truth, "disturbed"},
    {Role::Attempt, "attempt", "Number of the attempt", CellType::Number, "attempt try"},
    {Role::Repeat, "repeat", "Number of the repeat", CellType::Any,
     "repeat rep repetition replicate run trial iteration"},
    {Role::Parameter, "parameter", "Parameter of the problem", CellType::Any},
    {Role::Metric, "metric", "Another result", CellType::Any},
    {Role::Other, "other", "Kept, but not modelled", CellType::Any},
});

} // namespace

std::span<const RoleInfo> columnRoles() {
    return allRoles;
}

const RoleInfo& infoOf(Role role) {
    return *std::ranges::find(allRoles, role, &RoleInfo::role);
}

bool isHeadingOf(Role role, std::string_view name) {
    const std::string key = headingOf(name).key;
    return !key.empty() && std::ranges::count(split(infoOf(role).headings, ' '), key) > 0;
}

Role roleNamed(std::string_view name) {
    const std::string key = headingOf(name).key;
    std::vector<std::string> known;
    for (const RoleInfo& info : allRoles) {
        const std::string own = headingOf(info.name).key;
        if (key == own || key == own + "s" || key == own + "bytes") {
            return info.role;
        }
        known.emplace_back(info.name);
    }
    for (const RoleInfo& info : allRoles) {
        if (isHeadingOf(info.role, name)) {
            return info.role;
        }
    }
    throw InputError({}, fmt::format("{} is not a role of a column", inQuotes(name)),
                     fmt::format("choose from {}", join(known, ", ")));
}

} // namespace forerun
