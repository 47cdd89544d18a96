#include "widgets/models/fit/fit_notes.h"

#include "core/models/scaling/next_measurement.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/models/fit/fit_words.h"
#include "widgets/models/fit/what_if.h"

#include <QPushButton>

#include <algorithm>

namespace forerun {

FitNotes::FitNotes()
    : whatIf_(new WhatIf), next_(plainLabel()), rivalsHeading_(headingLabel(tr("Likeliest laws"))),
      rivals_(new QLabel) {
    auto* measure = new QPushButton(tr("Measure…"));
    measure->setAccessibleName(tr("Measure"));
    next_->setAccessibleName(tr("Next measurement"));
    next_->setWordWrap(true);
    rivals_->setAccessibleName(rivalsHeading_->text());
    rivals_->setTextFormat(Qt::RichText);
    rivals_->setWordWrap(true);
    rivals_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    rivals_->setToolTip(tr("Click a law to draw it"));

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(10, 6, 8, 6);
    column->setSpacing(4);
    column->addWidget(headingLabel(tr("What if")));
    column->addWidget(whatIf_);
    column->addSpacing(6);
    auto* heading = new QHBoxLayout;
    heading->addWidget(headingLabel(tr("Measure next")), 1);
    heading->addWidget(measure);
    column->addLayout(heading);
    column->addWidget(next_);
    column->addSpacing(6);
    column->addWidget(rivalsHeading_);
    column->addWidget(rivals_);
    column->addStretch();
    for (QWidget* part : std::initializer_list<QWidget*>{whatIf_, next_, rivals_}) {
        part->setMinimumWidth(1); // A long name must not push the rest out of sight.
    }
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(measure, &QPushButton::clicked, this, &FitNotes::trialWanted);
    connect(whatIf_, &WhatIf::changed, this, [this] {
        showSuggestion();
        showRivals();
        emit changed();
    });
    connect(rivals_, &QLabel::linkActivated, this, [this](const QString& link) {
        const scaling::Candidate* chosen = &law_->regimeAt(target()).candidates[link.toUInt()];
        rival_ = chosen == rival_ ? nullptr : chosen;
        showRivals();
        emit changed();
    });
}

void FitNotes::setLaw(const scaling::Law* law, const Metric& metric) {
    rival_ = law == law_ ? rival_ : nullptr;
    law_ = law;
    metric_ = metric;
    whatIf_->setPlotted(metric.name);
    showSuggestion();
    showRivals();
}

scaling::Position FitNotes::target() const {
    return law_->positionOf(whatIf_->values()).value_or(usualTarget(*law_));
}

void FitNotes::showSuggestion() {
    suggestion_ = {};
    if (law_ == nullptr || law_->parameters().empty()) {
        next_->setText(tr("Runs at several sizes would show how it grows."));
    } else if (const auto next = nextMeasurement(*law_, target())) {
        suggestion_ = law_->scopeOf(next->at);
        next_->setText(tr("A run at %1 (about %2) would narrow this range by %3.")
                           .arg(FitWords::placeOf(*law_, next->at), qt(metric_.format(next->value)),
                                qt(formatPercent(next->narrowing))));
    } else {
        next_->setText(tr("This range is mostly noise, which more runs will not remove."));
    }
}

void FitNotes::showRivals() {
    constexpr std::size_t mostListed = 5;
    const bool hasRivals = law_ != nullptr && !law_->parameters().empty();
    rivalsHeading_->setVisible(hasRivals);
    rivals_->setVisible(hasRivals);
    if (!hasRivals) {
        return;
    }
    const std::vector<scaling::Candidate>& all = law_->regimeAt(target()).candidates;
    QString rows;
    for (std::size_t i = 0; i < std::min(all.size(), mostListed); ++i) {
        rows +=
            QStringLiteral("<tr><td align='right'>%1&nbsp;&nbsp;</td><td><a href='%2' "
                           "style='text-decoration:none; font-weight:%3'>%4</a></td></tr>")
                .arg(qt(formatPercent(all[i].probability)), QString::number(i),
                     &all[i] == rival_ ? "bold" : "normal", FitWords::typeset(all[i], law_->axes));
    }
    rivals_->setText("<table cellspacing='0' cellpadding='1'>" + rows + "</table>");
}

} // namespace forerun
