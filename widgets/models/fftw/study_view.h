// What a study of FFTW found: a row for each size, and the plans of the selected one.
#pragma once

#include "core/fftw/study.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace forerun {

class Plot;
class TextTableModel;

class FftwStudyView : public QWidget {
    Q_OBJECT

public:
    FftwStudyView();

    void setTransforms(std::vector<fftw::PlannedTransform> transforms);

private:
    /// Null if there is none.
    const fftw::PlannedTransform* selected() const;
    void showPlot();
    void showPlan();

    std::vector<fftw::PlannedTransform> transforms_;
    TextTableModel* rows_;
    QTableView* table_;
    Plot* plot_;
    QLabel* empty_;
    QLabel* plan_;
};

} // namespace forerun
