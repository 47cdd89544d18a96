#include "widgets/models/dialogs/trial_form.h"

#include "core/base/text.h"
#include "core/execution/benchmark/own_cluster.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/icons.h"
#include "widgets/document/document.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSpinBox>

#include <cmath>

namespace forerun {
namespace {

QString typedOrSuggested(const QLineEdit* line) {
    return line->text().trimmed().isEmpty() ? line->placeholderText() : line->text().trimmed();
}

std::vector<std::string> pathIfAny(const QLineEdit* line) {
    const QString path = line->text().trimmed();
    return path.isEmpty() ? std::vector<std::string>() : std::vector{path.toStdString()};
}

// Four sizes below that of the largest whole number, which is most likely the problem's size.
QString smallSizesOf(const Workflow& workflow) {
    constexpr double smallestShare = 16;
    const Parameter* largest = nullptr;
    double most = smallestShare;
    for (const Parameter& parameter : workflow.parameters) {
        const double value =
            parameter.isList ? 0 : parseNumber(parameter.values.front()).value_or(0);
        if (value >= most && value == std::floor(value)) {
            largest = &parameter;
            most = value;
        }
    }
    QStringList sizes;
    for (const double share : {smallestShare, 8.0, 4.0, 2.0}) {
        sizes << QString::number(std::floor(most / share), 'f', 0);
    }
    return largest == nullptr ? QString() : qt(largest->name) + '=' + sizes.join(',');
}

} // namespace

TrialForm::TrialForm(const Project& project)
    : workflow_(project.workflows.active()), subject_(addSubjects()),
      command_(addLines(tr("Command"), tr("for bash, as in ./simulate --size {n}"))),
      scans_(addLines(tr("Parameters"), tr("one on each line, as in n=1,2,4"))),
      repeats_(addCount(tr("Repeats"), 1, Trial().repeats)),
      warmups_(addCount(tr("Warm-up runs"), 0, Trial().warmups)),
      timeLimit_(addLine(tr("Time limit"), tr("none, or as in 10min"))),
      folder_(addLine(tr("Run in"), tr("the current folder"))),
      input_(addLine(tr("Input file"), tr("optional, as in reads{n}.fq"))),
      output_(addLine(tr("Output file"), tr("optional, as in reads{n}.sam"))),
      kind_(addLine(tr("Task kind"), tr("the program's name"))),
      machine_(addLine(tr("Machine"), tr("this computer's name"))),
      seed_(addCount(tr("Seed of the order"), 0, static_cast<int>(Trial().seed))),
      file_(addLine(tr("Save runs in"), tr("a CSV to write, or to continue"))),
      scratchNote_(mutedLabel(tr("The workflow's commands run on this computer, on copies in a "
                                 "scratch folder. Every step then gets a fitted model."))) {
    scratchNote_->setWordWrap(true);
    addRow({}, scratchNote_);
    setRowVisible(scratchNote_, false);
    const bool hasFolder = workflow_ && QFileInfo(qt(workflow_->workdir.string())).isDir();
    folder_->setText(hasFolder ? qt(workflow_->workdir.string()) : QDir::currentPath());
    machine_->setPlaceholderText(
        qt(project.pools.active() ? ownClusterName(project.pool()) : shortHostName()));
    addChooser(folder_, tr("Choose Folder"), [this] {
        return QFileDialog::getExistingDirectory(this, tr("Run In"), folder_->text());
    });
    addChooser(file_, tr("Choose File"), [this] {
        return QFileDialog::getSaveFileName(
            this, tr("Save Runs In"), QDir(folder_->text()).filePath(typedOrSuggested(file_)),
            tr("Tables (*.csv)"), nullptr, QFileDialog::DontConfirmOverwrite);
    });
    connect(command_, &QPlainTextEdit::textChanged, this, &TrialForm::suggestNames);
    connect(kind_, &QLineEdit::textChanged, this, &TrialForm::suggestNames);
    connect(subject_, &QComboBox::currentIndexChanged, this, &TrialForm::showSubject);
    setRowVisible(subject_, workflow_ != nullptr);
    suggestNames();
    setFocusProxy(command_);
}

QComboBox* TrialForm::addSubjects() {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItem(tr("A command"));
    if (workflow_) {
        box->addItem(tr("Every step of %1").arg(qt(workflow_->name)));
    }
    addRow(tr("Measure"), box);
    return box;
}

bool TrialForm::isOfWorkflow() const {
    return subject_->currentIndex() == 1;
}

void TrialForm::showSubject() {
    showFault(nullptr, {});
    for (QWidget* field :
         std::initializer_list<QWidget*>{command_, warmups_, folder_, input_, output_, kind_}) {
        setRowVisible(field, !isOfWorkflow());
    }
    setRowVisible(scratchNote_, isOfWorkflow());
    if (isOfWorkflow() && scans_->toPlainText().trimmed().isEmpty()) {
        scans_->setPlainText(smallSizesOf(*workflow_));
    }
    suggestNames();
    emit changed();
}

QPlainTextEdit* TrialForm::addLines(const QString& label, const QString& hint) {
    auto* text = static_cast<QPlainTextEdit*>(addText(label, hint, {}));
    text->setFixedHeight((3 * fontMetrics().lineSpacing()) + 12);
    connect(text, &QPlainTextEdit::textChanged, this, &TrialForm::changed);
    return text;
}

QSpinBox* TrialForm::addCount(const QString& label, int least, int value) {
    auto* box = new QSpinBox;
    box->setRange(least, mostTrialRuns);
    box->setValue(value);
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    addRow(label, box);
    connect(box, &QSpinBox::valueChanged, this, &TrialForm::changed);
    return box;
}

void TrialForm::addChooser(QLineEdit* line, const QString& text,
                           const std::function<QString()>& choose) {
    QAction* action = line->addAction(icon("open"), QLineEdit::TrailingPosition);
    action->setText(text);
    connect(action, &QAction::triggered, this, [line, choose] {
        if (const QString path = choose(); !path.isEmpty()) {
            line->setText(path);
        }
    });
}

void TrialForm::suggestNames() {
    const std::string program =
        Trial{{command_->toPlainText().trimmed().toStdString()}}.programName();
    const bool named = !command_->toPlainText().trimmed().isEmpty();
    kind_->setPlaceholderText(named ? qt(program) : tr("the program's name"));
    QString stem =
        kind_->text().trimmed().isEmpty() && named ? qt(program) : kind_->text().trimmed();
    if (isOfWorkflow()) {
        stem = qt(workflow_->name);
    }
    file_->setPlaceholderText(stem.isEmpty() ? "runs.csv" : stem.replace('/', '-') + "-runs.csv");
}

void TrialForm::prefill(const std::string& kind, const std::string& command,
                        const std::vector<TrialScan>& scans) {
    QStringList lines;
    for (const TrialScan& scan : scans) {
        lines << qt(scan.name + '=' + join(scan.values, ","));
    }
    kind_->setText(qt(kind));
    command_->setPlainText(qt(command));
    scans_->setPlainText(lines.join('\n'));
}

std::vector<TrialScan> TrialForm::scans() const {
    std::vector<TrialScan> scans;
    for (const std::string& line : split(scans_->toPlainText().toStdString(), '\n')) {
        if (!trim(line).empty()) {
            scans.push_back(parseTrialScan(line));
        }
    }
    return scans;
}

std::optional<double> TrialForm::runCount() const {
    try {
        return Trial{.scans = scans(), .repeats = repeats_->value()}.runCount();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::optional<Trial> TrialForm::trial() {
    const QDir folder(folder_->text().trimmed());
    Trial trial{.command = {command_->toPlainText().trimmed().toStdString()},
                .file = toPath(folder.absoluteFilePath(typedOrSuggested(file_))),
                .folder = toPath(folder.absolutePath()),
                .repeats = repeats_->value(),
                .warmups = warmups_->value(),
                .seed = static_cast<std::uint64_t>(seed_->value()),
                .kind = kind_->text().trimmed().toStdString(),
                .machine = typedOrSuggested(machine_).toStdString(),
                .inputs = pathIfAny(input_),
                .outputs = pathIfAny(output_)};
    const auto refuse = [this](QWidget* field, const QString& message) {
        showFault(field, message);
        field->setFocus();
        return std::nullopt;
    };
    if (isOfWorkflow()) {
        trial.command.clear();
    } else if (trial.command.front().empty()) {
        return refuse(command_, tr("Write the command to measure."));
    }
    if (!isOfWorkflow() && !folder.exists()) {
        return refuse(folder_, tr("There is no such folder."));
    }
    QWidget* field = scans_;
    try {
        trial.scans = scans();
        field = timeLimit_;
        if (!timeLimit_->text().trimmed().isEmpty()) {
            trial.timeLimit = parseTimeLimit(timeLimit_->text().toStdString());
        }
    } catch (const InputError& error) {
        return refuse(field, sentencesOf(error.diagnostic()));
    }
    showFault(nullptr, {});
    return trial;
}

} // namespace forerun
