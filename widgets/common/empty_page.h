// What a view shows while it has nothing else: why that is, and what to do next.
#pragma once

class QLabel;
class QLayout;
class QWidget;

namespace forerun {

/// The two labels, centred, above a row of `offers`.
QWidget* emptyPage(QLabel* title, QLabel* advice, QLayout* offers);

} // namespace forerun
