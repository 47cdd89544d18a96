// What stands beside the plot: the what-if readout, the next measurement and the runner-up laws.
#pragma once

#include "widgets/models/fit/fit_subject.h"

#include <QScrollArea>

class QLabel;

namespace forerun {

class WhatIf;

class FitNotes : public QScrollArea {
    Q_OBJECT

public:
    FitNotes();

    WhatIf& whatIf() const { return *whatIf_; }
    /// `law` may be null, and must last until the next call.
    void setLaw(const scaling::Law* law, const Metric& metric);
    /// The runner-up that the user has chosen, or null.
    const scaling::Candidate* rival() const { return rival_; }
    /// Where to measure next; empty if nowhere would help.
    const Scope& suggestion() const { return suggestion_; }

signals:
    /// What the plot should mark has changed.
    void changed();
    void trialWanted();

private:
    scaling::Position target() const;
    void showSuggestion();
    void showRivals();

    const scaling::Law* law_ = nullptr;
    Metric metric_;
    const scaling::Candidate* rival_ = nullptr;
    Scope suggestion_;
    WhatIf* whatIf_;
    QLabel* next_;
    QLabel* rivalsHeading_;
    QLabel* rivals_;
};

} // namespace forerun
