// Which page of the manual tells of what is on show.
#pragma once

#include <QWidget>

namespace forerun {

/// `page` is a file of docs/ without its ending.
inline void setManualPage(QWidget& widget, const char* page) {
    widget.setProperty("manualPage", page);
}

/// That of the innermost widget on show that has one. Empty if none has.
inline QString manualPageOf(const QWidget& widget) {
    for (const QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (const QString page =
                child->isVisible() && !child->isWindow() ? manualPageOf(*child) : QString();
            !page.isEmpty()) {
            return page;
        }
    }
    return widget.property("manualPage").toString();
}

} // namespace forerun
