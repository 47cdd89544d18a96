#include "widgets/panels/start_page.h"

#include "core/execution/demo/examples.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/icons.h"

#include <QApplication>
#include <QDir>
#include <QPushButton>

namespace forerun {
namespace {

constexpr int columnWidth = 290;
constexpr int mostRecentShown = 5;

} // namespace

StartPage::StartPage() : recent_(new QVBoxLayout) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    auto* exampleGrid = new QGridLayout;
    exampleGrid->setSpacing(8);
    recent_->setSpacing(8);
    int place = 0;
    for (const Example& example : examples()) {
        exampleGrid->addWidget(makeChoice(example.title, example.description, example.files),
                               place / 2, place % 2);
        exampleGrid->setColumnMinimumWidth(place++ % 2, columnWidth);
    }

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(28);
    grid->setVerticalSpacing(10);
    grid->addWidget(makeHeader(), 1, 1, 1, 2);
    grid->addWidget(headingLabel(tr("Examples"), 1.15), 2, 1);
    grid->addWidget(headingLabel(tr("Recent files"), 1.15), 2, 2);
    grid->addLayout(exampleGrid, 3, 1, Qt::AlignTop);
    grid->addLayout(recent_, 3, 2, Qt::AlignTop);
    for (const int column : {0, 3}) {
        grid->setColumnStretch(column, 1);
        grid->setColumnMinimumWidth(column == 0 ? 1 : 2, columnWidth);
    }
    grid->setRowStretch(0, 2);
    grid->setRowStretch(4, 3);
}

std::vector<StartPage::Example> StartPage::examples() {
    const QDir folder(examplesFolder());
    std::vector<Example> found;
    const auto add = [&](const QString& name, const QString& title, const QString& description) {
        const QDir own(QDir::cleanPath(folder.filePath(name)));
        if (own.exists()) {
            found.push_back({title,
                             description,
                             {own.filePath(QStringLiteral("workflow.yaml")),
                              own.filePath(QStringLiteral("pool.yaml"))}});
        }
    };
    add(QStringLiteral("variant-calling"), tr("Variant calling"),
        tr("A real pipeline, timed from its runs"));
    add(QStringLiteral("mosaic"), tr("Sky mosaic"),
        tr("Hundreds of tasks on three unlike clusters"));
    add(QStringLiteral("weather"), tr("Weather forecast"),
        tr("A deadline, and a resolution to trade"));
    add(QStringLiteral("screening"), tr("Drug screening"), tr("Queues to get through, and prices"));
    add(QStringLiteral("failures"), tr("Ensemble"), tr("Long jobs on nodes that fail"));
    add(QStringLiteral("slow-sample"), tr("A slow sample"),
        tr("A violation, and a new plan around it"));
    add(QStringLiteral("contracts"), tr("Live contracts"), tr("An MPI solver to put under load"));
    add(QStringLiteral("six-kinds"), tr("Six kinds of model"),
        tr("One small workflow that uses them all"));
    add(QStringLiteral("cg"), tr("Conjugate gradients"), tr("A model from assertions in the code"));
    add(QStringLiteral("layered"), tr("Self-steering sort"),
        tr("A program that asks its own model"));
    return found;
}

QWidget* StartPage::makeHeader() {
    auto* logo = new QLabel;
    logo->setPixmap(
        icon(QStringLiteral("forerun"), Tint::None).pixmap(QSize(64, 64), devicePixelRatio()));
    auto* open = new QPushButton(icon(QStringLiteral("open")), tr("Open a File…"));
    open->setMinimumSize(150, 36);
    connect(open, &QPushButton::clicked, this, &StartPage::browseRequested);
    setFocusProxy(open);
    auto* actions = new QHBoxLayout;
    actions->setSpacing(12);
    auto* draw = new QPushButton(tr("Draw a Workflow"));
    draw->setAccessibleName(draw->text());
    draw->setMinimumSize(open->minimumSize());
    connect(draw, &QPushButton::clicked, this, &StartPage::drawingRequested);
    actions->addWidget(open);
    actions->addWidget(draw);
    actions->addWidget(mutedLabel(tr("or drop a workflow, a pool, a project,\nrecords or a folder "
                                     "of records on this window")),
                       1);

    auto* header = new QWidget;
    auto* grid = new QGridLayout(header);
    grid->setContentsMargins(0, 0, 0, 22);
    grid->setHorizontalSpacing(14);
    grid->addWidget(logo, 0, 0, 2, 1);
    grid->addWidget(headingLabel(QStringLiteral("Forerun"), 2.3), 0, 1);
    grid->addWidget(
        plainLabel(tr("How long will your workflow take, and where should each step run?")), 1, 1);
    grid->setRowMinimumHeight(2, 14);
    grid->addLayout(actions, 3, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    return header;
}

QWidget* StartPage::makeChoice(const QString& title, const QString& description,
                               const QStringList& files) {
    const auto fitted = [&](const QString& text) {
        return fontMetrics().elidedText(text, Qt::ElideMiddle, columnWidth - 26);
    };
    auto* button = new QPushButton;
    button->setAccessibleName(title);
    button->setAccessibleDescription(description);
    button->setToolTip(plainToolTip(files.join('\n')));
    auto* layout = new QVBoxLayout(button);
    layout->setContentsMargins(12, 7, 12, 7);
    layout->setSpacing(1);
    layout->addWidget(headingLabel(fitted(title)));
    layout->addWidget(mutedLabel(fitted(description)));
    button->setMinimumHeight(layout->sizeHint().height());
    connect(button, &QPushButton::clicked, this, [this, files] { emit filesChosen(files); });
    return button;
}

void StartPage::setRecentFiles(const QStringList& files) {
    while (const std::unique_ptr<QLayoutItem> item{recent_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const QString& file : files.mid(0, mostRecentShown)) {
        const QFileInfo info(file);
        recent_->addWidget(makeChoice(info.fileName(), info.path(), {file}));
    }
    if (files.isEmpty()) {
        recent_->addWidget(mutedLabel(tr("Files that you open will be listed here.")));
    }
}

} // namespace forerun
