// Predicted against measured time for each FFTW plan that was timed.
#pragma once

#include "core/fftw/study.h"
#include "widgets/common/charts/plot_data.h"

#include <QCoreApplication>

namespace forerun {

class FftwPicture {
    Q_DECLARE_TR_FUNCTIONS(forerun::FftwPicture)

public:
    /// A point's id is its candidate's index. There must be candidates.
    static PlotData of(const fftw::PlannedTransform& transform);
};

} // namespace forerun
