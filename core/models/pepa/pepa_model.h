// The `pepa` model kind: the time until a population of a PEPA model has finished.
#pragma once

#include "core/base/field.h"
#include "core/models/pepa/finish.h"
#include "core/prediction/model.h"

#include <mutex>

namespace forerun {

class PepaModel final : public Model {
public:
    static constexpr std::string_view kindName = "pepa";

    /// Throws `InputError`. `file` is what the text is called in messages. It solves nothing.
    PepaModel(std::string text, const std::string& file);
    static ModelPointer load(const Field& payload);

    const std::string& text() const { return text_; }
    const pepa::Syntax& syntax() const { return syntax_; }
    /// With the text's own constants.
    const pepa::System& system() const { return system_; }

    std::string_view kind() const override { return kindName; }
    std::vector<std::string> parameters() const override;
    std::vector<std::string> machines() const override { return {}; }
    std::string summary() const override;
    Prediction predict(const Scope& arguments, const Allocation& allocation) const override;
    Scope sensitivities(const Scope& arguments, const Allocation& allocation) const override;
    std::vector<std::string> caveats() const override;
    Tree payload() const override;

private:
    pepa::Finish finishAt(const Scope& inputs) const;
    Scope inputsOf(const Scope& arguments, const Allocation& allocation) const;

    std::string text_;
    pepa::Syntax syntax_;
    pepa::System system_;
    // A plan asks again for each cluster, which changes only the scale.
    mutable std::mutex mutex_;
    mutable std::map<std::vector<Scope::Entry>, pepa::Finish> solved_;
};

} // namespace forerun
