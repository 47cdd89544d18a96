// The `scaling` model kind: time, memory and output size as laws that were fitted to measurements.
#pragma once

#include "core/models/scaling/law.h"
#include "core/models/scaling/transfer.h"
#include "core/prediction/model.h"

namespace forerun {

class ScalingModel final : public Model {
public:
    static constexpr std::string_view kindName = "scaling";

    struct Laws {
        scaling::Law time;
        std::optional<scaling::Law> memory;
        std::optional<scaling::Law> outputSize;
        scaling::Transfer transfer;
    };

    explicit ScalingModel(Laws laws);
    static ModelPointer load(const Field& payload);

    const Laws& laws() const { return laws_; }

    std::string_view kind() const override { return kindName; }
    std::vector<std::string> parameters() const override;
    std::vector<std::string> machines() const override;
    std::string summary() const override;
    Prediction predict(const Scope& arguments, const Allocation& allocation) const override;
    Scope sensitivities(const Scope& arguments, const Allocation& allocation) const override;
    std::optional<Equations> equations(Readership readership) const override;
    Tree payload() const override;

private:
    /// `scope` includes the cores and nodes.
    std::optional<scaling::Estimate> timeAt(const Scope& scope, const Allocation& allocation) const;

    Laws laws_;
    std::string basis_;
};

} // namespace forerun
