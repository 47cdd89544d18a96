#include "widgets/models/symbolic/symbolic_viewer.h"

#include "core/base/text.h"
#include "core/models/allocation_scope.h"
#include "core/models/demand/growth.h"
#include "core/project/known_machines.h"
#include "widgets/common/charts/plot.h"
#include "widgets/common/charts/plot_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/manual_page.h"
#include "widgets/document/workspace.h"
#include "widgets/models/symbolic/block_tree.h"
#include "widgets/models/symbolic/source_pane.h"
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace forerun {

SymbolicViewer::SymbolicViewer(Workspace& workspace)
    : workspace_(workspace), sliders_(new ParameterSliders), measure_(new QComboBox),
      machine_(new QComboBox), axis_(new QComboBox), memory_(new QLineEdit), fewest_(plainLabel()),
      headline_(headingLabel({})), notes_(mutedLabel()), pages_(new QTabWidget),
      tree_(new BlockTree), source_(new SourcePane),
      searching_(workspace.activity, tr("Counting ranks")) {
    setManualPage(*this, "symbolic");
    headline_->setAccessibleName(tr("Prediction"));
    notes_->setAccessibleName(tr("Verdicts"));
    connect(sliders_, &ParameterSliders::changed, this, &SymbolicViewer::refresh);
    auto* top = new QWidget;
    auto* column = new QVBoxLayout(top);
    column->setContentsMargins(8, 6, 8, 4);
    column->setSpacing(4);
    column->addWidget(sliders_);
    column->addWidget(makeChoices());
    for (QLabel* label : {headline_, notes_}) {
        label->setWordWrap(true);
        column->addWidget(label);
    }
    makePages();
    tightColumn(this, {top, pages_})->setStretch(1, 1);
    connect(&searching_, &BackgroundJob::failed, this,
            [this](const Diagnostic& error) { fewest_->setText(qt(error.problem)); });
}

QWidget* SymbolicViewer::makeChoices() {
    measure_->setAccessibleName(tr("Measure"));
    machine_->setAccessibleName(tr("Machine"));
    memory_->setAccessibleName(tr("Memory of a rank"));
    memory_->setPlaceholderText(QStringLiteral("512MB"));
    memory_->setFixedWidth(10 * fontMetrics().horizontalAdvance(u'0'));
    fewest_->setAccessibleName(tr("Fewest ranks"));
    auto* choices = new QWidget;
    auto* row = new QHBoxLayout(choices);
    row->setContentsMargins({});
    for (QWidget* part :
         std::initializer_list<QWidget*>{measure_, plainLabel(tr("on")), machine_}) {
        row->addWidget(part);
    }
    row->addSpacing(16);
    row->addWidget(plainLabel(tr("Fewest ranks for")));
    row->addWidget(memory_);
    row->addWidget(fewest_, 1);
    for (QComboBox* box : {measure_, machine_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this, &SymbolicViewer::showMeasure);
    }
    connect(memory_, &QLineEdit::textChanged, this, &SymbolicViewer::findFewestRanks);
    return choices;
}

void SymbolicViewer::makePages() {
    const std::array titles{tr("Shares"), tr("Sensitivity"), tr("Asserted and Measured")};
    pages_->setAccessibleName(tr("Pictures"));
    pages_->setDocumentMode(true);
    pages_->addTab(splitterOf(Qt::Horizontal, {{tree_, 11}, {source_, 9}}), tr("Blocks"));
    for (std::size_t page = 0; page < plots_.size(); ++page) {
        plots_[page] = exportablePlot(titles[page]);
        pages_->addTab(plots_[page], titles[page]);
    }
    axis_->setAccessibleName(tr("Parameter along the axis"));
    axis_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    pages_->setCornerWidget(axis_);
    connect(axis_, &QComboBox::activated, this, &SymbolicViewer::showMeasure);
    connect(pages_, &QTabWidget::currentChanged, this, &SymbolicViewer::refresh);
    connect(tree_, &QTreeWidget::currentItemChanged, this, &SymbolicViewer::showBlock);
    connect(plots_.back(), &Plot::pointChosen, this, [this](std::size_t id) {
        const symbolic::Check& check =
            model_->validation().checks[id / model_->validation().runs.size()];
        tree_->chooseBlock(check.amount ? check.subject : 0);
        pages_->setCurrentIndex(0);
    });
}

void SymbolicViewer::setModel(const ModelPointer& model, const Scope& values) {
    const bool isNew = model != model_;
    if (isNew) {
        model_ = std::static_pointer_cast<const SymbolicModel>(model);
        calculator_.emplace(model_->outline());
        offerMeasures();
        tree_->setOutline(model_->outline(), model_->validation());
    }
    if (std::exchange(valuesOfTask_, values) != values || isNew) {
        offerParameters(values);
    }
    offerMachines();
    showMeasure();
    if (const auto& focus = model_->validation().focus;
        isNew && focus && focus->reason != symbolic::Focus::Reason::Parameter) {
        tree_->chooseBlock(focus->subject);
    }
}

void SymbolicViewer::offerParameters(const Scope& values) {
    constexpr double reachOfSizes = 100;
    constexpr double reachOfRanks = 4096;
    std::vector<ParameterSliders::Parameter> parameters;
    axis_->clear();
    const demand::Outline& outline = model_->outline();
    const std::vector<Scope>& runs = model_->validation().runs;
    for (const std::string& name : outline.inputs) {
        const double value =
            values.find(name).value_or(runs.empty() ? 1 : runs.back().find(name).value_or(1));
        const double first =
            std::min(value, runs.empty() ? value : runs.front().find(name).value_or(1));
        const double least = first > 0 && name != outline.ranks ? first : 1;
        const SliderReach reach{
            least,
            std::max(4 * value, least * (name == outline.ranks ? reachOfRanks : reachOfSizes))};
        const auto place = static_cast<int>(parameters.size());
        parameters.push_back({name, reach, value});
        axis_->addItem(tr("Against %1").arg(qt(shortened(name, 20))));
        axis_->setCurrentIndex(name == outline.ranks ? place : axis_->currentIndex());
    }
    sliders_->offer(std::move(parameters), [this](const Scope& moved, const std::string& name) {
        return reading().nearestValid(moved, name);
    });
}

void SymbolicViewer::offerMeasures() {
    measure_->clear();
    const auto add = [&](std::string_view measure) {
        measure_->addItem(titleOfMeasure(measure), qt(measure));
    };
    const demand::BlockSums program = demand::sumsOf(model_->outline()).front();
    for (const demand::Amount amount : demand::workAmounts) {
        if (program.ofCall[amount]) {
            add(nameOf(amount));
        }
    }
    add(Reading::time);
    for (const demand::Definition& quantity : model_->outline().quantities) {
        add(quantity.name);
    }
}

void SymbolicViewer::offerMachines() {
    const QString before = machine_->currentText();
    machines_.clear();
    for (const Pool pool = workspace_.document.project().pool();
         const ClusterId id : pool.clusters.ids()) {
        machines_.push_back(pool.machineOf(id));
    }
    std::ranges::copy(knownMachines(), std::back_inserter(machines_));
    machines_.resize(std::max<std::size_t>(machines_.size(), 1));
    machine_->clear();
    for (const Machine& machine : machines_) {
        machine_->addItem(qt(shortened(machine.name, 24)));
    }
    machine_->setCurrentIndex(std::max(0, machine_->findText(before)));
}

Reading SymbolicViewer::reading() const {
    return {*model_, model_->outline(), *calculator_, machines_[machine_->currentIndex()],
            measure_->currentData().toString().toStdString()};
}

void SymbolicViewer::showMeasure() {
    tree_->showFormulas(reading().amount());
    pages_->setTabEnabled(1, reading().hasShares() && axis_->count() > 0);
    pages_->setTabEnabled(2, axis_->count() > 0);
    pages_->setTabEnabled(3, !model_->validation().runs.empty());
    std::ranges::for_each(plots_, &Plot::reset);
    showBlock();
    refresh();
}

// A few hundred evaluations of some microseconds each, so it follows the sliders on this thread.
void SymbolicViewer::refresh() {
    if (!model_ || machines_.empty()) {
        return;
    }
    axis_->setVisible(pages_->currentIndex() == 1);
    findFewestRanks();
    try {
        showHeadline();
        if (pages_->currentIndex() == 0) {
            tree_->showValues(reading(), point());
        } else if (pages_->currentIndex() == 1) {
            const auto& along = sliders_->parameters().at(axis_->currentIndex());
            plots_[0]->setData(sharesPicture(reading(), point(), along.name, along.reach));
        } else if (pages_->currentIndex() == 2) {
            plots_[1]->setData(sensitivityPicture(reading(), point(), tree_->currentBlock()));
        } else {
            plots_[2]->setData(verdictPicture(reading(), model_->validation()));
        }
    } catch (const InputError& error) {
        headline_->setText(sentencesOf(error.diagnostic()));
    }
}

void SymbolicViewer::showHeadline() {
    const symbolic::Validation& validation = model_->validation();
    QStringList notes;
    if (!validation.runs.empty()) {
        notes += tr("%Ln assertion(s) held.", nullptr,
                    static_cast<int>(validation.count(symbolic::Verdict::Pass, model_->outline())));
    }
    std::ranges::transform(model_->caveats(), std::back_inserter(notes), qt);
    notes += validation.focus ? qt(describe(*validation.focus, model_->outline())) : QString();
    notes_->setText(notes.join(u' '));

    const Allocation allocation =
        allocationAsked(*model_, point(), machines_[machine_->currentIndex()]);
    const Prediction prediction = model_->predict(point(), allocation);
    if (!prediction.time) {
        headline_->setText(tr("The time is unknown: %1.").arg(qt(prediction.source)));
        return;
    }
    const Range range = prediction.time->range();
    QStringList parts{
        tr("%1 (90%: %2)")
            .arg(qt(formatDuration(range.median)), qt(formatDurationRange(range.p05, range.p95)))};
    const Scope demands = model_->demands(point(), allocation);
    for (const auto& [amount, text] : {std::pair(demand::Amount::Flops, tr("%1 flops a rank")),
                                       {demand::Amount::Memory, tr("%1 held")},
                                       {demand::Amount::MessageBytes, tr("%1 sent")}}) {
        if (const auto value = demands.find(nameOf(amount))) {
            parts += text.arg(qt(demand::formatAmount(amount, *value)));
        }
    }
    headline_->setText(parts.join(QStringLiteral("  ·  ")));
}

void SymbolicViewer::showBlock() {
    source_->showBlock(*model_, tree_->currentBlock(), tree_->sumsOf(tree_->currentBlock()),
                       reading().amount());
}

void SymbolicViewer::findFewestRanks() {
    const QString typed = memory_->text().trimmed();
    const auto bytes = parseQuantity(
        (typed.isEmpty() ? memory_->placeholderText() : typed).toStdString(), dimension::size);
    if (!bytes || !model_) {
        searching_.abandon();
        fewest_->setText(tr("write a size"));
        return;
    }
    searching_.start([this, model = model_, values = point(), bytes](const Progress& progress) {
        return [this, ranks = demand::fewestRanksFor(model->outline(), values, *bytes, progress)] {
            fewest_->setText(ranks ? tr("each: %L1").arg(*ranks) : tr("each: none will do"));
        };
    });
}

} // namespace forerun
