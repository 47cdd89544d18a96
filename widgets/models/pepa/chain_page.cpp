#include "widgets/models/pepa/chain_page.h"

#include "core/base/text.h"
#include "core/models/pepa/exact/deadlock.h"
#include "core/models/pepa/exact/steady.h"
#include "core/models/pepa/exact/transient.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"
#include "widgets/common/table_section.h"

#include <QSplitter>

namespace forerun {
namespace {

TextTableModel::Cell figureCell(double value) {
    return {QLocale().toString(value, 'g', 6)};
}

void addMeasureRows(ChainPage::Findings& found, const pepa::System& system,
                    const pepa::Measures& measures) {
    for (std::size_t index = 0; const pepa::Channel& channel : system.channels) {
        found.throughputs.push_back({TableSection::nameCell(channel.action, false),
                                     figureCell(measures.throughputs[index++])});
    }
    for (std::size_t index = 0; const pepa::Population& population : system.populations) {
        const double count = measures.populations[index++];
        found.utilisations.push_back(
            {TableSection::nameCell(population.name, false),
             figureCell(count),
             {qt(formatPercent(pepa::utilisationOf(system, population, count)))}});
    }
}

} // namespace

ChainPage::ChainPage()
    : text_(plainLabel()),
      throughputs_(new TableSection(tr("Throughput"), {{tr("Action")}, {tr("Rate"), true}})),
      utilisations_(new TableSection(tr("Utilisation"),
                                     {{tr("State")}, {tr("Mean"), true}, {tr("Share"), true}})),
      trace_(new TableSection(tr("A shortest way there"), {{tr("Action")}, {tr("State")}})) {
    text_->setAccessibleName(tr("Markov chain"));
    text_->setWordWrap(true);
    text_->setMargin(8);
    QSplitter* tables =
        splitterOf(Qt::Horizontal, {{throughputs_, 2}, {utilisations_, 3}, {trace_, 5}});
    QVBoxLayout* column = tightColumn(this, {text_});
    column->addWidget(tables, 1000);
    column->addStretch(1);
    present({});
}

ChainPage::Findings ChainPage::find(const PepaScene& scene, std::size_t mostStates,
                                    const Progress& progress) {
    const pepa::System system = scene.system();
    const pepa::StateSpace space = pepa::derive(system, {.mostStates = mostStates}, progress);
    Findings found{
        tr("States: %L1. Transitions: %L2.").arg(space.chain.size()).arg(space.chain.arcCount())};
    const auto say = [&](const QString& sentence) { found.text += ' ' + sentence; };
    const auto [deadlock, intended] = pepa::deadEndsOf(system, space, progress);
    say(deadlock
            ? tr("It can deadlock, and then these wait: %1.").arg(qt(join(deadlock->waiting, ", ")))
        : intended ? tr("It stops as intended, and there is no deadlock.")
                   : tr("There is no deadlock."));
    if (deadlock || intended) {
        for (const auto& [action, state] : (deadlock ? deadlock : intended)->trace) {
            found.trace.push_back({{qt(action)}, {qt(state)}});
        }
    } else if (const pepa::Steady steady = pepa::steadyStateOf(space, progress);
               steady.chances.empty()) {
        say(sentencesOf({.problem = steady.whyNot}));
    } else {
        addMeasureRows(found, system, pepa::measuresOf(system, space, steady.chances, progress));
    }
    if (const auto goal = pepa::usualGoalOf(scene.syntax(), system)) {
        const pepa::Passage passage(system, pepa::derive(system, {mostStates, goal}, progress),
                                    pepa::usualWorkLimit, progress);
        say(passage.chance() == 0
                ? tr("It never comes to %1.").arg(qt(goal->text))
                : tr("With a chance of %1 it comes to %2, after %3 on average (90%: %4 to %5).")
                      .arg(qt(formatChance(passage.chance())), qt(goal->text),
                           scene.timeText(passage.mean()), scene.timeText(passage.range().p05),
                           scene.timeText(passage.range().p95)));
    }
    return found;
}

void ChainPage::present(const Findings& findings) {
    text_->setText(findings.text);
    for (const auto& [table, rows] : {std::pair(throughputs_, &findings.throughputs),
                                      {utilisations_, &findings.utilisations},
                                      {trace_, &findings.trace}}) {
        table->model().setRows(*rows);
        table->setVisible(!rows->empty());
    }
}

} // namespace forerun
