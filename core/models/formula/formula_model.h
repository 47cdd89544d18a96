// The `formula` model kind: time, and optionally memory and output size, written by hand.
#pragma once

#include "core/prediction/model.h"
#include "core/workflow/time_law.h"

namespace forerun {

class FormulaModel final : public Model {
public:
    static constexpr std::string_view kindName = "formula";

    struct Laws {
        TimeLaw time;
        std::optional<double> spread;
        std::optional<Expression> memory;
        std::optional<Expression> outputSize;
    };

    explicit FormulaModel(Laws laws) : laws_(std::move(laws)) {}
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
    /// The formula that holds on an allocation, and what its value is divided by there.
    struct Choice {
        const Expression* formula = nullptr;
        double divisor = 1;
    };

    Choice timeOn(const Allocation& allocation) const;

    Laws laws_;
};

} // namespace forerun
