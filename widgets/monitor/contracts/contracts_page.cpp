#include "widgets/monitor/contracts/contracts_page.h"

#include "core/base/files.h"
#include "widgets/common/charts/plot.h"
#include "widgets/common/charts/plot_export.h"
#include "widgets/common/charts/plot_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/empty_page.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/icons.h"
#include "widgets/common/manual_page.h"
#include "widgets/monitor/contracts/heat_strips.h"
#include "widgets/monitor/contracts/load_bar.h"
#include "widgets/monitor/contracts/playback_tools.h"
#include "widgets/monitor/contracts/stream_pane.h"
#include "widgets/monitor/trouble_list.h"

#include <QMenu>
#include <QSplitter>
#include <QToolButton>

namespace forerun {
namespace {

// It moves on only for a good reason, so that the charts do not jump with every dip.
bool deservesCharts(const StreamState& worst, const StreamState& current) {
    const StreamId& id = current.stream->id;
    return current.standing >= Standing::Ended ||
           (worst.standing == Standing::Violated && current.standing != Standing::Violated) ||
           (!id.rank && id.attempt == worst.stream->id.attempt);
}

} // namespace

ContractsPage::ContractsPage(Workspace& workspace)
    : workspace_(workspace), feed_(workspace), title_(headingLabel({}, 1.3)), advice_(mutedLabel()),
      note_(plainLabel()), strips_(new HeatStrips(playhead_)), pane_(new StreamPane(playhead_)),
      load_(new LoadBar(workspace)),
      violations_(new TroubleList(tr("Violations of contracts"), workspace.selection)),
      exports_(new QMenu(this)), exporting_(workspace.activity, tr("Exporting")) {
    setManualPage(*this, "live-contracts");
    addWidget(emptyPage(title_, advice_, new QHBoxLayout));
    addWidget(makeChartsPage());
    setFocusProxy(strips_);
    connect(&feed_, &StreamFeed::changed, this, &ContractsPage::takeContent);
    connect(&playhead_, &Playhead::changed, this, &ContractsPage::draw);
    connect(pane_, &StreamPane::choiceChanged, this, &ContractsPage::draw);
    connect(&workspace.selection, &Selection::changed, this, &ContractsPage::draw);
    connect(strips_, &HeatStrips::chosen, this, &ContractsPage::choose);
    connect(violations_, &TroubleList::violationChosen, this, &ContractsPage::goTo);
    connect(violations_, &TroubleList::violationActivated, this, &ContractsPage::timelineWanted);
    connect(&exporting_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { workspace_.document.report({error}); });
    showWhyEmpty();
}

QWidget* ContractsPage::makeChartsPage() {
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(strips_);
    splitter->addWidget(pane_);
    splitter->addWidget(violations_);
    splitter->setCollapsible(0, false);
    splitter->setSizes({2'100, 6'400, 1'500});

    noteBar_ = viewToolBar(tr("Note on the contracts"));
    note_->setAccessibleName(tr("Note"));
    note_->setIndent(6);
    note_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    note_->setWordWrap(true);
    noteBar_->addWidget(note_);
    endTrial_ =
        noteBar_->addAction(tr("Back to Its Own Rules"), this, [this] { feed_.tryRules({}); });

    auto* page = new QWidget;
    tightColumn(page, {makeToolBar(*page), noteBar_, load_, splitter})->setStretch(3, 1);
    return page;
}

QToolBar* ContractsPage::makeToolBar(QWidget& page) {
    QToolBar* bar = viewToolBar(tr("Contract tools"));
    new PlaybackTools(playhead_, *bar, page);
    bar->addSeparator();
    bar->addAction(tr("Terms and Rules…"), this, &ContractsPage::termsWanted);
    QAction* exporting = bar->addAction(icon("export"), tr("Export a Chart"));
    exporting->setMenu(exports_);
    static_cast<QToolButton*>(bar->widgetForAction(exporting))
        ->setPopupMode(QToolButton::InstantPopup);
    connect(exports_, &QMenu::aboutToShow, this, [this] {
        const auto [measured, output, scatter] = pane_->plots();
        exports_->clear();
        for (const QWidget* chart : std::array<QWidget*, 4>{strips_, measured, output, scatter}) {
            const QString name = chart->accessibleName();
            const auto ask = [this, name] { exportTo(name, askForPlotFile(this, name)); };
            exports_->addAction(tr("%1…").arg(name), this, ask)->setEnabled(chart->isVisible());
        }
    });
    return bar;
}

void ContractsPage::askToExport() {
    exports_->popup(mapToGlobal(rect().center()));
}

void ContractsPage::exportTo(const QString& chart, const QString& file) {
    if (file.isEmpty() || !content_) {
        return;
    }
    const auto plots = pane_->plots();
    const auto* plot = std::ranges::find(plots, chart, &QWidget::accessibleName);
    const QByteArray bytes = plot != plots.end() ? exportOf(**plot, file) : strips_->exported(file);
    exporting_.start([file, bytes](const Progress&) {
        writeFile(toPath(file), bytes.toStdString());
        return [] {};
    });
}

void ContractsPage::showEvent(QShowEvent* /*event*/) {
    feed_.setWanted(true);
    takeContent();
}

void ContractsPage::hideEvent(QHideEvent* /*event*/) {
    feed_.setWanted(false);
    awaited_.reset();
    if (playhead_.mode() == Playhead::Mode::Playing) {
        playhead_.toggle();
    }
}

void ContractsPage::takeContent() {
    const auto before = std::exchange(content_, feed_.problem() ? nullptr : feed_.content());
    if (!content_ || content_->set.streams.empty() || !isVisible()) {
        strips_->setScene({.window = playhead_.window()});
    }
    if (!content_ || content_->set.streams.empty()) {
        content_.reset();
        if (before) {
            current_.reset();
            isChosen_ = false;
            playhead_.reset();
        }
        showWhyEmpty();
        return;
    }
    const auto& [snapshot, set, localRanks, isTrial] = *content_;
    setCurrentIndex(1);
    violations_->showViolations(snapshot->run, set.violations, tr("the Gantt chart"));
    note_->setText(isTrial ? tr("The run is judged by the rules on trial.")
                           : tr("%L1 more attempts are left out. Select a task to see its own.")
                                 .arg(set.attemptsLeftOut));
    endTrial_->setVisible(isTrial);
    noteBar_->setVisible(isTrial || set.attemptsLeftOut > 0);
    playhead_.setEnd(set.now, snapshot->isRunning());
    if (playhead_.mode() == Playhead::Mode::Playing) {
        draw(); // The old content is about to go.
    }
    if (const auto awaited = std::exchange(awaited_, {})) {
        goTo(*awaited);
    }
}

void ContractsPage::showWhyEmpty() {
    if (const auto& problem = feed_.problem()) {
        title_->setText(tr("The samples of this run cannot be shown"));
        advice_->setText(sentencesOf(*problem));
    } else if (!feed_.content()) {
        title_->setText(tr("Reading the samples…"));
        advice_->clear();
    } else {
        title_->setText(tr("No task with a contract has started"));
        advice_->setText(
            tr("Each appears here as it starts, unless its terms say not to watch it."));
    }
    setCurrentIndex(0);
}

void ContractsPage::draw() {
    if (!content_ || !isVisible()) {
        return;
    }
    std::vector<StreamState> states = statesAt(content_->set, playhead_.time());
    const StreamState& current = currentAmong(states);
    current_ = current.stream->id;
    pane_->showStream(*content_, current);
    feed_.lookAt(*current.stream, playhead_.window());
    load_->offer(*content_, current_);
    strips_->setScene({content_->snapshot->run.plan.get(), std::move(states), current_,
                       playhead_.window(), playhead_.time(), content_->set.now});
}

// The selected task goes before all others, if it has a stream.
const StreamState& ContractsPage::currentAmong(const std::vector<StreamState>& states) {
    const auto task = workspace_.selection.taskIn(*content_->snapshot->graph);
    const auto isSelected = [&](const StreamState& state) {
        return state.stream->id.attempt.task == task;
    };
    const auto selected = std::ranges::find_if(states, isSelected);
    const StreamState& worst = selected != states.end() ? *selected : states.front();
    const auto current = std::ranges::find_if(
        states, [&](const StreamState& state) { return state.stream->id == current_; });
    if (current == states.end() || (isSelected(worst) && !isSelected(*current))) {
        isChosen_ = false;
        return worst;
    }
    return !isChosen_ && deservesCharts(worst, *current) ? worst : *current;
}

void ContractsPage::choose(const StreamId& id) {
    current_ = id;
    isChosen_ = true;
    if (const Stream* stream = content_->set.find(id)) {
        workspace_.selection.select(Selection::Type::Task,
                                    content_->snapshot->run.plan->tasks[id.attempt.task].name);
        if (stream->ended) {
            playhead_.reveal({stream->started, *stream->ended});
        }
    }
    draw();
}

void ContractsPage::goTo(const ViolationFacts& violation) {
    // What was read before the page was last hidden may not reach that far.
    if (!content_ || content_->set.now < violation.time) {
        awaited_ = violation;
        return;
    }
    if (playhead_.isMoving()) {
        playhead_.toggle();
    }
    if (violation.attempt) {
        const std::vector<int>& ranks = violation.breach.ranks;
        choose({*violation.attempt, ranks.empty() ? std::nullopt : std::optional(ranks.front())});
    }
    playhead_.reveal({violation.time, violation.recovered.value_or(playhead_.end())});
    playhead_.seek(violation.time);
}

} // namespace forerun
