#include "core/records/merge.h"

#include <algorithm>

namespace forerun {
namespace {

void fillUnknown(Record& held, const Record& more) {
    for (const auto text : {&Record::name, &Record::kind, &Record::machine, &Record::host}) {
        if ((held.*text).empty()) {
            held.*text = more.*text;
        }
    }
    for (const auto amount : {&Record::start, &Record::wait, &Record::time, &Record::cpuTime,
                              &Record::peakMemory, &Record::outputBytes, &Record::readBytes,
                              &Record::writtenBytes, &Record::timeLimit, &Record::memoryRequest}) {
        if (!(held.*amount)) {
            held.*amount = more.*amount;
        }
    }
    for (const auto& [name, value] : more.values.entries()) {
        if (!held.values.find(name)) {
            held.values.set(name, value);
        }
    }
    for (const Label& label : more.labels) {
        if (held.label(label.name) == nullptr) {
            held.labels.push_back(label);
        }
    }
}

// What was measured part of the way says less than what was measured at the end.
void forgetProgress(Record& record) {
    for (const auto amount : {&Record::time, &Record::cpuTime, &Record::peakMemory,
                              &Record::outputBytes, &Record::readBytes, &Record::writtenBytes}) {
        (record.*amount).reset();
    }
}

} // namespace

void complete(Record& held, const Record& more) {
    // A source that does not count attempts says 1, and one that cannot see other load says no.
    held.attempt = std::max(held.attempt, more.attempt);
    held.disturbed = held.disturbed || more.disturbed;
    if (held.outcome == Outcome::Unfinished) {
        if (more.outcome != Outcome::Unfinished) {
            forgetProgress(held);
            held.outcome = more.outcome;
        }
    } else if (more.outcome == Outcome::Unfinished) {
        Record earlier = more;
        forgetProgress(earlier);
        fillUnknown(held, earlier);
        return;
    }
    fillUnknown(held, more);
}

} // namespace forerun
