#include "widgets/common/empty_page.h"

#include <QLabel>
#include <QVBoxLayout>

namespace forerun {

QWidget* emptyPage(QLabel* title, QLabel* advice, QLayout* offers) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(60, 20, 60, 20);
    layout->addStretch();
    for (QLabel* label : {title, advice}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addLayout(offers);
    layout->addStretch();
    return page;
}

} // namespace forerun
