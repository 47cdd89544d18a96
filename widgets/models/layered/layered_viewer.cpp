#include "widgets/models/layered/layered_viewer.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/pace/pace_reader.h"
#include "core/formats/pace/rank_trace.h"
#include "core/project/storage/store.h"
#include "widgets/common/charts/plot.h"
#include "widgets/common/charts/plot_file.h"
#include "widgets/common/code_editor.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/gantt/gantt_canvas.h"
#include "widgets/common/gantt/legend_bar.h"
#include "widgets/common/manual_page.h"
#include "widgets/document/workspace.h"
#include "widgets/models/layered/layer_diagram.h"
#include "widgets/models/text_edits.h"
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace forerun {
namespace {

enum LayeredPage { LayersPage, TracePage, SplitPage, SpeedUpPage, ChoicesPage };

} // namespace

struct LayeredViewer::Wish {
    std::shared_ptr<const LayeredModel> model;
    std::vector<layered::Target> targets;
    std::size_t target = 0;
    int ranks = 1;
    std::optional<std::size_t> way;
    Scope point;
    std::vector<ParameterSliders::Parameter> inputs;
    std::size_t along = 0;
    int page = 0;
};

struct LayeredViewer::Findings {
    QString headline;
    QString advice;
    std::shared_ptr<const layered::Outcome> outcome;
    std::shared_ptr<const GanttChart> chart;
    int page = 0;
    PlotData plot;
    std::optional<int> possibleRanks; ///< On the same machine, if it cannot run on those asked for.
};

LayeredViewer::LayeredViewer(Workspace& workspace)
    : workspace_(workspace), sliders_(new ParameterSliders), way_(new QComboBox),
      machine_(new QComboBox), ranks_(new QComboBox), axis_(new QComboBox),
      headline_(headingLabel({})), advice_(mutedLabel()), pages_(new QTabWidget),
      diagram_(new LayerDiagram),
      editor_(new CodeEditor(
          tr("Model text"),
          QStringLiteral(
              "application|subtask|template|hardware|input|let|include|swap|run|with|use|repeat|if|"
              "else|require|for|to|from|compute|send|receive|"
              "loop|block|model|time|flops|loads|stores|memory|messages|message_bytes|cpu|network"),
          QStringLiteral("#.*"))),
      legend_(new LegendBar(barSelection_, GanttCanvas::words())),
      chart_(new GanttCanvas(window_, barSelection_)),
      evaluating_(workspace.activity, tr("Evaluating")),
      exporting_(workspace.activity, tr("Exporting")) {
    setManualPage(*this, "layered");
    headline_->setAccessibleName(tr("Prediction"));
    advice_->setAccessibleName(tr("Best choice"));
    auto* top = new QWidget;
    tightColumn(top, {sliders_, makeChoices(), headline_, advice_})->setContentsMargins(8, 6, 8, 4);
    top->layout()->setSpacing(4);
    headline_->setWordWrap(true);
    advice_->setWordWrap(true);
    makePages();
    tightColumn(this, {top, pages_})->setStretch(1, 1);
    connect(sliders_, &ParameterSliders::changed, this, &LayeredViewer::refresh);
    connect(&evaluating_, &BackgroundJob::failed, this, [this](const Diagnostic& error) {
        headline_->setText(sentencesOf(error));
        advice_->clear();
        editor_->showFault(error, !model_->texts().included.contains(error.location.file) &&
                                      error.location.file != layered::standardFile);
    });
    connect(&exporting_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { workspace_.document.report({error}); });
}

QWidget* LayeredViewer::makeChoices() {
    auto* choices = new QWidget;
    auto* row = new QHBoxLayout(choices);
    row->setContentsMargins({});
    auto* save = new QPushButton(tr("Export Trace…"));
    for (QWidget* part : std::initializer_list<QWidget*>{way_, plainLabel(tr("on")), machine_,
                                                         plainLabel(tr("with ranks:")), ranks_}) {
        row->addWidget(part);
    }
    row->addStretch();
    row->addWidget(save);
    for (const auto& [box, name] : {std::pair(way_, tr("Implementation")),
                                    {machine_, tr("Machine")},
                                    {ranks_, tr("Ranks")},
                                    {axis_, tr("Parameter along the axis")}}) {
        box->setAccessibleName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this, [this] {
            hasChosen_ = true;
            offerTargets();
            std::ranges::for_each(plots_, &Plot::reset);
            refresh();
        });
    }
    connect(save, &QPushButton::clicked, this, [this] {
        exportTrace(QFileDialog::getSaveFileName(this, tr("Export Trace"),
                                                 QStringLiteral("trace.json"),
                                                 tr("Traces for Chrome and Perfetto (*.json)")));
    });
    return choices;
}

