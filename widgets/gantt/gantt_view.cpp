#include "widgets/gantt/gantt_view.h"

#include "core/base/files.h"
#include "core/formats/pictures/gantt_export.h"
#include "widgets/common/appearance.h"
#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/common/task_search.h"
#include "widgets/common/words.h"
#include "widgets/gantt/comparison.h"
#include "widgets/gantt/gantt_image.h"
#include "widgets/gantt/legend_bar.h"
#include "widgets/gantt/overview_strip.h"

#include <QFileDialog>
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

} // namespace

GanttView::GanttView(Workspace& workspace)
    : ForecastView(workspace, Needs::Plan), workspace_(workspace),
      search_(new TaskSearch(workspace, *this)), comparison_(new Comparison(workspace)),
      legend_(new LegendBar(workspace.selection, GanttCanvas::words())),
      firstCaption_(captionLabel()), first_(new GanttCanvas(window_, workspace.selection)),
      secondCaption_(captionLabel()), second_(new GanttCanvas(window_, workspace.selection)),
      overview_(new OverviewStrip(window_)),
      exporting_(workspace.activity, tr("Exporting"), BackgroundJob::Stopping::Never) {
    tightColumn(content(), {makeToolBar(), legend_, firstCaption_, first_, secondCaption_, second_,
                            overview_});
    setFocusProxy(first_);
    second_->setAccessibleName(tr("Gantt chart of the second plan"));

    connect(first_->verticalScrollBar(), &QScrollBar::valueChanged, second_->verticalScrollBar(),
            &QScrollBar::setValue);
    // The comparison follows the forecaster, and signals after it whether it is on or not.
    connect(comparison_, &Comparison::changed, this, &GanttView::showForecasts);
    connect(search_, &TaskSearch::changed, this, &GanttView::emphasise);
    connect(&workspace.selection, &Selection::changed, this, [this] {
        if (first_->forecast() &&
            workspace_.selection.kindIn(*first_->forecast()->chart->graph) != emphasisedKind_) {
            emphasise();
        }
    });
    connect(&exporting_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { workspace_.document.report({error}); });
    showForecasts();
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
    bar->addWidget(comparison_);
    bar->addWidget(search_);
    connect(bar->addAction(icon(QStringLiteral("export")), tr("Export Chart…")),
            &QAction::triggered, this, &GanttView::askToExport);
    return bar;
}

void GanttView::addFoldMenu(QToolBar& bar) {
    auto* menu = new QMenu(this);
    const auto add = [&](const QString& text, Qt::Key key, Folding::Depth depth) {
        QAction* action = menu->addAction(text, key, this, [this, depth] {
            first_->foldTo(depth);
            second_->foldTo(depth);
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
    if (const auto& forecast = first_->forecast()) {
        const auto task = workspace_.selection.taskIn(*forecast->chart->graph);
        if (task && forecast->plan.placements[*task]) {
            const Interval time = forecast->plan.placements[*task]->time;
            const double middle = std::midpoint(time.start, time.end);
            anchor = middle >= shown.start && middle <= shown.end ? middle : anchor;
        }
    }
    window_.zoom(factor, anchor);
}

void GanttView::showForecasts() {
    const auto& first = workspace_.forecaster.forecast();
    const auto& second = comparison_->forecast();
    const bool comparing = comparison_->isOn();
    const bool otherWorkflow =
        first && first_->forecast() &&
        first->chart->graph->workflow->name != first_->forecast()->chart->graph->workflow->name;
    first_->setForecast(first);
    second_->setForecast(second);
    for (GanttCanvas* canvas : {first_, second_}) {
        canvas->setStripCount(comparing ? 1 : 3);
        // The same width keeps the two time axes in line.
        canvas->setVerticalScrollBarPolicy(comparing ? Qt::ScrollBarAlwaysOn
                                                     : Qt::ScrollBarAsNeeded);
    }
    second_->setVisible(comparing);
    secondCaption_->setVisible(comparing);
    secondCaption_->setText(second ? captionOf(*second) : comparison_->status());
    firstCaption_->setVisible(first && (comparing || !first->plan.makespan()));
    firstCaption_->setText(first ? captionOf(*first) : QString());
    legend_->setChart(first ? first->chart : nullptr);
    overview_->setChart(first ? first->chart : nullptr);
    window_.setEnd(std::max(first ? first->plan.end() : 0, second ? second->plan.end() : 0));
    if (otherWorkflow) {
        window_.showAll();
    }
    emphasise();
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
    const auto reference = first_->forecast()->plan.makespan();
    if (&forecast == first_->forecast().get() || !reference || *reference == 0) {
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
    for (GanttCanvas* canvas : {first_, second_}) {
        const Forecast* forecast = canvas->forecast().get();
        if (forecast == nullptr) {
            continue;
        }
        const TaskGraph& graph = *forecast->chart->graph;
        emphasisedKind_ = workspace_.selection.kindIn(graph);
        const bool searching = search_->isActive();
        const bool critical = critical_->isChecked();
        const std::function<bool(TaskId)> matches = [&](TaskId task) {
            return (!searching || search_->matches(task)) &&
                   (!critical || forecast->analysis.onCriticalPath[task]) &&
                   (!emphasisedKind_ || graph.tasks[task].kind == emphasisedKind_);
        };
        canvas->setEmphasis(searching || critical || emphasisedKind_ ? matches : nullptr, critical);
    }
}

void GanttView::askToExport() {
    if (!first_->forecast()) {
        return;
    }
    QFileDialog dialog(this, tr("Export Chart"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(
        {tr("Vector picture (*.svg)"), tr("Picture (*.png)"), tr("Table (*.csv)")});
    dialog.setDefaultSuffix(QStringLiteral("svg"));
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&](const QString& filter) { dialog.setDefaultSuffix(filter.right(4).left(3)); });
    if (dialog.exec() == QDialog::Accepted) {
        exportTo(dialog.selectedFiles().first());
    }
}

void GanttView::exportTo(const QString& file) {
    GanttPicture picture{
        .window = window_.shown(), .theme = chartThemeOf(palette()), .words = GanttCanvas::words()};
    for (const GanttCanvas* canvas : {first_, second_}) {
        if (const auto& forecast = canvas->forecast()) {
            picture.panels.push_back(canvas->panel(forecast->chart->graph->workflow->name + " · " +
                                                   captionOf(*forecast).toStdString()));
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
