// The `symbolic` model kind: a program's flow of control with formulas for its demands, as its
// annotations give them, and how those have stood up to some runs.
#pragma once

#include "core/models/demand/tariff.h"
#include "core/models/symbolic/validation.h"

namespace forerun {

class SymbolicModel final : public Model {
public:
    static constexpr std::string_view kindName = "symbolic";

    /// The text of each annotated file, by the name that the outline's places have.
    using Sources = std::map<std::string, std::string>;

    SymbolicModel(demand::Outline outline, symbolic::Validation validation, Sources sources);
    static ModelPointer load(const Field& payload);

    const demand::Outline& outline() const { return outline_; }
    const symbolic::Validation& validation() const { return validation_; }
    const Sources& sources() const { return sources_; }

    std::string_view kind() const override { return kindName; }
    std::vector<std::string> parameters() const override;
    std::vector<std::string> machines() const override { return {}; }
    std::string summary() const override;
    Prediction predict(const Scope& arguments, const Allocation& allocation) const override;
    Scope sensitivities(const Scope& arguments, const Allocation& allocation) const override;
    Scope demands(const Scope& arguments, const Allocation& allocation) const override;
    std::optional<double> ranks(const Scope& arguments) const override;
    std::optional<Equations> equations(Readership readership) const override;
    std::vector<std::string> caveats() const override;
    Tree payload() const override;

private:
    /// Empty if it is known. Throws `InputError` if the formulas have no sound value.
    std::string whyTimeIsUnknown(const demand::Calculator::Figures& figures,
                                 const Scope& scope) const;

    demand::Outline outline_;
    symbolic::Validation validation_;
    Sources sources_;
    std::vector<std::size_t> mainLoops_;
    demand::Calculator calculator_;
    demand::ByAmount<bool> isClaimed_; ///< By any block.
    /// For each input, the least and the most of the runs.
    std::vector<std::pair<double, double>> checkedRanges_;
};

} // namespace forerun