void LayeredViewer::makePages() {
    pages_->setAccessibleName(tr("Pictures"));
    pages_->setDocumentMode(true);
    pages_->addTab(splitterOf(Qt::Horizontal, {{diagram_, 2}, {editor_, 3}}), tr("Layers"));
    auto* trace = new QWidget;
    chart_->setAccessibleName(tr("Predicted trace"));

    tightColumn(trace, {legend_, chart_})->setStretch(1, 1);
    pages_->addTab(trace, tr("Trace"));
    for (std::size_t page = 0;
         const QString& title : {tr("Time Split"), tr("Speed-up"), tr("Choices")}) {
        Plot* plot = plots_.at(page++) = exportablePlot(title);
        pages_->addTab(plot, title);
    }
    pages_->setCornerWidget(axis_);
    connect(pages_, &QTabWidget::currentChanged, this, &LayeredViewer::refresh);
    connect(diagram_, &LayerDiagram::chosen, this, &LayeredViewer::showFile);
    connect(editor_, &CodeEditor::edited, this, &LayeredViewer::adoptText);
}

void LayeredViewer::setModel(const ModelPointer& model, const Scope& values) {
    if (const auto before =
            std::exchange(model_, std::static_pointer_cast<const LayeredModel>(model));
        before != model_ || values != valuesOfTask_) {
        const layered::Objects& objects = model_->objects();
        if (std::exchange(valuesOfTask_, values) != values || !before ||
            before->objects().inputs != objects.inputs ||
            before->objects().typical != objects.typical) {
            hasChosen_ = false;
            offerParameters(values);
        }
        QStringList ways{tr("The quickest")};
        std::ranges::transform(objects.applications.names(), std::back_inserter(ways), qt);
        refill(*way_, ways);
        diagram_->showObjects(objects);
        editor_->setText(qt(model_->texts().main));
    }
    offerTargets();
    refresh();
}

void LayeredViewer::offerParameters(const Scope& values) {
    constexpr double reach = 100;
    std::vector<ParameterSliders::Parameter> parameters;
    QStringList axes;
    for (const std::string& name : model_->objects().inputs) {
        const double value =
            values.find(name).value_or(model_->objects().typical.find(name).value_or(reach));
        const double middle = value > 0 ? value : 1;
        parameters.push_back(
            {name,
             {middle == std::floor(middle) ? std::ceil(middle / reach) : middle / reach,
              middle * reach},
             value});
        axes += tr("Against %1").arg(qt(shortened(name, 20)));
    }
    sliders_->offer(std::move(parameters));
    refill(*axis_, axes);
    pages_->setTabEnabled(ChoicesPage, !axes.isEmpty());
}

// The model's own hardware comes first.
void LayeredViewer::offerTargets() {
    const layered::Objects& objects = model_->objects();
    targets_ = objects.hardware.entries.empty() ? std::vector<layered::Target>()
                                                : layered::targetsOf(objects);
    std::ranges::copy(layered::targetsOf(workspace_.document.project().pool()),
                      std::back_inserter(targets_));
    targets_.resize(std::max<std::size_t>(targets_.size(), 1));
    QStringList names;
    for (const layered::Target& target : targets_) {
        names += qt(shortened(target.machine.name, 24));
    }
    refill(*machine_, names);
    QStringList counts;
    for (const int count : targets_[machine_->currentIndex()].rankCounts()) {
        counts += QString::number(count);
    }
    refill(*ranks_, counts, static_cast<int>(std::min<qsizetype>(7, counts.size() - 1)));
}

// Only the model's own text can be edited here.
void LayeredViewer::showFile(const Location& place) {
    const layered::Texts& texts = model_->texts();
    const bool isStandard = place.file == layered::standardFile;
    const auto included = texts.included.find(place.file);
    editor_->setText(qt(isStandard                         ? layered::standardTemplates()
                        : included != texts.included.end() ? included->second
                                                           : texts.main),
                     isStandard || included != texts.included.end());
    editor_->showLine(place.line);
}

void LayeredViewer::adoptText() {
    layered::Texts texts = model_->texts();
    editor_->showFault({});
    if (std::exchange(texts.main, editor_->text().toStdString()) != texts.main) {
        adoptEditedText(
            workspace_, *editor_, model_, [&](const StoredModel& stored, const std::string& file) {
                return std::make_shared<LayeredModel>(
                    texts, file, fetchersFrom(std::filesystem::path(stored.origin).parent_path()));
            });
    }
}

