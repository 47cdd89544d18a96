#include "widgets/pools/target_dialog.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/form.h"
#include "widgets/common/manual_page.h"
#include "widgets/pools/pool_edits.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPlainTextEdit>

namespace forerun {
namespace {

enum TargetItem { NowhereItem, LocalItem, SlurmItem };

} // namespace

TargetDialog::TargetDialog(Document& document, const Cluster& cluster, QWidget* parent)
    : QDialog(parent), document_(document), cluster_(cluster.name), form_(new Form),
      target_(new QComboBox), options_(new QPlainTextEdit) {
    setManualPage(*this, "slurm");
    setWindowTitle(tr("Where %1 Runs").arg(qt(printable(cluster.name))));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumSize(520, 270);
    target_->addItems({tr("Nothing: it is only planned on"), tr("This computer"), tr("Slurm")});
    form_->addRow(tr("Runs on"), target_);
    partition_ = form_->addLine(tr("Partition"), tr("Slurm's default"));
    host_ = form_->addLine(tr("Host"), tr("as ssh takes it; empty if sbatch works here"));
    workdir_ =
        form_->addLine(tr("Working folder"), tr("on that host; empty if it shares our files"));
    options_->setPlaceholderText(tr("one for each line, as in --account=lab"));
    options_->setTabChangesFocus(true);
    options_->setFixedHeight(5 * fontMetrics().lineSpacing());
    options_->setAccessibleName(tr("Options of sbatch"));
    QLabel* optionsLabel = mutedLabel(options_->accessibleName());
    form_->addRow({}, optionsLabel);
    form_->addRow({}, options_);

    const SlurmTarget slurm = cluster.slurm.value_or(SlurmTarget());
    partition_->setText(qt(slurm.partition));
    host_->setText(qt(slurm.host));
    workdir_->setText(qt(slurm.workdir));
    options_->setPlainText(qt(join(slurm.options, "\n")));
    const TargetItem withoutSlurm = cluster.local ? LocalItem : NowhereItem;
    target_->setCurrentIndex(cluster.slurm ? SlurmItem : withoutSlurm);
    const auto showFields = [this, optionsLabel] {
        for (QWidget* field :
             std::initializer_list<QWidget*>{partition_, host_, workdir_, optionsLabel, options_}) {
            form_->setRowVisible(field, target_->currentIndex() == SlurmItem);
        }
    };
    connect(target_, &QComboBox::currentIndexChanged, this, showFields);
    showFields();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &TargetDialog::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(form_, 1);
    layout->addWidget(buttons);
}

QString TargetDialog::summaryOf(const Cluster& cluster) {
    if (cluster.slurm) {
        return cluster.slurm->host.empty() ? tr("Slurm") : tr("Slurm, by ssh");
    }
    return cluster.local ? tr("this computer") : tr("plans only");
}

void TargetDialog::apply() {
    const auto textOf = [](const QLineEdit* line) { return line->text().trimmed().toStdString(); };
    std::optional<SlurmTarget> slurm;
    if (target_->currentIndex() == SlurmItem) {
        slurm = {textOf(partition_), textOf(host_), textOf(workdir_)};
        for (const QString& line : options_->toPlainText().split('\n')) {
            if (!line.trimmed().isEmpty()) {
                slurm->options.push_back(line.trimmed().toStdString());
            }
        }
    }
    const auto id = document_.project().pool().find(cluster_);
    if (!id || PoolEdits(document_).setTarget(*id, target_->currentIndex() == LocalItem, slurm)) {
        accept();
    } else {
        form_->showFault(target_, sentencesOf(document_.problems().front()));
    }
}

} // namespace forerun
