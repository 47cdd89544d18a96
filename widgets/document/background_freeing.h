// Freeing what belongs to 100,000 tasks would stop the window for many frames.
#pragma once

#include <QThreadPool>

#include <memory>

namespace forerun {

/// The same value. Whoever lets go of it last leaves the freeing to another thread.
template <typename Value>
std::shared_ptr<const Value> freedInBackground(std::shared_ptr<const Value> value) {
    const Value* address = value.get();
    return {address, [held = std::move(value)](const Value*) mutable {
                QThreadPool::globalInstance()->start([last = std::move(held)] {});
            }};
}

template <typename Value>
std::shared_ptr<const Value> freedInBackground(Value value) {
    return freedInBackground(std::make_shared<const Value>(std::move(value)));
}

} // namespace forerun
