#include "widgets/common/tab_order.h"

namespace forerun {

bool stepFocus(QWidget& window, bool forwards) {
    const auto after = [forwards](const QWidget* widget) {
        return forwards ? widget->nextInFocusChain() : widget->previousInFocusChain();
    };
    const QWidget* start = window.focusWidget() != nullptr ? window.focusWidget() : &window;
    for (QWidget* widget = after(start); widget != start; widget = after(widget)) {
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
            widget->isVisible() && widget->isEnabled() && widget->window() == &window) {
            widget->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            window.setAttribute(Qt::WA_KeyboardFocusChange); // The style then shows the focus.
            return true;
        }
    }
    return false;
}

} // namespace forerun
