#include "widgets/models/layered/layer_diagram.h"

#include "core/chart/theme.h"
#include "widgets/common/appearance.h"
#include "widgets/common/facts/words.h"
#include <QEvent>
#include <QGraphicsRectItem>
#include <QGraphicsSimpleTextItem>
#include <numeric>

namespace forerun {

LayerDiagram::LayerDiagram() {
    setAccessibleName(tr("Layers"));
    setScene(new QGraphicsScene(this));
    setFrameShape(QFrame::NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    connect(scene(), &QGraphicsScene::focusItemChanged, this, [this](QGraphicsItem* item) {
        if (item != nullptr) {
            scene()->clearSelection();
            item->setSelected(true);
            emit chosen(layers_.at(item->data(0).toUInt()).at(item->data(1).toUInt()).place);
        }
    });
}

void LayerDiagram::showObjects(const layered::Objects& objects) {
    layers_ = {};
    links_.clear();
    std::set<std::string> named;
    const std::vector<std::string> machines = objects.hardware.entries.empty()
                                                  ? std::vector{tr("the pool's").toStdString()}
                                                  : objects.hardware.names();
    for (const auto& entry : objects.applications.entries) {
        layered::forEachAction(entry.second.body, [&](const layered::Action& action) {
            if (action.kind != layered::Action::Kind::Run) {
                return;
            }
            const Spot parallel{2, *named.insert(action.call.name).first};
            const Spot step = action.name.empty() ? Spot{0, entry.first} : Spot{1, action.name};
            links_.insert({{{0, entry.first}, step}, {step, parallel}});
            for (const std::string& machine : machines) {
                links_.insert({parallel, {3, machine}});
            }
        });
        layers_[0].push_back({entry.first, entry.second.place});
    }
    for (const auto& [name, subtask] : objects.subtasks.entries) {
        layers_[1].push_back({name, subtask.place});
    }
    for (const auto& [name, parallel] : objects.templates.entries) {
        if (!parallel.isStandard || named.contains(name)) {
            layers_[2].push_back({name, parallel.place});
        }
    }
    for (const std::string& name : machines) {
        const layered::Hardware* own = objects.hardware.find(name);
        layers_[3].push_back({name, own != nullptr ? own->place : Location()});
    }
    draw();
}

void LayerDiagram::draw() {
    const std::array titles{tr("Applications"), tr("Subtasks"), tr("Templates"), tr("Hardware")};
    const QSignalBlocker blocker(scene());
    scene()->clear();
    const double pitch = viewport()->height() / 4.0;
    const double lineHeight = fontMetrics().height();
    const QColor muted = palette().color(QPalette::PlaceholderText);
    std::map<Spot, QRectF> boxes;
    double right = viewport()->width();
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
        QGraphicsSimpleTextItem* title = scene()->addSimpleText(titles[layer], font());
        title->setBrush(muted);
        title->setPos(8, (layer * pitch) + 4);
        const QColor colour = toQColor(kindColour(KindId(layer)));
        const auto widthOf = [&](const Box& box) {
            return fontMetrics().horizontalAdvance(qt(box.name)) + 14.0;
        };
        const double filled = std::transform_reduce(layers_[layer].begin(), layers_[layer].end(),
                                                    0.0, std::plus(), widthOf);
        const double gap = std::max(6.0, (viewport()->width() - filled - 1) /
                                             static_cast<double>(layers_[layer].size() + 1));
        double x = gap;
        for (uint at = 0; const Box& box : layers_[layer]) {
            const QRectF frame = boxes[{layer, box.name}] = {
                x, ((layer + 0.6) * pitch) - (lineHeight / 2), widthOf(box), lineHeight + 8};
            QGraphicsRectItem* item = scene()->addRect(frame, QPen(colour, 2), palette().base());
            item->setFlags(QGraphicsItem::ItemIsSelectable | QGraphicsItem::ItemIsFocusable);
            item->setData(0, static_cast<uint>(layer));
            item->setData(1, at++);
            auto* label = new QGraphicsSimpleTextItem(qt(box.name), item);
            label->setFont(font());
            label->setBrush(palette().text());
            label->setPos(frame.topLeft() + QPointF(7, 4));
            x = frame.right() + gap;
        }
        right = std::max(right, x);
    }
    for (const auto& [from, to] : links_) {
        if (from != to) {
            scene()
                ->addLine({{boxes[from].center().x(), boxes[from].bottom()},
                           {boxes[to].center().x(), boxes[to].top()}},
                          QPen(muted))
                ->setZValue(-1);
        }
    }
    scene()->setSceneRect(0, 0, right, viewport()->height());
}

void LayerDiagram::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    draw();
}

void LayerDiagram::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && scene() != nullptr) {
        draw();
    }
}

} // namespace forerun
