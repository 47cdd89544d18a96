#include "core/formats/wfformat/execution_record.h"

#include "core/base/text.h"
#include "core/formats/measured/record_list.h"
#include "core/formats/text/cell_values.h"

namespace forerun {
namespace {

// The key of 1.4 and later if it is there, and otherwise the older one.
std::optional<double> newerOrOlder(const Tree& execution, std::string_view key,
                                   std::string_view oldKey, double oldUnit = 1) {
    return execution.find(key) != nullptr ? measuredAmount(execution, key)
                                          : measuredAmount(execution, oldKey, oldUnit);
}

// Recorders that know no files list none, so an empty list is not a size of zero.
std::optional<double> sizeOfAll(const std::vector<FileSpec>& files) {
    double total = 0;
    for (const FileSpec& file : files) {
        const auto size = file.size ? file.size->expression.literal() : std::nullopt;
        if (!size) {
            return std::nullopt;
        }
        total += *size;
    }
    return files.empty() ? std::nullopt : measuredAmount(total);
}

std::string firstMachineOf(const Tree& execution) {
    if (const Tree* list = execution.find("machines"); list != nullptr && !list->children.empty()) {
        return list->children.front().scalar;
    }
    const Tree* machine = execution.find("machine");
    return machine != nullptr ? machine->scalar : "";
}

// Some recorders write "03-04-21T06:04:36Z", which could be any of three days.
std::optional<double> startOfExecution(const Tree& execution) {
    const Tree* began = execution.find("executedAt");
    began = began != nullptr ? began : execution.find("startedAt");
    if (began == nullptr || began->scalar.find_first_not_of("0123456789") < 4) {
        return std::nullopt;
    }
    return measuredAmount(cellDate(began->scalar, DateOrder::MonthFirst));
}

} // namespace

std::optional<Record> recordOfExecution(const Step& step, const Tree& execution,
                                        std::string_view run, bool isByPegasus) {
    constexpr double kilobyte = 1000;
    constexpr double percent = 0.01;
    const double olderTraffic = isByPegasus ? 1 : kilobyte;
    const auto time = newerOrOlder(execution, "runtimeInSeconds", "runtime");
    if (!time) {
        return std::nullopt;
    }
    Record record{.key = digestOf({run, step.id, exactNumber(*time)}),
                  .name = step.id,
                  .kind = step.kind.empty() ? step.id : step.kind,
                  .host = firstMachineOf(execution),
                  .start = startOfExecution(execution),
                  .time = time,
                  .cpuTime = measuredAmount(execution, "avgCPU", *time * percent),
                  .outputBytes = sizeOfAll(step.outputs),
                  .readBytes = newerOrOlder(execution, "readBytes", "bytesRead", olderTraffic),
                  .writtenBytes =
                      newerOrOlder(execution, "writtenBytes", "bytesWritten", olderTraffic),
                  .line = execution.line};
    // No process lives in no memory: it ended before it was sampled.
    if (const auto memory = newerOrOlder(execution, "memoryInBytes", "memory", kilobyte);
        memory > 0.0) {
        record.peakMemory = memory;
    }
    record.values.set(builtin::inputBytes, sizeOfAll(step.inputs));
    if (const auto cores = newerOrOlder(execution, "coreCount", "cores"); cores > 0.0) {
        record.values.set(builtin::cores, cores);
    }
    return record;
}

} // namespace forerun
