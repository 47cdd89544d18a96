#include "core/execution/watch/attempt_track.h"

#include "core/execution/file_descriptor.h"
#include "core/execution/run/line_codec.h"
#include "core/execution/runner/attempt_state.h"

#include <fcntl.h>

namespace forerun {
namespace {

std::optional<UsageSample> sampleIn(std::string_view text, LineReader& line) {
    try {
        if (!line.load(text, 0)) {
            return std::nullopt;
        }
        UsageSample sample;
        line.field("t", sample.time);
        line.field("cpu", sample.cpu);
        line.field("memory", sample.memory);
        line.field("read", sample.read);
        line.field("written", sample.written);
        line.field("core_wait", sample.coreWait);
        line.optional("core_run", sample.coreRun);
        line.optional("faults", sample.faults);
        line.optional("blocked", sample.blocked);
        line.optional("on_network", sample.onNetwork);
        return sample;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

AttemptTrack::AttemptTrack(std::filesystem::path stateFile, const Contract& contract,
                           Arbiter& arbiter)
    : file_(std::move(stateFile)), monitor_(contract, arbiter) {}

void AttemptTrack::readOn(const Listener& listener) {
    constexpr std::size_t headBytes = 2 * stateLineBytes;
    constexpr std::size_t chunkBytes = 1 << 20;
    const FileDescriptor file = openDescriptor(file_, O_RDONLY);
    if (offset_ == 0) {
        const auto state = parseAttemptState(file.readAt(0, headBytes));
        if (!state) {
            return;
        }
        monitor_.begin(state->inputBytes, state->allowedCores);
        offset_ = headBytes;
    }
    hasEnded_ = file.readAt(stateLineBytes, 1) == "{";
    LineReader reader({}, {});
    for (const std::size_t size = file.size(); offset_ < size;) {
        const std::string bytes = file.readAt(offset_, std::min(size - offset_, chunkBytes));
        std::string_view rest = bytes;
        while (const auto line = takeWholeLine(rest)) {
            const auto sample = sampleIn(*line, reader);
            if (sample && monitor_.add(*sample) && listener) {
                listener(*sample, monitor_);
            }
        }
        if (rest.size() == bytes.size()) {
            break;
        }
        offset_ += bytes.size() - rest.size();
    }
}

} // namespace forerun
