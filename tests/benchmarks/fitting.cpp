// The default fitter on synthetic laws, on real scaling studies, and on real task records.
#include "core/base/text.h"
#include "core/models/scaling/fit.h"
#include "core/models/scaling/record_fit.h"
#include "core/project/open.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/files.h"
#include "tests/support/peer_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace forerun::benchmark {
namespace {

double middleOf(std::vector<double> values) {
    std::ranges::sort(values);
    return (values.at(values.size() / 2) + values.at((values.size() - 1) / 2)) / 2;
}

struct Score {
    std::vector<double> errors;
    std::vector<double> peerErrors;
    double covered = 0;

    void add(const Range& range, double truth) {
        errors.push_back(std::abs(range.median - truth) / truth);
        covered += truth >= range.p05 && truth <= range.p95 ? 1 : 0;
    }
    double coverage() const { return covered / static_cast<double>(errors.size()); }
    static double withinTenth(const std::vector<double>& all) {
        return static_cast<double>(std::ranges::count_if(all, [](double e) { return e <= 0.1; })) /
               static_cast<double>(all.size());
    }
    bool beatsPeer() const { return middleOf(errors) < middleOf(peerErrors); }

    void print(std::string_view name) const {
        const auto cells = [](const std::vector<double>& all) {
            return all.empty() ? " | "
                               : fmt::format("{:.2f}% | {:.1f}%", 100 * middleOf(all),
                                             100 * withinTenth(all));
        };
        fmt::print("| {} | {} | {} | {} | {:.1f}% |\n", name, errors.size(), cells(errors),
                   cells(peerErrors), 100 * coverage());
    }
};

std::shared_ptr<const RecordSet> recordsIn(const std::string& file, const TableHints& hints = {}) {
    Warnings warnings;
    return openFile(test::dataPath(file), warnings, {}, hints).project.records.entries.at(0).value;
}

std::shared_ptr<const RecordSet> onlyThose(const RecordSet& set,
                                           const std::function<bool(const Record&)>& wanted) {
    auto some = std::make_shared<RecordSet>(set);
    std::erase_if(some->records, std::not_fn(wanted));
    return some;
}

using Models = std::map<std::string, std::shared_ptr<const ScalingModel>>;

Models modelsOf(const RecordSets& sets, const FitOptions& options = {}) {
    Models models;
    for (const GroupFit& fit : fitGroups(groupRecords(sets, &Record::kind), options)) {
        models[fit.group.name] = fit.model();
    }
    return models;
}

Range rangeAt(const Models& models, const std::string& kind, const Scope& at,
              const std::string& machine = {}) {
    return models.at(kind)->predict(at, {.machine = {machine}}).time.value().range();
}

double numberIn(const test::PeerRow& row, const std::string& column) {
    return parseNumber(row.at(column)).value();
}

Score synthetic() {
    Score score;
    std::map<std::string, Models> files;
    for (const test::PeerRow& row : test::peerRows("measurements/synthetic/truth.csv")) {
        const auto [file, isNew] = files.try_emplace(row.at("file"));
        if (isNew) {
            file->second = modelsOf({recordsIn("measurements/synthetic/" + file->first)});
        }
        Scope at{{"p", numberIn(row, "test_p")}};
        at.set("n", parseNumber(row.at("test_n")));
        score.add(rangeAt(file->second, row.at("region"), at), numberIn(row, "true_value"));
    }
    for (const test::PeerRow& row : test::peerRows("measurements/synthetic/peer-predictions.csv")) {
        score.peerErrors.push_back(numberIn(row, "rel_error"));
    }
    return score;
}

Score heldOut(const std::string& file) {
    const auto set = recordsIn("measurements/real/" + file);
    const auto processes = [](const Record& record) { return record.values.find("p"); };
    const auto most = processes(std::ranges::max(set->records, {}, processes));
    const Models models =
        modelsOf({onlyThose(*set, [&](const Record& r) { return processes(r) < most; })});
    Score score;
    for (const test::PeerRow& row : test::peerRows("measurements/real/peer-holdout.csv")) {
        if (row.at("file") == file) {
            const std::vector<std::string> point = split(row.at("held_out_point"), ' ');
            const Scope at{{set->parameters[0], std::stod(point[0])},
                           {set->parameters[1], std::stod(point[1])}};
            score.add(rangeAt(models, row.at("callpath"), at), numberIn(row, "measured_mean"));
            score.peerErrors.push_back(numberIn(row, "rel_error"));
        }
    }
    return score;
}

const std::string inputColumn = "TaskInputSizeUncompressed";
const std::vector<std::string> otherMachines{"asok01", "asok02", "c2", "n1", "n2"};

std::shared_ptr<const RecordSet> reportOf(const std::string& machine, const std::string& workflow) {
    return recordsIn(
        fmt::format("records/lotaru/execution_reports/{0}/results_{1}/execution_report_{0}.csv",
                    machine, workflow));
}

std::shared_ptr<const RecordSet> firstRows(const RecordSet& report, const std::string& label,
                                           int count) {
    std::map<std::string, int> taken;
    RecordSet some{.parameters = {inputColumn}};
    for (const Record& record : report.records) {
        if (*record.label("Label") == label && ++taken[record.kind] <= count) {
            some.records.push_back(record);
        }
    }
    return std::make_shared<const RecordSet>(std::move(some));
}

// One short run of each task on each machine. Two of the files mislabel their machine.
RecordSets probesOf(const std::string& workflow) {
    RecordSets sets;
    std::vector<std::string> machines = otherMachines;
    machines.emplace_back("local");
    for (const std::string& machine : machines) {
        RecordSet set = *onlyThose(
            *recordsIn(fmt::format("records/lotaru/benchmarks/bio-bench-{}.csv", machine)),
            [&](const Record& r) { return lowerCase(*r.label("Workflow")) == workflow; });
        for (Record& record : set.records) {
            record.machine = machine;
        }
        sets.push_back(std::make_shared<const RecordSet>(std::move(set)));
    }
    return sets;
}

void scoreTests(Score& score, const Models& models, const RecordSet& report,
                const std::string& machine) {
    for (const Record& record : report.records) {
        if (*record.label("Label") == "test" && record.time > 0.0) {
            score.add(rangeAt(models, record.kind, record.values, machine), record.time.value());
        }
    }
}

struct TaskScores {
    Score same;
    Score others;
    Score ownElsewhere; ///< Each other machine trained on its own rows. No target is set on it.
    Score within;       ///< Each of ten training rows from the other nine.
};

void scoreWithin(Score& score, const RecordSet& rows) {
    for (const Record& left : rows.records) {
        const auto rest = onlyThose(
            rows, [&](const Record& r) { return r.kind == left.kind && r.key != left.key; });
        if (left.time > 0.0) {
            score.add(rangeAt(modelsOf({rest}), left.kind, left.values), left.time.value());
        }
    }
}

TaskScores taskRecords() {
    TaskScores scores;
    for (const std::string workflow : {"atacseq", "bacass", "eager"}) {
        const auto local = reportOf("local", workflow);
        for (const std::string label : {"train-1", "train-2"}) {
            RecordSets sets = probesOf(workflow);
            sets.push_back(firstRows(*local, label, 6));
            const Models models = modelsOf(sets, {.parameters = std::vector{inputColumn}});
            scoreTests(scores.same, models, *local, "local");
            scoreWithin(scores.within, *firstRows(*local, label, 10));
            for (const std::string& machine : otherMachines) {
                const auto report = reportOf(machine, workflow);
                scoreTests(scores.others, models, *report, machine);
                scoreTests(scores.ownElsewhere, modelsOf({firstRows(*report, label, 6)}), *report,
                           "");
            }
        }
    }
    for (const test::PeerRow& row : test::peerRows("records/lotaru/peer-errors.csv")) {
        if (row.at("estimator") == "LotaruA") {
            (row.at("machine") == "local" ? scores.same : scores.others)
                .peerErrors.push_back(numberIn(row, "rel_error"));
        }
    }
    return scores;
}

// The mean over all noise levels; each model counts with the best of five fits.
double millisecondsPerModel(int parameters) {
    std::vector<double> times;
    for (const int noise : {0, 2, 5, 10, 20}) {
        const auto set =
            recordsIn(fmt::format("measurements/synthetic/{}p_noise{:02}.txt", parameters, noise));
        for (const RecordGroup& group : groupRecords({set}, &Record::kind)) {
            const Series series =
                observe(group, Metric::named(metric::time), set->parameters, "", {}).series();
            double best = HUGE_VAL;
            for (int round = 0; round < 5; ++round) {
                best = std::min(best, secondsOf([&] { scaling::fitLaw(series); }));
            }
            times.push_back(1000 * best);
        }
    }
    return std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size());
}

} // namespace

