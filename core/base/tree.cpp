#include "core/base/tree.h"

#include "core/base/text.h"

namespace forerun {

Tree Tree::text(std::string value) {
    return {.type = Type::Text, .scalar = std::move(value)};
}

Tree Tree::number(double value) {
    return {.type = Type::Plain, .scalar = exactNumber(value)};
}

Tree Tree::truth(bool value) {
    return {.type = Type::Plain, .scalar = value ? "true" : "false"};
}

Tree Tree::numberOrText(std::string value) {
    const auto parsed = parseNumber(value);
    return parsed && exactNumber(*parsed) == value ? number(*parsed) : text(std::move(value));
}

Tree Tree::list(std::vector<Tree> items) {
    return {.type = Type::List, .children = std::move(items)};
}

Tree Tree::listOfText(const std::vector<std::string>& items) {
    Tree result = list();
    for (const std::string& item : items) {
        result.children.push_back(text(item));
    }
    return result;
}

Tree Tree::listOfNumbers(const std::vector<double>& items) {
    Tree result = list();
    for (const double item : items) {
        result.children.push_back(number(item));
    }
    return result;
}

Tree Tree::map() {
    return {.type = Type::Map};
}

const Tree* Tree::find(std::string_view name) const {
    if (!isMap()) {
        return nullptr;
    }
    for (const Tree& child : children) {
        if (child.key == name) {
            return child.isNull() ? nullptr : &child;
        }
    }
    return nullptr;
}

Tree& Tree::set(std::string name, Tree value) {
    value.key = std::move(name);
    children.push_back(std::move(value));
    return *this;
}

Tree& Tree::setIfAny(std::string name, Tree value) {
    const bool empty = value.scalar.empty() && value.children.empty();
    return empty ? *this : set(std::move(name), std::move(value));
}

} // namespace forerun
