// The `layered` model kind: applications, subtasks, parallel templates and hardware, described
// apart. With several applications, it is the quickest of them.
#pragma once

#include "core/base/field.h"
#include "core/models/layered/evaluation.h"
#include "core/models/layered/language.h"

namespace forerun {

class LayeredModel final : public Model {
public:
    static constexpr std::string_view kindName = "layered";

    /// Throws `InputError`. `file` is what the main text is called in messages.
    LayeredModel(layered::Texts texts, const std::string& file,
                 const layered::Fetchers& fetchers = {});
    static ModelPointer load(const Field& payload);

    const layered::Texts& texts() const { return texts_; }
    const layered::Objects& objects() const { return objects_; }

    std::string_view kind() const override { return kindName; }
    std::vector<std::string> parameters() const override { return objects_.inputs; }
    std::vector<std::string> machines() const override { return objects_.hardware.names(); }
    std::string summary() const override;
    Prediction predict(const Scope& arguments, const Allocation& allocation) const override;
    Scope sensitivities(const Scope& arguments, const Allocation& allocation) const override;
    Scope demands(const Scope& arguments, const Allocation& allocation) const override;
    Tree payload() const override;

    /// The name of an application, and what it comes to.
    std::pair<std::string, layered::Outcome> quickest(const Scope& arguments,
                                                      const Allocation& allocation) const;

private:
    layered::Texts texts_;
    layered::Objects objects_;
};

} // namespace forerun
