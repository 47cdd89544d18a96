#include "widgets/monitor/contracts/stream_pane.h"

#include "widgets/common/charts/plot.h"
#include "widgets/common/controls.h"
#include "widgets/monitor/contracts/contract_words.h"
#include "widgets/monitor/contracts/signature_chart.h"
#include "widgets/monitor/contracts/stream_charts.h"

#include <QComboBox>

namespace forerun {
namespace {

Plot* steeredPlot(const QString& name) {
    auto* plot = new Plot(Plot::Handling::Steered);
    plot->setAccessibleName(name);
    return plot;
}

QComboBox* namedBox(const QString& name) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return box;
}

/// The last but one takes the room that is left, whatever its text.
QWidget* headingRow(std::initializer_list<QWidget*> widgets) {
    auto* heading = new QWidget;
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins(8, 3, 8, 3);
    for (QWidget* widget : widgets) {
        row->addWidget(widget);
    }
    std::rbegin(widgets)[1]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->setStretch(row->count() - 2, 1);
    return heading;
}

} // namespace

StreamPane::StreamPane(Playhead& playhead)
    : playhead_(playhead), name_(headingLabel({})), standing_(plainLabel()),
      clause_(namedBox(tr("Clause"))), trait_(namedBox(tr("Upright axis"))),
      measured_(steeredPlot(tr("Measured against promised"))),
      output_(steeredPlot(tr("Contract output"))), scatter_(steeredPlot(tr("Signature"))) {
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(0);
    columns->addWidget(makeTimeCharts(), 64);
    columns->addWidget(makeScatter(), 36);
}

QWidget* StreamPane::makeTimeCharts() {
    name_->setAccessibleName(tr("Stream on show"));
    standing_->setAccessibleName(tr("Standing"));
    auto* column = new QWidget;
    column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QVBoxLayout* rows =
        tightColumn(column, {headingRow({name_, standing_, clause_}), measured_, output_});
    rows->setStretch(1, 56);
    rows->setStretch(2, 44);
    for (const Plot* plot : {measured_, output_}) {
        connect(plot, &Plot::pointedAt, &playhead_, &Playhead::seek);
        connect(plot, &Plot::zoomWanted, &playhead_, &Playhead::zoom);
    }
    connect(clause_, &QComboBox::activated, this, [this](int item) {
        chosenClause_ = clauses_.at(item);
        emit choiceChanged();
    });
    return column;
}

QWidget* StreamPane::makeScatter() {
    for (const Trait trait : std::span(allTraits).subspan(1)) {
        trait_->addItem(SignatureChart::wordsFor(trait));
    }
    connect(trait_, &QComboBox::activated, this, [this](int item) {
        chosenTrait_ = allTraits.at(item + 1);
        emit choiceChanged();
    });
    scatterColumn_ = new QWidget;
    scatterColumn_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    tightColumn(scatterColumn_, {headingRow({headingLabel(tr("Signature")), trait_}), scatter_})
        ->setStretch(1, 1);
    return scatterColumn_;
}

// Until the user chooses: the pace of iterations, or else what was violated.
std::optional<Clause> StreamPane::offerClauses(const StreamState& state) {
    std::vector<Clause> clauses;
    for (const Clause clause :
         {Clause::Rate, Clause::Signature, Clause::Time, Clause::Cores, Clause::Input}) {
        if (state.stream->levels.contains(clause)) {
            clauses.push_back(clause);
        }
    }
    if (std::exchange(clauses_, clauses) != clauses) {
        clause_->clear();
        for (const Clause clause : clauses) {
            clause_->addItem(ContractWords::wordsFor(clause));
        }
    }
    clause_->setEnabled(!clauses.empty());
    if (clauses.empty()) {
        return std::nullopt;
    }
    auto best = std::ranges::find(clauses, chosenClause_);
    if (best == clauses.end() && state.alarm != nullptr && clauses.front() != Clause::Rate) {
        best = std::ranges::find(clauses, state.alarm->clause);
    }
    best = best == clauses.end() ? clauses.begin() : best;
    clause_->setCurrentIndex(static_cast<int>(best - clauses.begin()));
    return *best;
}

void StreamPane::showStream(const StreamFeed::Content& content, const StreamState& state) {
    const QString name = ContractWords::nameOf(state.stream->id, *content.snapshot->run.plan);
    name_->setText(name_->fontMetrics().elidedText(name, Qt::ElideMiddle, width() / 5));
    standing_->setText(ContractWords::describe(state));
    const auto clause = offerClauses(state);
    const StreamCharts charts(*state.stream, clause, playhead_.window(), playhead_.time(),
                              content.set.now);
    PlotData measured = charts.measured();
    PlotData output = charts.output();
    measured.title = tr("%1 · %2").arg(name, clause_->currentText());
    output.title = tr("%1 · %2").arg(name, output_->accessibleName());
    measured_->setData(std::move(measured));
    output_->setData(std::move(output));
    showScatter(content.set, state.stream->id, name);
}

void StreamPane::showScatter(const StreamSet& set, const StreamId& id, const QString& name) {
    const auto family = set.of(id.attempt);
    const bool hasStrides = SignatureChart::hasStrides(family);
    scatterColumn_->setVisible(hasStrides);
    if (hasStrides) {
        const SignatureChart chart(family, id, {playhead_.window().start, playhead_.time()});
        const Trait trait = chosenTrait_.value_or(chart.tellingTrait());
        trait_->setCurrentIndex(static_cast<int>(trait) - 1);
        PlotData data = chart.plot(trait);
        data.title = tr("%1 · Signature · %2").arg(name, trait_->currentText());
        scatter_->setData(std::move(data));
    }
}

} // namespace forerun
