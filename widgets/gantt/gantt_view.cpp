#include "widgets/gantt/gantt_view.h"

#include "core/base/files.h"
#include "core/formats/pictures/gantt_export.h"
#include "widgets/common/appearance.h"
#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/common/plot_file.h"
#include "widgets/common/run_facts.h"
#include "widgets/common/task_search.h"
#include "widgets/common/words.h"
#include "widgets/gantt/comparison.h"
#include "widgets/gantt/gantt_image.h"
#include "widgets/gantt/legend_bar.h"
#include "widgets/gantt/overview_strip.h"
#include "widgets/gantt/run_choice.h"

#include <QFileInfo>
#include <QMenu>
#include <QScrollBar>
#include <QToolButton>

namespace forerun {
namespace {

QLabel* captionLabel() {
    QLabel* label = headingLabel({});
    label->setContentsMargins(8, 3, 8, 3);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

std::string selectedKind(const Selection& selection) {
    return selection.type() == Selection::Type::Kind ? selection.name() : std::string();
}

std::string nameOfChart(const std::shared_ptr<const GanttChart>& chart) {
    return chart ? chart->graph->workflow->name : std::string();
}

double endOf(const std::shared_ptr<const GanttChart>& chart) {
    return chart ? chart->timeline.end : 0;
}

} // namespace

GanttView::GanttView(Workspace& workspace)
    : ForecastView(workspace, Needs::Plan), workspace_(workspace),
      search_(new TaskSearch(workspace, *this)), comparison_(new Comparison(workspace)),
      legend_(new LegendBar(workspace.selection, GanttCanvas::words())),
      first_{captionLabel(), new GanttCanvas(window_, workspace.selection)},
      runLegend_(new LegendBar(workspace.selection, GanttCanvas::words())),
      second_{captionLabel(), new GanttCanvas(window_, workspace.selection)},
      overview_(new OverviewStrip(window_)),
      exporting_(workspace.activity, tr("Exporting"), BackgroundJob::Stopping::Never) {
    tightColumn(content(), {makeToolBar(), legend_, first_.caption, first_.canvas, second_.caption,
                            runLegend_, second_.canvas, overview_});
    setFocusProxy(first_.canvas);
    second_.canvas->setAccessibleName(tr("Gantt chart of the second plan"));

    connect(first_.canvas->verticalScrollBar(), &QScrollBar::valueChanged,
            second_.canvas->verticalScrollBar(), &QScrollBar::setValue);
    // The comparison follows the forecaster, and signals after it whether it is on or not.
    connect(comparison_, &Comparison::changed, this, &GanttView::showCharts);
    connect(&workspace.runViewer, &RunViewer::changed, this, &GanttView::showCharts);
    connect(search_, &TaskSearch::changed, this, &GanttView::emphasise);
    connect(&workspace.selection, &Selection::changed, this, [this] {
        if (selectedKind(workspace_.selection) != emphasisedKind_) {
            emphasise();
        }
    });
    connect(&exporting_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { workspace_.document.report({error}); });
    showCharts();
}

QToolBar* GanttView::makeToolBar() {
    QToolBar* bar = viewToolBar(tr("Schedule tools"));
    addZoomActions(
        *bar, *this, [this](double factor) { zoom(factor); }, [this] { window_.showAll(); });
    addFoldMenu(*bar);
    bar->addSeparator();
    critical_ = addViewAction(*bar, *this, {}, tr("Critical Path"), {Qt::Key_C});
    critical_->setCheckable(true);
    connect(critical_, &QAction::toggled, this, &GanttView::emphasise);
    runChoiceAction_ = bar->addWidget(new RunChoice(workspace_));
    comparisonAction_ = bar->addWidget(comparison_);
    bar->addWidget(search_);
    connect(bar->addAction(icon(QStringLiteral("export")), tr("Export Chart…")),
            &QAction::triggered, this, &GanttView::askToExport);
    return bar;
}

void GanttView::addFoldMenu(QToolBar& bar) {
    auto* menu = new QMenu(this);
    const auto add = [&](const QString& text, Qt::Key key, Folding::Depth depth) {
        QAction* action = menu->addAction(text, key, this, [this, depth] {
            first_.canvas->foldTo(depth);
            second_.canvas->foldTo(depth);
        });
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        addAction(action);
    };
    add(tr("A Row for Each Cluster"), Qt::Key_1, Folding::Depth::Clusters);
    add(tr("A Row for Each Node"), Qt::Key_2, Folding::Depth::Nodes);
    add(tr("A Row for Each Core"), Qt::Key_3, Folding::Depth::Cores);
    QAction* rows = bar.addAction(icon(QStringLiteral("rows")), tr("Fold Rows"));
    rows->setMenu(menu);
    static_cast<QToolButton*>(bar.widgetForAction(rows))->setPopupMode(QToolButton::InstantPopup);
}

// Around the selected task if it is in view, so that it stays there.
void GanttView::zoom(double factor) {
    const Interval shown = window_.shown();
    double anchor = std::midpoint(shown.start, shown.end);
    if (const auto& chart = first_.canvas->chart()) {
        const auto task = workspace_.selection.taskIn(*chart->graph);
        if (task && !chart->barsOf[*task].empty()) {
            const Interval time = chart->barsOf[*task].back().time;
            const double middle = std::midpoint(time.start, time.end);
            anchor = middle >= shown.start && middle <= shown.end ? middle : anchor;
        }
    }
    window_.zoom(factor, anchor);
}

void GanttView::showCharts() {
    const auto& plan = workspace_.forecaster.forecast();
    const auto& run = workspace_.runViewer.run();
    const bool runBelow =
        run && plan && workspace_.runViewer.layout() == RunViewer::Layout::BelowPlan;
    const bool runAlone = run && !runBelow;
    const bool two = run ? runBelow : comparison_->isOn();
    const std::string shownBefore = nameOfChart(first_.canvas->chart());
    if (runAlone) {
        showRun(first_, run);
    } else {
        showPlan(first_, plan);
    }
    if (runBelow) {
        showRun(second_, run);
    } else {
        showPlan(second_, run ? nullptr : comparison_->forecast());
    }
    for (GanttCanvas* canvas : {first_.canvas, second_.canvas}) {
        canvas->setStripCount(two ? 1 : 3);
        // The same width keeps the two time axes in line.
        canvas->setVerticalScrollBarPolicy(two ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAsNeeded);
    }
    second_.canvas->setVisible(two);
    second_.caption->setVisible(two);
    first_.caption->setVisible(run || (plan && (two || !plan->plan.makespan())));
    const auto& first = first_.canvas->chart();
    legend_->setChart(first);
    runLegend_->setChart(runBelow ? run->chart : nullptr);
    runLegend_->setVisible(runBelow);
    overview_->setChart(first);
    window_.setEnd(std::max(endOf(first), endOf(second_.canvas->chart())));
    if (first && !shownBefore.empty() && nameOfChart(first) != shownBefore) {
        window_.showAll();
    }
    search_->searchIn(runAlone ? run->chart->graph : nullptr);
    offerTools();
    emphasise();
}

void GanttView::showPlan(Pane& pane, const std::shared_ptr<const Forecast>& forecast) {
    pane.forecast = forecast;
    pane.canvas->setChart(forecast ? forecast->chart : nullptr, [this, forecast](const Bar& bar) {
        return Facts(*forecast->workload, forecast.get(), palette()).brief(bar.task);
    });
    pane.caption->setText(forecast ? captionOf(*forecast) : comparison_->status());
}

void GanttView::showRun(Pane& pane, const std::shared_ptr<const RecordedRun>& run) {
    pane.forecast = nullptr;
    pane.canvas->setChart(run->chart, [this, run](const Bar& bar) {
        return RunFacts(*run, palette()).brief(bar.attempt);
    });
    const QString took =
        tr("Past run %1: %2").arg(qt(run->set->name), qt(formatDuration(endOf(run->chart))));
    pane.caption->setText(
        (QStringList{took} + RunFacts::countsOf(*run)).join(QStringLiteral(" · ")));
}

void GanttView::offerTools() {
    runChoiceAction_->setVisible(!workspace_.runViewer.runs().empty());
    comparisonAction_->setVisible(!workspace_.runViewer.run());
    critical_->setVisible(first_.forecast || !workspace_.runViewer.run());
}

QString GanttView::captionOf(const Forecast& forecast) const {
    const QString plan =
        tr("%1 on %2").arg(qt(forecast.plan.algorithm).toUpper(), qt(forecast.problem.pool().name));
    const auto makespan = forecast.plan.makespan();
    if (!makespan) {
        const std::size_t missing =
            forecast.plan.placements.size() - forecast.chart->timeline.attempts.size();
        return tr("%1: %Ln task(s) not shown, for want of a known time", nullptr,
                  static_cast<int>(missing))
            .arg(plan);
    }
    QString caption = tr("%1: %2").arg(plan, qt(formatDuration(*makespan)));
    const auto reference = first_.forecast ? first_.forecast->plan.makespan() : std::nullopt;
    if (&forecast == first_.forecast.get() || !reference || *reference == 0) {
        return caption;
    }
    const double change = (*makespan / *reference) - 1;
    if (change == 0) {
        return tr("%1, the same").arg(caption);
    }
    return (change > 0 ? tr("%1, %2 longer") : tr("%1, %2 shorter"))
        .arg(caption, qt(formatPercent(std::abs(change))));
}

void GanttView::emphasise() {
    emphasisedKind_ = selectedKind(workspace_.selection);
    for (const Pane* pane : {&first_, &second_}) {
        if (pane->canvas->chart()) {
            emphasiseIn(*pane);
        }
    }
}

void GanttView::emphasiseIn(const Pane& pane) {
    const TaskGraph& graph = *pane.canvas->chart()->graph;
    const auto kind = workspace_.selection.kindIn(graph);
    const bool searching = search_->isActive();
    const auto found = searching ? search_->matchesIn(graph) : IdVector<TaskId, bool>();
    const bool critical = pane.forecast && critical_->isChecked();
    const std::function<bool(TaskId)> matches = [&](TaskId task) {
        return (!searching || found[task]) &&
               (!critical || pane.forecast->analysis.onCriticalPath[task]) &&
               (!kind || graph.tasks[task].kind == kind);
    };
    pane.canvas->setEmphasis(searching || critical || kind ? matches : nullptr,
                             critical ? pane.forecast->criticalLanes() : nullptr);
}

void GanttView::askToExport() {
    if (!first_.canvas->chart()) {
        return;
    }
    if (const QString file = askForPlotFile(this, tr("Export Chart")); !file.isEmpty()) {
        exportTo(file);
    }
}

void GanttView::exportTo(const QString& file) {
    GanttPicture picture{
        .window = window_.shown(), .theme = chartThemeOf(palette()), .words = GanttCanvas::words()};
    for (const Pane* pane : {&first_, &second_}) {
        if (const auto& chart = pane->canvas->chart()) {
            const std::string workflow = pane->forecast ? nameOfChart(chart) + " · " : "";
            picture.panels.push_back(
                pane->canvas->panel(workflow + pane->caption->text().toStdString()));
        }
    }
    if (picture.panels.empty()) {
        return;
    }
    const QString ending = QFileInfo(file).suffix().toLower();
    const QImage image = ending == u"png" ? imageOf(picture) : QImage();
    exporting_.start([=](const Progress&) {
        const std::filesystem::path path = toPath(file);
        if (ending == u"png") {
            writeFile(path, toPng(image, path));
        } else {
            writeFile(path,
                      ending == u"csv" ? toCsv(*picture.panels.front().chart) : toSvg(picture));
        }
        return [] {};
    });
}

} // namespace forerun
