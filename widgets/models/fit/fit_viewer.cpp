#include "widgets/models/fit/fit_viewer.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/pictures/fit_csv.h"
#include "core/models/scaling/formula.h"
#include "widgets/common/charts/plot.h"
#include "widgets/common/charts/plot_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/models/fit/fit_controls.h"
#include "widgets/models/fit/fit_notes.h"
#include "widgets/models/fit/fit_words.h"
#include "widgets/models/fit/what_if.h"

#include <QFileInfo>
#include <QSplitter>

namespace forerun {

FitViewer::FitViewer(Workspace& workspace)
    : workspace_(workspace), controls_(new FitControls(*this)), formula_(new QLabel),
      basis_(mutedLabel()), plot_(new Plot), point_(mutedLabel()), notes_(new FitNotes) {
    QFont larger = font();
    larger.setPointSizeF(1.2 * larger.pointSizeF());
    formula_->setFont(larger);
    formula_->setTextFormat(Qt::RichText);
    formula_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    formula_->setAccessibleName(tr("Formula"));
    basis_->setAccessibleName(tr("Basis"));
    plot_->setAccessibleName(tr("Fit"));
    point_->setAccessibleName(tr("Record"));
    for (QLabel* label : {formula_, basis_, point_}) {
        label->setContentsMargins(10, 2, 6, 1);
        label->setWordWrap(label != point_);
        label->setMinimumWidth(1);
    }
    auto* sheet = new QWidget;
    sheet->setBackgroundRole(QPalette::Base);
    sheet->setAutoFillBackground(true);
    tightColumn(sheet, {formula_, basis_, plot_, point_})->setStretchFactor(plot_, 1);
    auto* halves = new QSplitter;
    halves->addWidget(sheet);
    halves->addWidget(notes_);
    halves->setStretchFactor(0, 1);
    halves->setCollapsible(0, false);
    halves->setSizes({560, 275});
    tightColumn(this, {controls_, halves})->setStretchFactor(halves, 1);
    addCommands();

    connect(controls_, &FitControls::changed, this, [this] {
        plot_->reset();
        showMetric();
    });
    connect(notes_, &FitNotes::changed, this, &FitViewer::draw);
    connect(notes_, &FitNotes::trialWanted, this,
            [this] { emit trialWanted(notes_->suggestion()); });
    connect(plot_, &Plot::currentPointChanged, this, &FitViewer::showCurrentPoint);
    connect(plot_, &Plot::pointChosen, this, [this](std::size_t id) {
        emit edited();
        workspace_.fitter.toggleExcluded(controls_->metric().observations.all[id].record->key);
    });
}

void FitViewer::addCommands() {
    connect(addViewAction(*controls_, *this, "zoom-fit", tr("Show All"), {Qt::Key_0}),
            &QAction::triggered, plot_, &Plot::showAll);
    connect(addViewAction(*controls_, *this, "export", tr("Export"), {Qt::CTRL | Qt::Key_E}),
            &QAction::triggered, this, &FitViewer::askToExport);
    matches_ = controls_->addAction(tr("Match Records…"), this, &FitViewer::matchesWanted);
    includeAll_ = controls_->addAction(tr("Include All"), this,
                                       [this] { workspace_.fitter.includeAgain(excludedKeys()); });
    includeAll_->setToolTip(tr("Bring back the excluded records"));
    useFit_ = controls_->addAction(tr("Use This Fit"), this,
                                   [this] { workspace_.fitter.useFit(subject_.name); });
    for (const QAction* action : {includeAll_, useFit_}) {
        connect(action, &QAction::triggered, this, &FitViewer::edited);
    }
    useFit_->setToolTip(tr("Plan with this fit instead of the times that the kind has now"));
}

void FitViewer::setSubject(FitSubject subject) {
    const bool isSame = subject_.fit && subject.name == subject_.name;
    if (!isSame) {
        plot_->reset();
    }
    std::swap(subject_, subject); // The parts point into the old fit until they have the new one.
    controls_->setFit(subject_.fit, isSame);
    notes_->whatIf().setSubject(subject_, fitOptionsOf(workspace_.document.project()).machines,
                                isSame);
    matches_->setVisible(workspace_.fitter.study() &&
                         workspace_.document.project().workflows.active());
    useFit_->setVisible(subject_.isUnused);
    includeAll_->setVisible(!excludedKeys().empty());
    showMetric();
}

std::vector<std::string> FitViewer::excludedKeys() const {
    const std::set<std::string>& excluded = workspace_.document.project().corrections->excluded;
    std::vector<std::string> keys;
    for (const Record* record : subject_.fit->group.records) {
        if (excluded.contains(record->key)) {
            keys.push_back(record->key);
        }
    }
    return keys;
}

void FitViewer::showMetric() {
    const auto& [observations, law] = controls_->metric();
    notes_->setLaw(law ? &*law : nullptr, observations.metric);
    if (law) {
        const std::string& home = subject_.fit->transfer.home.name;
        QString basis = tr("From %1").arg(qt(basisOf(*law)));
        if (!home.empty() && observations.metric.dependsOnMachine()) {
            basis = tr("%1, on %2").arg(basis, qt(shortened(home, 40)));
        }
        formula_->setText(FitWords::typeset(*law, observations.metric));
        basis_->setText(subject_.isUnused ? tr("%1. The plan does not use it.").arg(basis) : basis);
    } else {
        formula_->setText(tr("No law"));
        basis_->setText(tr("No run counts: each has failed or is excluded."));
    }
    draw();
}

void FitViewer::draw() {
    const MetricFit& fit = controls_->metric();
    FitViewpoint viewpoint = controls_->viewpoint();
    viewpoint.asked = notes_->whatIf().values();
    viewpoint.rival = notes_->rival();
    PlotData picture = pictureOf(fit, viewpoint, subject_.tasks);
    picture.title = qt(shortened(subject_.name, 40) +
                       (fit.law ? ": " + shortened(formulaOf(*fit.law), 100) : ""));
    plot_->setData(std::move(picture));
}

void FitViewer::showCurrentPoint() {
    const Observations& observations = controls_->metric().observations;
    const auto id = plot_->currentPoint();
    const QString record = id ? FitWords::describe(observations.all[*id], observations) : QString();
    const QString hint =
        observations.all.empty()
            ? tr("This model came without its records.")
            : tr("Click a point to exclude it or bring it back, or use the arrows and Space.");
    point_->setText(id ? record : hint);
    plot_->setToolTip(id ? plainToolTip(record) : QString());
    plot_->setAccessibleDescription(point_->text());
}

void FitViewer::askToExport() {
    if (const QString file = askForPlotFile(this, tr("Export Fit")); !file.isEmpty()) {
        exportTo(file);
    }
}

void FitViewer::exportTo(const QString& file) {
    const QString ending = QFileInfo(file).suffix().toLower();
    const MetricFit* fit = &controls_->metric();
    std::string content;
    if (ending == u"csv") {
        content =
            fit->observations.all.empty() ? curveCsv(plot_->shown()) : toCsv(std::span(&fit, 1));
    } else {
        content = (ending == u"png" ? plot_->toPng() : plot_->toSvg()).toStdString();
    }
    try {
        writeFile(toPath(file), content);
    } catch (const InputError& error) {
        workspace_.document.report({error.diagnostic()});
    }
}

} // namespace forerun
