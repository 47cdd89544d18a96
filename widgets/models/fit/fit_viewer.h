// One fit in full: its formula, its plot, and what follows from it.
#pragma once

#include "widgets/document/workspace.h"
#include "widgets/models/fit/fit_subject.h"

#include <QWidget>

class QLabel;

namespace forerun {

class FitControls;
class FitNotes;
class Plot;

class FitViewer : public QWidget {
    Q_OBJECT

public:
    explicit FitViewer(Workspace& workspace);

    /// The subject must have a fit with a metric.
    void setSubject(FitSubject subject);
    /// As PNG, SVG or CSV, by the file's ending. A failure goes to the document's problems.
    void exportTo(const QString& file);

signals:
    /// `values` is empty if there is nothing to suggest.
    void trialWanted(const forerun::Scope& values);
    void matchesWanted();
    /// The user is changing the records that the fit rests on.
    void edited();

private:
    void addCommands();
    void showMetric();
    void draw();
    void showCurrentPoint();
    std::vector<std::string> excludedKeys() const;
    void askToExport();

    Workspace& workspace_;
    FitSubject subject_;
    FitControls* controls_;
    QLabel* formula_;
    QLabel* basis_;
    Plot* plot_;
    QLabel* point_;
    FitNotes* notes_;
    QAction* matches_ = nullptr;
    QAction* useFit_ = nullptr;
    QAction* includeAll_ = nullptr;
};

} // namespace forerun
