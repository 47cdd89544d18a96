#include "widgets/models/fit/what_if.h"

#include "core/base/amount_limits.h"
#include "core/base/text.h"
#include "core/models/scaling/next_measurement.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/models/fit/fit_words.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

#include <algorithm>

namespace forerun {
namespace {

/// The values of the workflow's most demanding task, or else the usual ones.
Scope firstQuestion(const scaling::Law& law, std::span<const Scope> tasks) {
    scaling::Position chosen = usualTarget(law);
    double largest = -1;
    for (const Scope& task : tasks) {
        const auto at = law.positionOf(task);
        if (const double value = at ? law.regimeAt(*at).candidates.front().valueAt(*at) : -1;
            at && value > largest) {
            largest = value;
            chosen = *at;
        }
    }
    return law.scopeOf(chosen);
}

QString typedForm(const std::string& parameter, double value) {
    return FitWords::unitOf(parameter) == PlotUnit::Bytes ? qt(formatBytes(value)).remove(',')
                                                          : QString::number(value, 'g', 10);
}

} // namespace

WhatIf::WhatIf() : rows_(new QFormLayout), machine_(new QComboBox), answer_(new QLabel) {
    rows_->setVerticalSpacing(3);
    rows_->addRow(tr("on"), machine_);
    machine_->setAccessibleName(tr("Machine"));
    machine_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    answer_->setAccessibleName(tr("Prediction"));
    answer_->setTextFormat(Qt::RichText);
    answer_->setWordWrap(true);
    answer_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QVBoxLayout* column = tightColumn(this);
    column->setSpacing(4);
    column->addLayout(rows_);
    column->addWidget(answer_);
    connect(machine_, &QComboBox::activated, this, &WhatIf::answer);
}

void WhatIf::setSubject(const FitSubject& subject, const std::vector<Machine>& machines,
                        bool keepValues) {
    fit_ = subject.fit;
    Scope first;
    for (const MetricFit& part : fit_->metrics) {
        if (!part.law) {
            continue;
        }
        const Scope own = firstQuestion(*part.law, subject.tasks);
        for (const std::string& name : part.law->parameters()) {
            if (!first.find(name)) {
                first.set(name, own.find(name));
            }
        }
    }
    const auto nameOfEntry = [](const auto& entry) { return entry.first; };
    if (!keepValues ||
        !std::ranges::equal(fields_, first.entries(), {}, nameOfEntry, nameOfEntry)) {
        for (const auto& [name, line] : std::exchange(fields_, {})) {
            rows_->removeRow(line);
        }
        for (const auto& [name, value] : first.entries()) {
            addField(name);
        }
    }
    for (const auto& [name, line] : fields_) {
        if (!line->isModified()) {
            line->setText(typedForm(name, first.find(name).value_or(0)));
        }
    }
    fillMachines(machines);
    answer();
}

void WhatIf::addField(const std::string& name) {
    auto* line = new QLineEdit;
    line->setAccessibleName(tr("Value of %1").arg(qt(name)));
    rows_->insertRow(static_cast<int>(fields_.size()), plainLabel(qt(shortened(name, 16))), line);
    setTabOrder(machine_->previousInFocusChain(), line);
    fields_.emplace_back(name, line);
    connect(line, &QLineEdit::textEdited, this, [this] {
        answer();
        emit changed();
    });
}

void WhatIf::fillMachines(const std::vector<Machine>& machines) {
    const QString before = machine_->currentIndex() > 0 ? machine_->currentText() : QString();
    machines_ = {fit_->transfer.home};
    const auto add = [&](const Machine& machine) {
        if (std::ranges::count(machines_, machine.name, &Machine::name) == 0) {
            machines_.push_back(machine);
        }
    };
    std::ranges::for_each(machines, add);
    for (const scaling::Slowdown& measured : fit_->transfer.measured) {
        add({measured.machine});
    }
    machine_->clear();
    for (const Machine& machine : machines_) {
        machine_->addItem(machine.name.empty() ? tr("the measured machine") : qt(machine.name));
    }
    machine_->setCurrentIndex(std::max(0, machine_->findText(before)));
    rows_->setRowVisible(machine_, machines_.size() > 1);
}

Scope WhatIf::values() const {
    Scope scope;
    for (const auto& [name, line] : fields_) {
        const auto quantity = parseQuantity(trim(line->text().toStdString()));
        if (quantity && std::abs(quantity->value) <= largestAmount) {
            scope.set(name, quantity->value);
        }
    }
    return scope;
}

void WhatIf::answer() {
    const Scope scope = values();
    for (const auto& [name, line] : fields_) {
        if (!scope.find(name)) {
            answer_->setText(
                tr("Write a number for %1, as in 2000, 1e6 or 2GB.").arg(escaped(name)));
            return;
        }
    }
    QString rows;
    bool extrapolated = false;
    for (const auto& [observations, law] : fit_->metrics) {
        const Metric& metric = observations.metric;
        if (law && (metric.field != nullptr || metric.name == plotted_)) {
            rows += answerFor(metric, *law);
            extrapolated =
                extrapolated || law->estimate(scope).value_or(scaling::Estimate()).extrapolated;
        }
    }
    answer_->setText("<table cellspacing='0' cellpadding='1'>" + rows + "</table>" +
                     (extrapolated ? tr("This is extrapolated.") : QString()));
}

void WhatIf::setPlotted(const std::string& metric) {
    plotted_ = metric;
    answer();
}

QString WhatIf::answerFor(const Metric& metric, const scaling::Law& law) const {
    auto estimate = law.estimate(values());
    if (!estimate) {
        return {};
    }
    if (machine_->currentIndex() > 0 && metric.dependsOnMachine()) {
        const scaling::Slowdown slowdown = fit_->transfer.to(machines_[machine_->currentIndex()]);
        estimate = estimate->scaled(slowdown.factor, slowdown.doubt);
    }
    const Range range = estimate->range();
    const QString median = escaped(metric.format(range.median));
    QStringList notes{FitWords::rangeOf(range, metric).replace(' ', QChar::Nbsp)};
    if (range.spreadAssumed) {
        notes << tr("spread assumed");
    }

    return QStringLiteral("<tr><td>%1&nbsp;&nbsp;</td><td><b>%2</b> (%3)</td></tr>")
        .arg(FitWords::nameOf(metric).toHtmlEscaped(),
             law.isLowerBound() ? tr("at least %1").arg(median) : median,
             notes.join(QStringLiteral(", ")));
}

} // namespace forerun
