// The plots of a PEPA model. They are made off the GUI thread.
#pragma once

#include "core/models/pepa/pepa_model.h"
#include "widgets/common/charts/plot_data.h"

#include <QCoreApplication>

namespace forerun {

enum class PepaMethod : std::uint8_t { Fluid, Simulation, Exact };

/// All throw `InputError`.
struct PepaScene {
    Q_DECLARE_TR_FUNCTIONS(forerun::PepaScene)

public:
    std::shared_ptr<const PepaModel> model;
    Scope values; ///< Those that differ from the text's.
    std::size_t component = 0;
    PepaMethod method = PepaMethod::Fluid;

    const pepa::Syntax& syntax() const { return model->syntax(); }
    pepa::System system(std::vector<std::string> without = {}) const;
    QString timeText(double time) const;
    /// What to know of the plot of its populations.
    QString noteOn(const pepa::System& system) const;

    PlotData populations(const pepa::System& system, double horizon,
                         const Progress& progress) const;
    /// The time until the goal, or without one the populations at `horizon`.
    PlotData sweep(const std::string& constant, double horizon, const Progress& progress) const;

private:
    PlotAxis timeAxis(const QString& title, double most) const;
};

} // namespace forerun
