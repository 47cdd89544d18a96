#include "widgets/common/gantt/gantt_board.h"

#include "core/base/files.h"
#include "core/formats/pictures/gantt_export.h"
#include "widgets/common/appearance.h"
#include "widgets/common/charts/plot_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/gantt/gantt_image.h"
#include "widgets/common/gantt/legend_bar.h"
#include "widgets/common/gantt/overview_strip.h"
#include "widgets/common/gantt/task_search.h"
#include "widgets/common/icons.h"
#include "widgets/document/workflow_edits.h"

#include <QFileInfo>
#include <QMenu>
#include <QScrollBar>
#include <QToolButton>

namespace forerun {
namespace {

std::string selectedKind(const Selection& selection) {
    return selection.type() == Selection::Type::Kind ? selection.name() : std::string();
}

std::string nameOfChart(const std::shared_ptr<const GanttChart>& chart) {
    return chart ? chart->graph->workflow->name : std::string();
}

double endOf(const std::shared_ptr<const GanttChart>& chart) {
    return chart ? chart->timeline.end : 0;
}

bool sharesLegend(const GanttChart& first, const GanttChart& second) {
    return first.graph == second.graph ||
           (first.graph->kinds == second.graph->kinds && first.fromRecords == second.fromRecords);
}

} // namespace

GanttBoard::GanttBoard(Workspace& workspace, QWidget& view, const QString& firstName,
                       const QString& secondName)
    : workspace_(workspace), view_(view), search_(new TaskSearch(workspace, view)),
      first_(makePane(firstName)), second_(makePane(secondName)),
      overview_(new OverviewStrip(window_)),
      exporting_(workspace.activity, tr("Exporting"), BackgroundJob::Stopping::Never) {
    tightColumn(this, {first_.legend, first_.caption, first_.canvas, second_.caption,
                       second_.legend, second_.canvas, overview_});
    setFocusProxy(first_.canvas);

    connect(first_.canvas->verticalScrollBar(), &QScrollBar::valueChanged,
            second_.canvas->verticalScrollBar(), &QScrollBar::setValue);
    connect(first_.canvas, &GanttCanvas::pinWanted, this,
            [this](const Pin& pin) { WorkflowEdits(workspace_).pin(pin); });
    connect(search_, &TaskSearch::changed, this, &GanttBoard::emphasise);
    connect(&workspace.selection, &Selection::changed, this, [this] {
        if (selectedKind(workspace_.selection) != emphasisedKind_) {
            emphasise();
        }
    });
    connect(&exporting_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { workspace_.document.report({error}); });
}

GanttBoard::Pane GanttBoard::makePane(const QString& name) {
    Pane pane{headingLabel({}), new LegendBar(workspace_.selection, GanttCanvas::words()),
              new GanttCanvas(window_, workspace_.selection)};
    pane.caption->setContentsMargins(8, 3, 8, 3);
    pane.caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    pane.canvas->setAccessibleName(name);
    return pane;
}

void GanttBoard::addZoomAndFold(QToolBar& bar) {
    addZoomActions(
        bar, view_, [this](double factor) { zoom(factor); }, [this] { window_.showAll(); });
    auto* menu = new QMenu(this);
    const auto add = [&](const QString& text, Qt::Key key, Folding::Depth depth) {
        QAction* action = menu->addAction(text, key, this, [this, depth] { foldTo(depth); });
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        view_.addAction(action);
    };
    add(tr("A Row for Each Cluster"), Qt::Key_1, Folding::Depth::Clusters);
    add(tr("A Row for Each Node"), Qt::Key_2, Folding::Depth::Nodes);
    add(tr("A Row for Each Core"), Qt::Key_3, Folding::Depth::Cores);
    QAction* rows = bar.addAction(icon(QStringLiteral("rows")), tr("Fold Rows"));
    rows->setMenu(menu);
    static_cast<QToolButton*>(bar.widgetForAction(rows))->setPopupMode(QToolButton::InstantPopup);
    bar.addSeparator();
}

void GanttBoard::foldTo(Folding::Depth depth) const {
    first_.canvas->foldTo(depth);
    second_.canvas->foldTo(depth);
}

void GanttBoard::addSearchAndExport(QToolBar& bar) {
    bar.addWidget(search_);
    connect(bar.addAction(icon(QStringLiteral("export")), tr("Export Chart…")), &QAction::triggered,
            this, &GanttBoard::askToExport);
}

// Around the selected task if it is in view, so that it stays there.
void GanttBoard::zoom(double factor) {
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

void GanttBoard::showCharts(Content first, std::optional<Content> second) {
    const std::string shownBefore = nameOfChart(first_.content.chart);
    const bool two = second.has_value();
    fill(first_, std::move(first), two);
    fill(second_, std::move(second).value_or(Content()), two);
    const auto& upper = first_.content.chart;
    const auto& lower = second_.content.chart;
    second_.canvas->setVisible(two);
    second_.legend->setVisible(upper && lower && !sharesLegend(*upper, *lower));
    overview_->setChart(upper);
    window_.setEnd(std::max(endOf(upper), endOf(lower)));
    if (upper && !shownBefore.empty() && nameOfChart(upper) != shownBefore) {
        window_.showAll();
    }
    search_->searchIn(upper ? upper->graph : nullptr);
    emphasise();
}

void GanttBoard::fill(Pane& pane, Content content, bool oneOfTwo) {
    pane.caption->setText(content.caption);
    pane.caption->setVisible(!content.caption.isEmpty());
    pane.legend->setChart(content.chart);
    pane.canvas->setChart(content.chart, content.describe);
    pane.canvas->setPinned(content.pinned);
    pane.canvas->setMarks(content.corner, content.now);
    pane.canvas->setStripCount(content.strips);
    // The same width keeps the two time axes in line.
    pane.canvas->setVerticalScrollBarPolicy(oneOfTwo ? Qt::ScrollBarAlwaysOn
                                                     : Qt::ScrollBarAsNeeded);
    pane.content = std::move(content);
}

void GanttBoard::emphasise() {
    emphasisedKind_ = selectedKind(workspace_.selection);
    for (const Pane* pane : {&first_, &second_}) {
        if (pane->canvas->chart()) {
            emphasiseIn(*pane);
        }
    }
}

void GanttBoard::emphasiseIn(const Pane& pane) {
    const TaskGraph& graph = *pane.canvas->chart()->graph;
    const auto kind = workspace_.selection.kindIn(graph);
    const bool searching = search_->isActive();
    const auto found = searching ? search_->matchesIn(graph) : IdVector<TaskId, bool>();
    const bool critical = pane.content.critical != nullptr;
    const std::function<bool(TaskId)> matches = [&](TaskId task) {
        return (!searching || found[task]) &&
               (!critical || pane.content.critical->analysis.onCriticalPath[task]) &&
               (!kind || graph.tasks[task].kind == kind);
    };
    pane.canvas->setEmphasis(searching || critical || kind ? matches : nullptr,
                             critical ? pane.content.critical->criticalLanes() : nullptr);
}

void GanttBoard::askToExport() {
    if (!first_.canvas->chart()) {
        return;
    }
    if (const QString file = askForPlotFile(this, tr("Export Chart")); !file.isEmpty()) {
        exportTo(file);
    }
}

void GanttBoard::exportTo(const QString& file) {
    GanttPicture picture{
        .window = window_.shown(), .theme = chartThemeOf(palette()), .words = GanttCanvas::words()};
    for (const Pane* pane : {&first_, &second_}) {
        if (pane->canvas->chart()) {
            picture.panels.push_back(pane->canvas->panel(pane->content.title.toStdString()));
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
