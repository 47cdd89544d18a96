#include "widgets/panels/table_dialog.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/project/open.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/document/document.h"
#include "widgets/panels/column_grid.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>

#include <algorithm>
#include <set>

namespace forerun {
namespace {

QString summaryOf(const RecordSet& set) {
    std::vector<double> times;
    std::set<std::string> kinds;
    std::optional<double> mostMemory;
    for (const Record& record : set.records) {
        kinds.insert(record.kind);
        mostMemory = std::max(mostMemory, record.peakMemory);
        if (record.time) {
            times.push_back(*record.time);
        }
    }
    std::ranges::sort(times);
    QStringList parts{TableDialog::tr("Records: %L1").arg(set.records.size()),
                      TableDialog::tr("kinds: %L1").arg(kinds.size()),
                      times.empty()
                          ? TableDialog::tr("no run times: give a column the role Run time")
                          : TableDialog::tr("run times: %1")
                                .arg(qt(formatDurationRange(times.front(), times.back())))};
    if (mostMemory) {
        parts += TableDialog::tr("memory: up to %1").arg(qt(formatMemory(*mostMemory)));
    }
    if (!set.parameters.empty()) {
        parts += TableDialog::tr("parameters: %1").arg(qt(listOf(set.parameters, 4)));
    }
    return parts.join(QStringLiteral(" · "));
}

// A remedy that names an option of the command line is of no use here.
QString complaintOf(Diagnostic error) {
    if (error.remedy.find("--") != std::string::npos) {
        error.remedy = TableDialog::tr("choose above how to read it").toStdString();
    }
    return error.location.line > 0
               ? TableDialog::tr("Line %1: %2").arg(error.location.line).arg(sentencesOf(error))
               : sentencesOf(error);
}

// The first item leaves it to the table, and the others are the values in their order.
template <class Choice>
std::optional<Choice> choiceIn(const QComboBox& box) {
    const int item = box.currentIndex();
    return item > 0 ? std::optional(static_cast<Choice>(item - 1)) : std::nullopt;
}

} // namespace

struct TableDialog::Reading {
    std::optional<TablePreview> preview;
    bool rolesApply = true; ///< sacct's fields, for one, have meanings of their own.
    bool readable = false;
    QString verdict;
};

TableDialog::TableDialog(Activity& activity, QString file, QWidget* parent)
    : QDialog(parent), file_(std::move(file)), grid_(new ColumnGrid),
      useSuggested_(new QCheckBox(tr("Use the &headings of sacct's output for Open XDMoD, which "
                                     "this looks like"))),
      decimal_(new QComboBox), dates_(new QComboBox), verdict_(plainLabel()),
      job_(activity, tr("Reading the table")) {
    setManualPage(*this, "record-tables");
    setWindowTitle(tr("Import Table"));
    verdict_->setAccessibleName(tr("What would be read"));
    verdict_->setWordWrap(true);
    verdict_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    useSuggested_->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    import_ = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    import_->setDefault(true);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(headingLabel(QFileInfo(file_).fileName(), 1.15));
    layout->addWidget(
        mutedLabel(tr("Say what each column means. A unit applies to bare numbers.")));
    layout->addWidget(useSuggested_);
    layout->addWidget(grid_, 1);
    layout->addLayout(makeChoices());
    layout->addWidget(verdict_);
    layout->addWidget(buttons);
    resize(1120, 620);
    grid_->setFocus(); // Otherwise Cancel gets it, and Enter with it.

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(grid_, &ColumnGrid::edited, this, &TableDialog::tryReading);
    connect(useSuggested_, &QCheckBox::toggled, this, [this](bool on) {
        grid_->setHeadings(on ? suggestedHeader_ : std::vector<std::string>());
        tryReading();
    });
    connect(&job_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { say(complaintOf(error), false); });
    connect(&job_, &BackgroundJob::cancelled, this, &QDialog::reject);
    tryReading();
}

QLayout* TableDialog::makeChoices() {
    auto* layout = new QHBoxLayout;
    const auto add = [&](const QString& text, QComboBox* box, const QStringList& choices) {
        QLabel* label = plainLabel(text);
        label->setBuddy(box);
        box->setAccessibleName(QString(text).remove('&'));
        box->addItems(QStringList{tr("As the cells show")} + choices);
        connect(box, &QComboBox::currentIndexChanged, this, &TableDialog::tryReading);
        layout->addWidget(label);
        layout->addWidget(box);
        layout->addSpacing(16);
    };
    add(tr("&Decimal mark"), decimal_, {tr("Point: 1,234.5"), tr("Comma: 1.234,5")});
    add(tr("Date &order"), dates_, {tr("Day first: 31/12"), tr("Month first: 12/31")});
    layout->addStretch();
    return layout;
}

TableHints TableDialog::hints() const {
    return {grid_->headings(), grid_->columnHints(), choiceIn<DecimalMark>(*decimal_),
            choiceIn<DateOrder>(*dates_)};
}

TableDialog::Reading TableDialog::read(const QString& file, const TableHints& hints,
                                       const Progress& progress) {
    Reading reading;
    try {
        const std::filesystem::path path = toPath(file);
        reading.preview = previewTable(Source(path, readFile(path), progress, hints));
        Warnings toldOnImport;
        const OpenedFile opened = openFile(path, toldOnImport, progress, hints);
        const auto sets = opened.project.records.values();
        reading.readable = !sets.empty();
        reading.rolesApply = opened.format == "table" || opened.format == "nextflow";
        reading.verdict = sets.empty() ? tr("This holds no records. Open it with File > Open.")
                                       : summaryOf(*sets.front());
        if (reading.readable && !reading.rolesApply) {
            reading.verdict = tr("Read as %1, whose columns have fixed meanings.\n%2")
                                  .arg(qt(opened.format), reading.verdict);
        }
    } catch (const InputError& error) {
        reading.verdict = complaintOf(error.diagnostic());
    }
    return reading;
}

void TableDialog::tryReading() {
    import_->setEnabled(false);
    verdict_->setEnabled(false);
    job_.start([this, file = file_, chosen = hints()](const Progress& progress) {
        return [this, reading = read(file, chosen, progress)] { showReading(reading); };
    });
}

void TableDialog::showReading(const Reading& reading) {
    say(reading.verdict, reading.readable);
    if (!reading.preview) {
        return;
    }
    const bool first = grid_->columnCount() == 0;
    if (first) {
        grid_->setTable(reading.preview->table);
        suggestedHeader_ = reading.preview->suggestedHeader;
    }
    grid_->showGuesses(reading.rolesApply ? &reading.preview->mapping : nullptr);
    if (first && !suggestedHeader_.empty()) {
        useSuggested_->show();
        useSuggested_->setChecked(true);
    }
}

void TableDialog::say(const QString& text, bool readable) {
    verdict_->setText(readable ? text : tr("Not readable yet. %1").arg(text));
    verdict_->setEnabled(true);
    import_->setEnabled(readable);
}

} // namespace forerun
