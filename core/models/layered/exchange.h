// Plays what the ranks of one template do, message by message.
#pragma once

#include "core/base/diagnostic.h"
#include "core/pool/processor.h"
#include <functional>

namespace forerun::layered {

enum class Activity : std::uint8_t { Computing, Communicating, Waiting };

/// "computing", "communicating", "waiting"
std::string_view nameOf(Activity activity);

struct Deed {
    enum class Kind : std::uint8_t { Busy, Send, Receive };

    Kind kind = Kind::Busy;
    Activity activity = Activity::Computing; ///< While it is busy.
    int peer = 0;
    double amount = 0; ///< Seconds, or the bytes of a send.
    const Location* place = nullptr;
};

struct Network {
    int coresOfNode = 1;
    Supply local;
    Supply remote;
};

/// Hears of each stretch in which a rank does something.
using SpanListener = std::function<void(int rank, Activity activity, double start, double end)>;

/// Returns when the last rank ends. A sender is busy for bytes over bandwidth, and never blocks.
/// The message arrives a latency later, but a rank takes in only one at a time. Throws an
/// `InputError` that names the ranks if they deadlock, or if a message is never received.
double play(const std::vector<std::vector<Deed>>& ranks, const Network& network,
            const SpanListener& listener);

} // namespace forerun::layered
