#include "widgets/models/dialogs/advice_dialog.h"

#include "core/base/files.h"
#include "core/base/units.h"
#include "core/formats/requests/requests.h"
#include "core/project/request_advice.h"
#include "core/project/storage/store.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/common/text_table_model.h"
#include "widgets/document/workspace.h"

#include <QClipboard>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>

#include <algorithm>

namespace forerun {
namespace {

TextTableModel::Row rowOfRequest(const Request& request) {
    const auto cell = [](const std::string& text) {
        return TextTableModel::Cell{.text = qt(text.empty() ? "–" : text), .muted = text.empty()};
    };
    const SavedHours saved = savedHoursOf(request.savings);
    return {cell(request.kind),
            cell(std::to_string(request.records)),
            cell(request.time ? formatDuration(*request.time) : ""),
            cell(request.memory ? formatMemory(*request.memory) : ""),
            cell(request.cores ? std::to_string(*request.cores) : ""),
            cell(saved.limit),
            cell(saved.memory),
            cell(saved.cores)};
}

class AdviceDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(forerun::AdviceDialog)

public:
    AdviceDialog(Workspace& workspace, QWidget* parent)
        : QDialog(parent), workspace_(workspace),
          job_(workspace.activity, tr("Advising requests")) {
        setManualPage(*this, "advice");
        setWindowTitle(tr("Request Advice"));
        setAttribute(Qt::WA_DeleteOnClose);
        text_->setAccessibleName(tr("Request text"));
        text_->setReadOnly(true);
        text_->setTabChangesFocus(true);
        text_->setLineWrapMode(QPlainTextEdit::NoWrap);
        text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        auto* column = new QVBoxLayout(this);
        column->setSpacing(8);
        column->addLayout(makeChoices());
        column->addWidget(makeTable(), 1);
        column->addWidget(text_, 1);
        column->addLayout(makeButtons());
        resize(940, 620);

        connect(&workspace.document, &Document::projectChanged, this, &AdviceDialog::compute);
        connect(&job_, &BackgroundJob::failed, this,
                [this](const Diagnostic& error) { showNothing(sentencesOf(error)); });
        connect(&job_, &BackgroundJob::cancelled, this,
                [this] { showNothing(tr("Cancelled. Change the risk to start again.")); });
        compute();
    }

private:
    QLayout* makeChoices() {
        risk_->setAccessibleName(tr("Risk"));
        risk_->setRange(100 * leastRisk, 100 * mostRisk);
        risk_->setValue(100 * defaultRisk);
        risk_->setSuffix(tr(" %"));
        risk_->setKeyboardTracking(false);
        scale_->setAccessibleName(tr("Size of the inputs"));
        scale_->setRange(leastScale, mostScale);
        scale_->setValue(1);
        scale_->setSuffix(QStringLiteral(" ×"));
        scale_->setKeyboardTracking(false);
        format_->setAccessibleName(tr("Format"));
        for (const RequestWriter& each : requestWriters()) {
            format_->addItem(qt(each.description));
        }
        connect(risk_, &QDoubleSpinBox::valueChanged, this, &AdviceDialog::compute);
        connect(scale_, &QDoubleSpinBox::valueChanged, this, &AdviceDialog::compute);
        connect(format_, &QComboBox::currentIndexChanged, this, &AdviceDialog::showText);
        auto* row = new QHBoxLayout;
        const auto add = [&](const QString& name, QWidget* field) {
            QLabel* label = plainLabel(name);
            label->setBuddy(field);
            row->addWidget(label);
            row->addWidget(field);
        };
        add(tr("&Risk that a job is killed"), risk_);
        row->addSpacing(12);
        add(tr("Size of the &inputs"), scale_);
        row->addStretch();
        add(tr("&Format"), format_);
        return row;
    }

    QWidget* makeTable() {
        QTableView* table = plainTable(tr("Requests"));
        table->setModel(model_);
        table->setFrameShape(QFrame::StyledPanel);
        table->setTextElideMode(Qt::ElideLeft); // Qualified names differ at their ends.
        QHeaderView& header = *table->horizontalHeader();
        header.setStretchLastSection(false);
        header.setSectionResizeMode(QHeaderView::ResizeToContents);
        header.setSectionResizeMode(0, QHeaderView::Stretch);
        emptyNote_->setAccessibleName(tr("Notice"));
        emptyNote_->setAlignment(Qt::AlignCenter);
        emptyNote_->setWordWrap(true);
        tightColumn(table->viewport(), {emptyNote_});
        return table;
    }

