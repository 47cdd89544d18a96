#include "widgets/monitor/lesson_dialog.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/run_words.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/text_table_model.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QTableView>

namespace forerun {
namespace {

class LessonDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(forerun::LessonDialog)

public:
    LessonDialog(const std::vector<ModelChange>& changes, QWidget* parent) : QDialog(parent) {
        setWindowTitle(tr("What the Run Changed"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* model = new TextTableModel({{tr("Kind")},
                                          {tr("New records"), true},
                                          {tr("Time")},
                                          {tr("Difference")},
                                          {tr("Memory")},
                                          {tr("Model")}},
                                         this);
        std::vector<TextTableModel::Row> rows;
        rows.reserve(changes.size());
        for (const ModelChange& change : changes) {
            rows.push_back(
                {{qt(printable(change.kind))},
                 {tr("%L1").arg(change.newRecords)},
                 {stepOf(change.timeBefore, change.timeAfter, formatDuration)},
                 {RunWords::changeOf(change.timeAfter, change.timeBefore)},
                 {stepOf(change.memoryBefore, change.memoryAfter, formatMemory)},
                 {change.summaryAfter == change.summaryBefore && !change.summaryAfter.empty()
                      ? tr("still %1").arg(qt(change.summaryAfter))
                      : qt(change.summaryAfter)}});
        }
        model->setRows(std::move(rows));
        QTableView* table = plainTable(tr("Changes to the models"));
        table->setModel(model);
        QLabel* note = mutedLabel(tr("Figures are means over a kind's tasks, on a node of speed 1. "
                                     "The Models view shows each fit with its records."));
        note->setWordWrap(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(table);
        layout->addWidget(note);
        layout->addWidget(buttons);
        resize(900, 460);
    }

    static QString stepOf(std::optional<double> before, std::optional<double> after,
                          std::string (*format)(double)) {
        const QString from = before ? qt(format(*before)) : tr("unknown");
        const QString to = after ? qt(format(*after)) : tr("unknown");
        return from == to ? to : tr("%1 → %2").arg(from, to);
    }
};

} // namespace

QString largestChangesOf(std::vector<ModelChange> changes) {
    constexpr std::size_t mostNamed = 3;
    std::erase_if(changes,
                  [](const ModelChange& change) { return change.timeBefore == change.timeAfter; });
    std::ranges::stable_sort(changes, std::greater<>(), [](const ModelChange& change) {
        return std::abs(change.timeAfter.value_or(0) - change.timeBefore.value_or(0));
    });
    QStringList parts;
    for (const ModelChange& change :
         std::span(changes).first(std::min(changes.size(), mostNamed))) {
        parts += qt(printable(shortened(change.kind, 30))) + ' ' +
                 LessonDialog::stepOf(change.timeBefore, change.timeAfter, formatDuration);
    }
    if (changes.size() > mostNamed) {
        parts += LessonDialog::tr("and %L1 more").arg(changes.size() - mostNamed);
    }
    return parts.join(QStringLiteral(", "));
}

void showLessonDialog(const std::vector<ModelChange>& changes, QWidget* parent) {
    (new LessonDialog(changes, parent))->show();
}

} // namespace forerun
