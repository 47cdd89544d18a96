// A vector whose copies share their values, so that a copy with one change is quick and small.
#pragma once

#include "core/base/id.h"

#include <iterator>
#include <memory>

namespace forerun {

template <class Key, class Value>
class SharedVector {
    using Pointers = std::vector<std::shared_ptr<Value>>;

public:
    class Iterator {
    public:
        using value_type = Value;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        explicit Iterator(Pointers::const_iterator place) : place_(place) {}

        const Value& operator*() const { return **place_; }
        const Value* operator->() const { return place_->get(); }
        Iterator& operator++() {
            ++place_;
            return *this;
        }
        Iterator operator++(int) { return Iterator(place_++); }
        bool operator==(const Iterator&) const = default;

    private:
        Pointers::const_iterator place_;
    };

    const Value& operator[](Key key) const { return *values_[key.index()]; }

    /// No copy sees what is changed through the reference, unless it is made after this call.
    Value& edit(Key key) {
        std::shared_ptr<Value>& value = values_[key.index()];
        // Unlike a mere look at the count, a copy waits for another thread's letting go.
        if (const std::shared_ptr<Value> held = value; held.use_count() > 2) {
            value = std::make_shared<Value>(*held);
        }
        return *value;
    }

    /// The others stay shared.
    template <class Test, class Change>
    void editIf(const Test& test, const Change& change) {
        for (const Key key : ids()) {
            if (test((*this)[key])) {
                change(edit(key));
            }
        }
    }

    Key add(Value value) {
        values_.push_back(std::make_shared<Value>(std::move(value)));
        return Key(values_.size() - 1);
    }

    /// The ids of later values change.
    template <class Test>
    void eraseIf(const Test& test) {
        std::erase_if(values_, [&](const auto& value) { return test(std::as_const(*value)); });
    }

    void reserve(std::size_t count) { values_.reserve(count); }
    std::size_t size() const { return values_.size(); }
    bool empty() const { return values_.empty(); }
    IdRange<Key> ids() const { return IdRange<Key>(values_.size()); }
    Iterator begin() const { return Iterator(values_.begin()); }
    Iterator end() const { return Iterator(values_.end()); }

private:
    Pointers values_;
};

} // namespace forerun