void LayeredViewer::refresh() {
    axis_->setVisible(pages_->currentIndex() == ChoicesPage);
    if (!model_) {
        return;
    }
    const Wish wish{model_,
                    targets_,
                    static_cast<std::size_t>(machine_->currentIndex()),
                    ranks_->currentText().toInt(),
                    way_->currentIndex() > 0 ? std::optional<std::size_t>(way_->currentIndex() - 1)
                                             : std::nullopt,
                    sliders_->point(),
                    sliders_->parameters(),
                    static_cast<std::size_t>(std::max(0, axis_->currentIndex())),
                    pages_->currentIndex()};
    evaluating_.start([this, wish](const Progress& progress) {
        return [this, findings = find(wish, progress)] { present(findings); };
    });
}

LayeredViewer::Findings LayeredViewer::find(const Wish& wish, const Progress& progress) {
    constexpr int mostSteeredRanks = 1024;
    const layered::Objects& objects = wish.model->objects();
    const layered::Target& target = wish.targets[wish.target];
    const Allocation allocation = target.allocationOf(wish.ranks);
    const std::string name = wish.way ? objects.applications.entries[*wish.way].first
                                      : wish.model->quickest(wish.point, allocation).first;
    const layered::Application& application = *objects.applications.find(name);
    Findings found{.outcome = std::make_shared<const layered::Outcome>(layered::evaluate(
                       objects, application, wish.point, layered::settingFor(objects, allocation),
                       mostTracedSpans / 10, progress)),
                   .page = wish.page};
    const layered::Outcome& outcome = *found.outcome;
    const auto shareOf = [&](std::size_t activity) {
        return qt(
            formatPercent(outcome.seconds > 0 ? outcome.split[activity] / outcome.seconds : 0));
    };
    found.headline = !outcome.whyNot.empty()
                         ? tr("The time is unknown: %1.").arg(qt(outcome.whyNot))
                         : tr("%1 takes %2: %3 computing, %4 communicating, %5 waiting")
                               .arg(qt(name), qt(formatDuration(outcome.seconds)), shareOf(0),
                                    shareOf(1), shareOf(2));
    if (const auto scenarios =
            layered::steer(objects, wish.point, wish.targets, mostSteeredRanks, progress);
        !scenarios.empty()) {
        const layered::Scenario& best = scenarios.front();
        found.advice =
            tr("The quickest of all is %1 on %Ln rank(s) of %2, in %3.", nullptr, best.ranks)
                .arg(qt(objects.applications.entries[best.application].first),
                     qt(wish.targets[best.target].machine.name), qt(formatDuration(best.seconds)));
        const auto here = std::ranges::find(scenarios, wish.target, &layered::Scenario::target);
        if (!outcome.whyNot.empty() && here != scenarios.end()) {
            found.possibleRanks = here->ranks;
        }
    }
    const LayeredScene scene{objects, target, wish.point, wish.ranks, progress};
    if (wish.page == TracePage) {
        found.chart = chartOf(outcome, wish.ranks);
    } else if (wish.page != LayersPage) {
        found.plot = wish.page == SplitPage     ? scene.timeSplit(application)
                     : wish.page == SpeedUpPage ? scene.speedUp()
                                                : scene.choices(wish.inputs, wish.along);
    }
    return found;
}

void LayeredViewer::present(const Findings& findings) {
    // The count that it starts with is only a guess, and must not leave every page empty.
    if (const QString possible = QString::number(findings.possibleRanks.value_or(0));
        !hasChosen_ && possible != ranks_->currentText() && ranks_->findText(possible) >= 0) {
        ranks_->setCurrentText(possible);
        refresh();
        return;
    }
    outcome_ = findings.outcome;
    headline_->setText(findings.headline);
    advice_->setText(findings.advice);
    if (findings.page >= SplitPage) {
        plots_.at(findings.page - SplitPage)->setData(findings.plot);
    } else if (findings.chart) {
        window_.setEnd(findings.chart->timeline.end);
        // A few passes show the pattern, where hundreds would be a blur.
        constexpr std::size_t spansOfRankOnShow = 40;
        const std::size_t shown = spansOfRankOnShow * ranks_->currentText().toUInt();
        window_.show(shown < outcome_->spans.size() ? Interval{0, outcome_->spans[shown].end}
                                                    : window_.whole());
        legend_->setChart(findings.chart);
        chart_->setChart(findings.chart, [outcome = outcome_](const Bar& bar) {
            const layered::Span& span = outcome->spans[bar.attempt];
            return plainToolTip(tr("%1, %2 for %3")
                                    .arg(qt(outcome->phases[span.phase].name),
                                         qt(nameOf(span.activity)),
                                         qt(formatDuration(span.end - span.start))));
        });
        chart_->setStripCount(0);
    }
}

void LayeredViewer::exportTrace(const QString& file) {
    if (outcome_ && !file.isEmpty()) {
        exporting_.start(
            [outcome = outcome_, path = toPath(file), title = model_->summary()](const Progress&) {
                requireNoProjectAt(path);
                writeFile(path, toChromeTrace(*outcome, title));
                return [] {};
            });
    }
}

} // namespace forerun
