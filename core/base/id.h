// Typed indices, so that the number of a task cannot be used as the number of a cluster.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace forerun {

template <class Tag>
class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(std::size_t index) : index_(static_cast<std::uint32_t>(index)) {}

    constexpr std::size_t index() const { return index_; }
    auto operator<=>(const Id&) const = default;

private:
    std::uint32_t index_ = 0;
};

/// The ids 0, 1, ... for a range-based `for`.
template <class Key>
class IdRange {
public:
    struct Iterator {
        std::size_t index;

        Key operator*() const { return Key(index); }
        void operator++() { ++index; }
        bool operator==(const Iterator&) const = default;
    };

    explicit IdRange(std::size_t count) : count_(count) {}

    Iterator begin() const { return {0}; }
    Iterator end() const { return {count_}; }

private:
    std::size_t count_;
};

/// A vector that only one kind of id can index.
template <class Key, class Value>
class IdVector {
public:
    IdVector() = default;
    explicit IdVector(std::size_t count, const Value& value = Value()) : values_(count, value) {}

    decltype(auto) operator[](Key key) { return values_[key.index()]; }
    decltype(auto) operator[](Key key) const { return values_[key.index()]; }

    Key add(Value value) {
        values_.push_back(std::move(value));
        return Key(values_.size() - 1);
    }
    void reserve(std::size_t count) { values_.reserve(count); }

    std::size_t size() const { return values_.size(); }
    bool empty() const { return values_.empty(); }
    IdRange<Key> ids() const { return IdRange<Key>(values_.size()); }

    auto begin() { return values_.begin(); }
    auto end() { return values_.end(); }
    auto begin() const { return values_.begin(); }
    auto end() const { return values_.end(); }

    bool operator==(const IdVector&) const = default;

private:
    std::vector<Value> values_;
};

} // namespace forerun