    QLayout* makeButtons() {
        auto* close = new QPushButton(tr("Close"));
        connect(copy_, &QPushButton::clicked, this, [this] {
            QGuiApplication::clipboard()->setText(text_->toPlainText());
            status_->setText(tr("Copied."));
        });
        connect(save_, &QPushButton::clicked, this, &AdviceDialog::save);
        connect(close, &QPushButton::clicked, this, &QDialog::reject);
        status_->setAccessibleName(tr("Status"));
        status_->setWordWrap(true);
        auto* row = new QHBoxLayout;
        row->addWidget(status_, 1);
        for (QPushButton* button : {copy_, save_, close}) {
            button->setAutoDefault(false); // Enter belongs to the risk.
            row->addWidget(button);
        }
        return row;
    }

    void compute() {
        const Project project = workspace_.document.project();
        if (project.records.entries.empty()) {
            job_.abandon();
            showNothing(tr("Advice comes from past runs, and this project has none.\n"
                           "Open a trace, a log or a table of runs, or use File > Trial Runs."));
            return;
        }
        showNothing(tr("Working out the requests…"));
        const AdviceQuestion question{.risk = risk_->value() / 100, .scale = scale_->value()};
        job_.start([this, project, question](const Progress& progress) {
            Warnings warnings;
            const Study study =
                studyOf(project, fitOptionsFor(project, question), progress.part(0, 0.4));
            Advice advice =
                adviceOf(project, study.fits, question, warnings, progress.part(0.4, 1));
            return [this, advice = std::move(advice), warnings] { showAdvice(advice, warnings); };
        });
    }

    void showNothing(const QString& why) {
        advice_ = {};
        model_->setRows({});
        emptyNote_->setText(why);
        emptyNote_->show();
        status_->clear();
        showText();
    }

    void showAdvice(const Advice& advice, const Warnings& warnings) {
        advice_ = advice;
        std::vector<TextTableModel::Row> rows(advice.requests.size());
        std::ranges::transform(advice.requests, rows.begin(), rowOfRequest);
        model_->setRows(std::move(rows));
        emptyNote_->hide();
        QStringList lines{tr("In all: %1.").arg(qt(savingsText(advice.savings())))};
        for (const Diagnostic& warning : warnings) {
            lines << sentencesOf(warning);
        }
        status_->setText(lines.join('\n'));
        showText();
    }

    const RequestWriter& writer() const {
        return requestWriters()[static_cast<std::size_t>(format_->currentIndex())];
    }

    void showText() {
        const bool hasAny = !advice_.requests.empty();
        text_->setPlainText(hasAny ? qt(writer().write(advice_)) : QString());
        copy_->setEnabled(hasAny);
        save_->setEnabled(hasAny);
    }

    void save() {
        const std::string text = writer().write(advice_); // The project may change meanwhile.
        const QString file =
            QFileDialog::getSaveFileName(this, tr("Save Requests"), qt(writer().fileName));
        if (file.isEmpty()) {
            return;
        }
        try {
            requireNoProjectAt(QFile::encodeName(file).toStdString());
            writeFile(QFile::encodeName(file).toStdString(), text);
            status_->setText(tr("Saved %1.").arg(QFileInfo(file).fileName()));
        } catch (const InputError& error) {
            status_->setText(sentencesOf(error.diagnostic()));
        }
    }

    Workspace& workspace_;
    QDoubleSpinBox* risk_ = new QDoubleSpinBox;
    QDoubleSpinBox* scale_ = new QDoubleSpinBox;
    QComboBox* format_ = new QComboBox;
    TextTableModel* model_ = new TextTableModel({{tr("Kind")},
                                                 {tr("Records"), true},
                                                 {tr("Time"), true},
                                                 {tr("Memory"), true},
                                                 {tr("Cores"), true},
                                                 {tr("Limit hours saved"), true},
                                                 {tr("GiB-hours saved"), true},
                                                 {tr("Core-hours saved"), true}},
                                                this);
    QLabel* emptyNote_ = mutedLabel();
    QPlainTextEdit* text_ = new QPlainTextEdit;
    QLabel* status_ = plainLabel();
    QPushButton* copy_ = new QPushButton(tr("&Copy"));
    QPushButton* save_ = new QPushButton(tr("&Save…"));
    Advice advice_;
    BackgroundJob job_; ///< Last, so that its thread ends before the rest is destroyed.
};

} // namespace

void showAdviceDialog(Workspace& workspace, QWidget* parent) {
    (new AdviceDialog(workspace, parent))->show();
}

} // namespace forerun
