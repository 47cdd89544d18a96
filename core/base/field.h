// Reads typed values out of a `Tree`. Whatever does not fit is an `InputError` with its line.
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/tree.h"
#include "core/base/units.h"

#include <initializer_list>
#include <optional>

namespace forerun {

/// A view of one value; the tree and the file name must outlive it.
class Field {
public:
    Field(const Tree& tree, const std::string& file) : tree_(&tree), file_(&file) {}

    const Tree& tree() const { return *tree_; }
    const std::string& key() const { return tree_->key; }
    Location location() const { return {*file_, tree_->line}; }
    /// How a message refers to this value: "'time'", or "an entry of 'tasks'".
    std::string label() const;
    [[noreturn]] void fail(std::string problem, std::string remedy) const;

    std::optional<Field> find(std::string_view name) const;
    Field require(std::string_view name) const;
    /// Refuses other keys, suggesting the one that was meant, and keys given twice.
    void allowOnly(std::initializer_list<std::string_view> names) const;

    /// The values of a map whose keys the user chooses.
    std::vector<Field> entries() const;
    std::vector<Field> entriesOf(std::string_view name) const;
    /// The items of a list. Any other value stands for a list of one.
    std::vector<Field> items() const;
    std::vector<Field> itemsOf(std::string_view name) const;

    const std::string& text() const;
    /// Text that is not empty.
    const std::string& name() const;
    /// Empty where the key is absent.
    std::string textOf(std::string_view name) const;
    bool truth() const;
    int whole(int least, int most) const;
    /// Zero or more, in seconds and bytes.
    double amount(Dimension of = dimension::none) const;
    double positiveAmount(Dimension of = dimension::none) const;

private:
    Field child(const Tree& tree) const;
    void requireMap() const;

    const Tree* tree_;
    const std::string* file_;
    const Tree* parent_ = nullptr;
};

/// Refuses a document whose `version` is above the `newest` that this release reads.
void checkFormatVersion(const Field& document, int newest);

} // namespace forerun
