// Grows a `Tree` from the events of a parser.
#pragma once

#include "core/base/diagnostic.h"
#include "core/formats/text/tree_syntax.h"

#include <fmt/format.h>

#include <utility>

namespace forerun {

class TreeBuilder {
public:
    explicit TreeBuilder(std::string file) : file_(std::move(file)) {}

    bool wantsKey() const { return !open_.empty() && open_.back()->isMap() && keyLine_ == 0; }
    void key(std::string text, int line) {
        key_ = std::move(text);
        keyLine_ = line;
    }

    /// A value in a map is blamed on its key's line, where a reader will look for it.
    Tree& add(Tree value) {
        if (keyLine_ > 0) {
            value.key = std::move(key_);
            value.line = std::exchange(keyLine_, 0);
        }
        if (open_.empty()) {
            return root_ = std::move(value);
        }
        return open_.back()->children.emplace_back(std::move(value));
    }

    void open(Tree::Type type, int line) {
        if (open_.size() == deepestNesting) {
            throw InputError({file_, line},
                             fmt::format("values are nested more than {} deep", deepestNesting),
                             "check that it is the right file");
        }
        open_.push_back(&add({.type = type, .line = line}));
    }
    Tree& close() {
        Tree& closed = *open_.back();
        open_.pop_back();
        return closed;
    }

    const std::string& file() const { return file_; }
    Tree finish() { return std::move(root_); }

private:
    std::string file_;
    Tree root_;
    std::vector<Tree*> open_; ///< Only the innermost grows, so the others do not move.
    std::string key_;
    int keyLine_ = 0;
};

} // namespace forerun
