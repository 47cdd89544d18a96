#include "core/instrument/assertions/call_graph.h"

#include "core/instrument/assertions/heap.h"
#include <algorithm>
#include <utility>

namespace forerun::ma {
namespace {

Fault lacksEnd(const KeptAnnotation& start) {
    return {start.site, callText(start.marker, start.name, "_start") + " has no end",
            "end it on every way out of the block, before the block around it ends"};
}

} // namespace

const KeptAnnotation& CallGraph::startOf(const Frame& frame) const {
    return frame.muted ? *frame.muted : nodes_[frame.node].start;
}

bool CallGraph::isMuted(const Annotation& call) const {
    return call.marker == Marker::Ignore || (isOpen() && stack_.back().muted) ||
           std::ranges::any_of(stack_, [&](const Frame& frame) {
               return startOf(frame).standsAt(call) && startOf(frame).isNamedAs(call);
           });
}

std::optional<std::size_t> CallGraph::nodeFor(const Annotation& call) {
    if (nodes_.empty()) {
        nodes_.emplace_back(call, 0);
        return 0;
    }
    const auto refuse = [&](const char* problem, const char* remedy) {
        notes_.complain(
            {Site(call.site), callText(call.marker, call.name, "_start") + problem, remedy});
        return std::nullopt;
    };
    const std::size_t parent = stack_.back().node;
    for (const std::size_t child : nodes_[parent].children) {
        if (const KeptAnnotation& known = nodes_[child].start; known.isNamedAs(call)) {
            return known.says(call) ? std::optional(child)
                                    : refuse(" has had other formulas in the same block",
                                             "give each its own name");
        }
    }
    if (call.marker == Marker::Program) {
        return refuse(" is inside another program", "make it a subroutine");
    }
    if (nodes_.size() == mostBlocks || stack_.size() == deepestBlock) {
        return refuse(" is one block too many", "give blocks fixed names, and nest at most 64");
    }
    nodes_.emplace_back(call, parent);
    nodes_[parent].children.push_back(nodes_.size() - 1);
    return nodes_.size() - 1;
}

void CallGraph::notePeak() {
    const std::int64_t peak = takeHeapPeak();
    if (isOpen()) {
        stack_.back().peak = std::max(stack_.back().peak, peak);
    }
}

void CallGraph::start(const Annotation& call) {
    // So deep a stack comes from a start in a loop that has no end. All else would follow from
    // that.
    constexpr std::size_t deepestRecursion = 100'000;
    if (stack_.size() == deepestRecursion && !std::exchange(hasOverflowed_, true)) {
        notes_.complain(lacksEnd(startOf(stack_[stack_.size() / 2])));
    }
    if (hasOverflowed_) {
        return;
    }
    const auto node = isMuted(call) ? std::nullopt : nodeFor(call);
    notePeak();
    stack_.push_back({node.value_or(0), readings(), heapHeld(), heapHeld(), loop_.load(),
                      node ? nullptr : std::make_unique<KeptAnnotation>(call)});
    if (!node || call.marker == Marker::Loop) {
        loop_.store(node ? &nodes_[*node] : nullptr, std::memory_order_release);
    }
    if (call.marker == Marker::Ignore) {
        standAside();
    }
}

void CallGraph::pop() {
    notePeak();
    const Frame frame = std::move(stack_.back());
    stack_.pop_back();
    loop_.store(frame.outerLoop, std::memory_order_release);
    if (isOpen()) {
        stack_.back().peak = std::max(stack_.back().peak, frame.peak);
    }
    if (frame.muted) {
        if (frame.muted->marker == Marker::Ignore) {
            stepBack();
        }
        return;
    }
    Node& node = nodes_[frame.node];
    const Readings now = readings();
    for (std::size_t place = 0; place < now.size(); ++place) {
        node.sums[place] += now[place] - frame.before[place];
    }
    node.memory = std::max(node.memory, frame.peak - frame.heldBefore);
    ++node.calls;
}

void CallGraph::unwindTo(std::size_t depth) {
    for (; stack_.size() > depth; pop()) {
        if (!hasOverflowed_) {
            notes_.complain(lacksEnd(startOf(stack_.back())));
        }
    }
}

void CallGraph::end(const Annotation& call) {
    if (hasOverflowed_) {
        return;
    }
    const auto open = std::find_if(stack_.rbegin(), stack_.rend(), [&](const Frame& frame) {
        return startOf(frame).isNamedAs(call);
    });
    if (open == stack_.rend()) {
        notes_.complain({Site(call.site),
                         callText(call.marker, call.name, "_end") + " has no start",
                         "give it the name of its start, and end blocks in the reverse order"});
        return;
    }
    unwindTo(stack_.rend() - open);
    if (Node& node = nodes_[stack_.back().node]; node.calls == 0 && !stack_.back().muted) {
        node.end = Site(call.site);
    }
    pop();
}

void CallGraph::count(std::uint64_t iterations, bool isStep) {
    if (Node* loop = loop_.load()) {
        loop->iterations += iterations;
        if (isStep) {
            loop->hasSteps.store(true, std::memory_order_relaxed);
        }
    }
}

} // namespace forerun::ma
