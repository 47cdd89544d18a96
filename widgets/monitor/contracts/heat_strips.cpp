#include "widgets/monitor/contracts/heat_strips.h"

#include "core/base/text.h"
#include "core/formats/text/csv.h"
#include "widgets/common/charts/plot_export.h"
#include "widgets/common/facts/words.h"
#include "widgets/monitor/contracts/contract_words.h"

#include <QHelpEvent>
#include <QScrollBar>
#include <QToolTip>

namespace forerun {
namespace {

std::string tableOfStrips(const StripScene& scene) {
    std::string table = "task,attempt,rank,from_s,to_s,output\n";
    for (const StreamState& row : scene.rows) {
        const auto& [attempt, rank] = row.stream->id;
        for (const Ruling& ruling : row.stream->rulings.within(scene.window)) {
            table += csvRow(
                {csvText(scene.plan->tasks[attempt.task].name), std::to_string(attempt.number),
                 rank ? std::to_string(*rank) : "", exactNumber(ruling.time.start),
                 exactNumber(ruling.time.end),
                 ruling.isTelling() ? exactNumber(std::round(*ruling.output * 1e3) / 1e3) : ""});
        }
    }
    return table;
}

} // namespace

HeatStrips::HeatStrips(Playhead& playhead) : playhead_(playhead) {
    setAccessibleName(tr("Heat strips"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

void HeatStrips::setScene(StripScene scene) {
    const bool isAnother = scene.current != scene_.current;
    scene_ = std::move(scene);
    setScrollRange();
    if (const int row = currentRow(); row >= 0) {
        QScrollBar& scroll = *verticalScrollBar();
        if (isAnother) {
            scroll.setValue(std::clamp(scroll.value(), row + 1 - scroll.pageStep(), row));
        }
        const QString words = tr("%1: %2").arg(ContractWords::nameOf(*scene_.current, *scene_.plan),
                                               ContractWords::describe(scene_.rows[row]));
        if (words != accessibleDescription()) {
            setAccessibleDescription(words);
        }
    }
    viewport()->update();
}

void HeatStrips::setScrollRange() {
    const int page = std::max(1, (viewport()->height() / layoutOf(width()).rowHeight()) - 1);
    verticalScrollBar()->setPageStep(page);
    verticalScrollBar()->setRange(0, std::max(0, static_cast<int>(scene_.rows.size()) - page));
}

int HeatStrips::currentRow() const {
    const auto found = std::ranges::find_if(
        scene_.rows, [&](const StreamState& row) { return row.stream->id == scene_.current; });
    return found == scene_.rows.end() ? -1 : static_cast<int>(found - scene_.rows.begin());
}

QPoint HeatStrips::pixelOf(std::size_t row, double time) const {
    const StripPainter strips = layoutOf(viewport()->width());
    const double place = static_cast<double>(row) - verticalScrollBar()->value() + 1.5;
    return QPointF(strips.scale().x(time), place * strips.rowHeight()).toPoint();
}

const StreamState* HeatStrips::rowAt(int y) const {
    const int height = layoutOf(width()).rowHeight();
    const int row = verticalScrollBar()->value() + (y / height) - 1;
    return y >= height && row < std::ssize(scene_.rows) ? &scene_.rows[row] : nullptr;
}

void HeatStrips::choose(int row) {
    if (!scene_.rows.empty()) {
        const int last = static_cast<int>(scene_.rows.size()) - 1;
        emit chosen(StreamId(scene_.rows[std::clamp(row, 0, last)].stream->id));
    }
}

QByteArray HeatStrips::exported(const QString& file) const {
    if (isTableFile(file)) {
        return QByteArray::fromStdString(tableOfStrips(scene_));
    }
    constexpr int pictureWidth = 1'000;
    constexpr std::size_t mostRows = 100;
    const StripPainter strips = layoutOf(pictureWidth);
    const auto height =
        static_cast<int>(std::min(scene_.rows.size(), mostRows) + 1) * strips.rowHeight();
    return pictureOf(
        {pictureWidth, height}, logicalDpiY(),
        [&](QPainter& painter) { strips.paint(painter, height, 0, false); }, file);
}

void HeatStrips::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    layoutOf(viewport()->width())
        .paint(painter, viewport()->height(), verticalScrollBar()->value(), hasFocus());
}

void HeatStrips::resizeEvent(QResizeEvent* /*event*/) {
    setScrollRange();
}

void HeatStrips::mousePressEvent(QMouseEvent* event) {
    if (const StreamState* row = rowAt(event->pos().y())) {
        emit chosen(StreamId(row->stream->id));
    } else {
        mouseMoveEvent(event);
    }
}

// A mere click on a row leaves the time alone, since the rows would be sorted anew under it.
void HeatStrips::mouseMoveEvent(QMouseEvent* event) {
    const TimeScale scale = layoutOf(viewport()->width()).scale();
    if (event->buttons().testFlag(Qt::LeftButton) && event->pos().x() >= scale.left) {
        playhead_.seek(scale.time(event->pos().x()));
    }
}

void HeatStrips::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        playhead_.zoom(std::exp2(event->angleDelta().y() / 240.0),
                       layoutOf(viewport()->width()).scale().time(event->position().x()));
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void HeatStrips::keyPressEvent(QKeyEvent* event) {
    const int page = verticalScrollBar()->pageStep();
    const std::map<int, int> moves{
        {Qt::Key_Up, -1}, {Qt::Key_Down, 1}, {Qt::Key_PageUp, -page}, {Qt::Key_PageDown, page}};
    const int key = event->key();
    if (const auto move = moves.find(key); move != moves.end()) {
        choose(currentRow() + move->second);
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        choose(key == Qt::Key_Home ? 0 : static_cast<int>(scene_.rows.size()));
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        playhead_.step(key == Qt::Key_Left ? -0.02 : 0.02);
    } else if (key == Qt::Key_Space) {
        playhead_.toggle();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

bool HeatStrips::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto& help = static_cast<QHelpEvent&>(*event);
    const TimeScale scale = layoutOf(viewport()->width()).scale();
    QString tip;
    if (const StreamState* row = rowAt(help.pos().y())) {
        const double time = help.pos().x() < scale.left ? scene_.time : scale.time(help.pos().x());
        tip = plainToolTip(tr("%1 at %2: %3")
                               .arg(ContractWords::nameOf(row->stream->id, *scene_.plan),
                                    qt(formatInstant(time, 1 / scale.pixelsPerSecond())),
                                    ContractWords::describe(stateAt(*row->stream, time))));
    }
    QToolTip::showText(help.globalPos(), tip, this);
    return true;
}

} // namespace forerun