bool fitting() {
    const Score laws = synthetic();
    const Score relearn = heldOut("relearn.txt");
    const Score lulesh = heldOut("lulesh.txt");
    const TaskScores tasks = taskRecords();
    fmt::print("| Set | Cases | Median error | Within 10% | Peer's error | Peer within 10% | In "
               "the 90% range |\n|---|---|---|---|---|---|---|\n");
    laws.print("Synthetic laws");
    relearn.print("RELeARN");
    lulesh.print("LULESH");
    tasks.same.print("Lotaru, same machine");
    tasks.others.print("Lotaru, other machines");
    tasks.ownElsewhere.print("Lotaru, other machines from their own rows");
    tasks.within.print("Lotaru, one row of ten left out");
    const double one = millisecondsPerModel(1);
    const double two = millisecondsPerModel(2);
    fmt::print("\nA model takes {:.2f} ms with one parameter, and {:.2f} ms with two.\n", one, two);
    const auto isHonest = [](const Score& score) {
        return score.coverage() >= 0.8 && score.coverage() <= 0.95;
    };
    return middleOf(laws.errors) <= 0.015 && Score::withinTenth(laws.errors) >= 0.78 &&
           laws.coverage() >= 0.85 && laws.coverage() <= 0.99 && one <= 1 && two <= 3 &&
           std::ranges::all_of(
               std::array{relearn, lulesh, tasks.same, tasks.others},
               [&](const Score& score) { return score.beatsPeer() && isHonest(score); });
}

} // namespace forerun::benchmark
