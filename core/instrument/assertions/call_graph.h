// Folds the starts and ends of blocks into a tree that has each block once for each way to it.
#pragma once

#include "core/instrument/assertions/meter.h"
#include "core/instrument/assertions/notes.h"
#include <atomic>
#include <deque>
#include <memory>
#include <optional>

namespace forerun::ma {

struct Node {
    Node(const Annotation& call, std::size_t parentAt) : start(call), parent(parentAt) {}

    KeptAnnotation start;
    std::size_t parent;
    Site end;
    std::vector<std::size_t> children;
    std::uint64_t calls = 0;
    Readings sums{};
    std::int64_t memory = 0; ///< The most that one call has held above what it began with.
    std::atomic<std::uint64_t> iterations = 0;
    std::atomic<bool> hasSteps = false;
};

/// For the metered thread, while it stands aside.
class CallGraph {
public:
    explicit CallGraph(Notes& notes) : notes_(notes) {}

    void start(const Annotation& call);
    void end(const Annotation& call);
    /// Complains of the blocks that are still open.
    void abandon() { unwindTo(0); }
    bool isOpen() const { return !stack_.empty(); }

    /// Any thread may call this.
    void count(std::uint64_t iterations, bool isStep);

    /// A parent stands before its children.
    const std::deque<Node>& nodes() const { return nodes_; }

private:
    struct Frame {
        std::size_t node = 0;
        Readings before{};
        std::int64_t heldBefore = 0;
        std::int64_t peak = 0;
        Node* outerLoop = nullptr;
        /// Set for a block that is not recorded: one that is ignored or recursive, or is inside
        /// such.
        std::unique_ptr<KeptAnnotation> muted;
    };

    const KeptAnnotation& startOf(const Frame& frame) const;
    bool isMuted(const Annotation& call) const;
    std::optional<std::size_t> nodeFor(const Annotation& call);
    void notePeak();
    void pop();
    void unwindTo(std::size_t depth);

    Notes& notes_;
    std::deque<Node> nodes_;
    std::vector<Frame> stack_;
    std::atomic<Node*> loop_ = nullptr;
    bool hasOverflowed_ = false;
};

} // namespace forerun::ma
