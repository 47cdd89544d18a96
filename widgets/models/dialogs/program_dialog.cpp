#include "widgets/models/dialogs/program_dialog.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/form.h"
#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace forerun {
namespace {

/// Only what needs a shell gets one, since that would be part of the model.
std::vector<std::string> wordsOfCommand(const QString& command) {
    const std::string text = command.toStdString();
    if (text.find_first_of("|&;<>$`*?[()~'\"\\#") != std::string::npos ||
        text.find('=') < text.find(' ')) {
        return {text};
    }
    std::vector<std::string> words = split(text, ' ');
    std::erase(words, "");
    return words;
}

} // namespace

ProgramDialog::ProgramDialog(Workspace& workspace, QWidget* parent, const Words& words)
    : QDialog(parent), workspace_(workspace), form_(new Form),
      command_(form_->addLine(words.commandLabel, words.command)),
      scans_(form_->addLine(tr("Sizes"), words.scans)), folder_(form_->addLine(tr("Folder"), {})),
      name_(form_->addLine(tr("Model"), tr("the program's name"))), status_(plainLabel()),
      bar_(new QProgressBar), start_(new QPushButton(tr("&Start"))),
      stop_(new QPushButton(tr("S&top"))), job_(workspace.activity, words.activity) {
    setWindowTitle(words.title);
    setAttribute(Qt::WA_DeleteOnClose);
    const auto workflow = workspace.document.project().workflows.active();
    folder_->setText(workflow ? qt(workflow->workdir.string()) : QDir::currentPath());
    form_->setRowVisible(scans_, !words.scans.isEmpty());
    form_->layout()->setContentsMargins({});
    status_->setAccessibleName(tr("Status"));
    status_->setWordWrap(true);
    status_->setAlignment(Qt::AlignTop);
    status_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    bar_->setAccessibleName(tr("Progress"));
    bar_->setTextVisible(false);
    QSizePolicy keepsItsRoom = bar_->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    bar_->setSizePolicy(keepsItsRoom);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(start_, QDialogButtonBox::ActionRole);
    buttons->addButton(stop_, QDialogButtonBox::ActionRole);
    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{form_, status_, bar_, buttons}) {
        column->addWidget(part);
    }
    stop_->setAutoDefault(false);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    start_->setDefault(true);
    resize(560, sizeHint().height());

    connect(start_, &QPushButton::clicked, this, &ProgramDialog::start);
    connect(stop_, &QPushButton::clicked, &job_, &BackgroundJob::cancel);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&job_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { settle(sentencesOf(error)); });
    connect(&job_, &BackgroundJob::cancelled, this, [this, words] { settle(words.afterStop); });
    settle(words.introduction);
}

ProgramDialog::Work ProgramDialog::refuse(const QString& message, QLineEdit* field) {
    field = field != nullptr ? field : command_;
    form_->showFault(field, message);
    field->setFocus();
    return {};
}

ProgramDialog::Work ProgramDialog::work() {
    Trial grid{.command = wordsOfCommand(command_->text().trimmed()),
               .folder = toPath(folder_->text().trimmed())};
    if (!QFileInfo(folder_->text().trimmed()).isDir()) {
        return refuse(tr("There is no such folder."), folder_);
    }
    try {
        for (const QString& scan : scans_->text().trimmed().split(u';', Qt::SkipEmptyParts)) {
            grid.scans.push_back(parseTrialScan(scan.trimmed().toStdString()));
        }
    } catch (const InputError& error) {
        return refuse(sentencesOf(error.diagnostic()), scans_);
    }
    form_->showFault(command_, {});
    return workFor(grid);
}

void ProgramDialog::start() {
    const Work wanted = work();
    if (!wanted) {
        return;
    }
    form_->setEnabled(false);
    start_->setEnabled(false);
    stop_->setEnabled(true);
    bar_->show();
    const Teller tell = [this](const QString& text, std::size_t done, std::size_t total) {
        QMetaObject::invokeMethod(
            this,
            [this, text, done, total] {
                if (stop_->isEnabled()) {
                    status_->setText(text);
                    bar_->setValue(static_cast<int>(100 * done / total));
                }
            },
            Qt::QueuedConnection);
    };
    job_.start([this, wanted, tell](const Progress& progress) {
        return [this, made = wanted(progress, tell)] { adopt(made); };
    });
}

void ProgramDialog::adopt(const Made& made) {
    Project project = workspace_.document.project();
    ModelLibrary library = *project.models;
    // Making it again replaces the last one, but never a model of another kind.
    const std::string typed = name_->text().trimmed().toStdString();
    const std::string name =
        usableName(typed.empty() ? made.name : typed, [&](const std::string& wanted) {
            return !library.contains(wanted) ||
                   library.at(wanted).model->kind() == made.stored.model->kind();
        });
    library[name] = made.stored;
    project.models = std::make_shared<const ModelLibrary>(std::move(library));
    workspace_.document.edit(tr("Make the model %1").arg(qt(name)), std::move(project));
    workspace_.document.report(made.warnings);
    emit workspace_.selection.modelWanted(name);
    if (made.remark.isEmpty()) {
        accept();
    } else {
        settle(made.remark);
    }
}

void ProgramDialog::settle(const QString& note) {
    status_->setText(note);
    bar_->reset();
    bar_->hide(); // Empty, it looks like a field.
    form_->setEnabled(true);
    start_->setEnabled(true);
    stop_->setEnabled(false);
    command_->setFocus();
}

} // namespace forerun
