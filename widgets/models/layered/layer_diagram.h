// A model's objects in their four layers, with a line from each to those that it uses.
#pragma once

#include "core/models/layered/objects.h"
#include <QGraphicsView>
#include <set>

namespace forerun {

class LayerDiagram : public QGraphicsView {
    Q_OBJECT

public:
    LayerDiagram();

    /// Of the standard templates, it shows those that an application names.
    void showObjects(const layered::Objects& objects);

signals:
    /// By a click, or by Tab.
    void chosen(const forerun::Location& place);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Box {
        std::string name;
        Location place;
    };
    using Spot = std::pair<std::size_t, std::string>; ///< A layer and a name.

    void draw();

    std::array<std::vector<Box>, 4> layers_;
    std::set<std::pair<Spot, Spot>> links_;
};

} // namespace forerun
