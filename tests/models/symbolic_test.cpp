// Outlines, their sums and their growth, and the formulas that are suggested for them.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/models/allocation_scope.h"
#include "core/models/demand/growth.h"
#include "core/models/symbolic/suggestion.h"
#include "core/models/symbolic/symbolic_model.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/process.h"
#include "tests/support/random_cases.h"
#include <QJsonArray>
#include <QJsonObject>

namespace forerun::test {
namespace {

ModelPointer symbolicFrom(const std::string& payload) {
    return contentsFrom("{kind: symbolic, payload: " + payload + "}").models.begin()->second.model;
}

/// A block's text, and the flops of one pass through the block around it, counted one by one.
std::pair<std::string, double> randomBlock(Dice& dice, const Scope& at, int depth) {
    const auto formula = [&] {
        return dice.pick<std::string>({"a", "b", "2", "a + b", "a * b - 1", "ceil(a / b)"});
    };
    const auto valueOf = [&](const std::string& text) {
        return *evaluate(parseExpression(text), at);
    };
    const std::string calls = formula();
    const std::string own = formula();
    const bool isLeaf = depth == 0 || dice.oneIn(4);
    std::vector<std::string> texts;
    double inner = 0;
    for (int count = isLeaf ? 0 : dice.between(1, 3); count > 0; --count) {
        const auto [text, flops] = randomBlock(dice, at, depth - 1);
        texts.push_back(text);
        inner += flops;
    }
    const bool claimsAll = isLeaf || dice.oneIn(5);
    double flops = 0;
    for (int pass = 0; pass < valueOf(calls) * valueOf(own); ++pass) {
        flops += claimsAll ? 1 : inner;
    }
    return {fmt::format("{{name: x, calls: {}, {}: {}, blocks: [{}]}}", calls,
                        claimsAll ? "flops" : "iterations", own, join(texts, ", ")),
            flops};
}

QJsonObject explained(const std::string& model, const std::string& words) {
    return runForerun(split("explain --json " + model + ' ' + words, ' '), examplePath("")).json();
}

QJsonObject growthIn(const QJsonObject& answer, const QString& of, const QString& along) {
    for (const auto& entry : answer["growth"].toArray()) {
        if (entry[u"of"] == of && entry[u"along"] == along) {
            return entry.toObject();
        }
    }
    return {};
}

double flopsIn(const QJsonObject& answer, const QString& block) {
    for (const auto& entry : answer["blocks"].toArray()) {
        if (entry[u"block"] == block) {
            return entry[u"demand"][u"flops"].toDouble();
        }
    }
    return NAN;
}

} // namespace

class SymbolicTest : public QObject {
    Q_OBJECT

private slots:
    void sumsEqualAWalkThroughTheProgram() {
        for (unsigned seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            const Scope at{{"a", 1.0 * dice.between(1, 4)}, {"b", 1.0 * dice.between(1, 3)}};
            const auto [text, flops] = randomBlock(dice, at, 3);
            const Trace trace(text);
            const auto model =
                symbolicFrom("{inputs: [a, b], program: {name: p, blocks: [" + text + "]}}");
            CHECK_EQUAL(model->demands(at, {}).find("flops"), flops);
            CHECK_NEAR(
                evaluate(model->equations(Readership::Programs)->results.at(0).formula, at).value(),
                flops, 1e-9 * flops);
        }
    }

    void whatNothingAssertsIsUnknown() {
        const auto model = symbolicFrom(
            "{inputs: [n], quantities: {ratio: messages / flops}, program: {name: p, blocks: "
            "[{name: l, iterations: n, blocks: [{name: m, memory: 80, messages: 1}]}]}}");
        QVERIFY(model->demands({{"n", 5}}, {}) == (Scope{{"memory", 80}, {"messages", 5}}));
        CHECK_CONTAINS(model->predict({{"n", 5}}, {}).source, "neither flops nor loads");
        CHECK_EQUAL(model->equations(Readership::Programs)->results.size(), 2U);
    }

    void aSlipInThePayloadIsShownThere() {
        CHECK_REFUSED(
            symbolicFrom("{inputs: [size], program: {name: p, flops: {is: sise, at: 'a.c:7'}}}"),
            "did you mean 'size'");
        CHECK_REFUSED(symbolicFrom("{inputs: [flops], program: {name: p}}"), "cannot be declared");
        CHECK_REFUSED(symbolicFrom("{inputs: [n], derived: {a: b, b: n}, program: {name: p}}"),
                      "'b' is not declared");
        CHECK_REFUSED(symbolicFrom("{inputs: [n], ranks: p, program: {name: p}}"),
                      "'p' is no input");
        CHECK_REFUSED(symbolicFrom("{program: {name: p, flops: 1 ~ 5}}"), "no tolerance");
        CHECK_REFUSED(symbolicFrom("{program: {name: p}, validation: {checks: [{block: 3, of: "
                                   "flops, tolerance: 0}]}}"),
                      "'block'");
    }

    void messagesGoOverTheClustersNetwork() {
        const auto model = symbolicFrom("{inputs: [p], ranks: p, program: {name: p, flops: 0, "
                                        "messages: 1000, message_bytes: 1e9}}");
        const Pool pool = poolFrom("clusters: [{name: c, nodes: 9, cores: 4}]\nnetwork: "
                                   "{bandwidth: 100MB/s, latency: 1ms}");
        const auto secondsOn = [&](double ranks) {
            return model
                ->predict({{"p", ranks}},
                          allocationAsked(*model, {{"p", ranks}}, pool.machineOf(ClusterId(0))))
                .time->mean();
        };
        CHECK_NEAR(secondsOn(8), 11, 1e-9);
        QVERIFY(secondsOn(4) < 0.2);
    }

    void thePlanTakesOnlyCountsThatTheProgramRunsOn() {
        const Problem problem =
            problemFrom(fmt::format("tasks: [{{id: t, cores: 1..15, model: '{}', with: "
                                    "{{problem_size: 200, niter: 50, nprocs: cores}}}}]",
                                    examplePath("adi/adi.model").string()),
                        "clusters: [{name: c, nodes: 1, cores: 15}]");
        CHECK_EQUAL(validPlan(problem).placements[TaskId(0)]->place.cores, 9);
    }

    void aSuggestionFindsTheLawBehindTheCounts() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            const Expression truth = parseExpression(
                fmt::format("{} * {} + {} * {}", dice.between(2, 30),
                            dice.pick<std::string>({"n^2", "n * m", "n^2 / m", "n * log2(m)"}),
                            dice.between(0, 9), dice.pick<std::string>({"n", "m", "1"})));
            const Trace trace(toString(truth));
            std::vector<symbolic::Sighting> sightings;
            for (const double n : {10, 17, 40}) {
                for (const double m : {2, 4, 16}) {
                    sightings.push_back(
                        {{{"n", n}, {"m", m}}, *evaluate(truth, {{"n", n}, {"m", m}}), 1e-6});
                }
            }
            const Scope far{{"n", 1000}, {"m", 512}};
            CHECK_NEAR(
                *evaluate(
                    symbolic::suggestFormula(parseExpression("n"), {"n", "m"}, sightings).value(),
                    far),
                *evaluate(truth, far), 1e-3);
            sightings[4].value += 0.37;
            QVERIFY(!symbolic::suggestFormula(parseExpression("n"), {"n", "m"}, sightings));
        }
    }

    // By hand: 150,000 rows of 30 * 31 entries of 12 bytes are 1,674 MB.
    void thePapersStudiesOfTheEigenvalue() {
        const QJsonObject answer =
            explained("cg/cg.model", "--at na=150000,nonzer=15,niter=75,nprocs=128");
        CHECK_NEAR(growthIn(answer, "flops", "na")["exponent"].toDouble(), 1, 0.002);
        CHECK_NEAR(growthIn(answer, "loads", "na")["on_doubling"].toDouble(), 2, 0.002);
        const QJsonObject doubled = explained(
            "cg/cg.model", "--at na=150000,nonzer=30,niter=75,nprocs=128 --fit 256MB --fit 512MB");
        const QString product = "inverse_iteration/conj_grad/cg_steps/multiply/sparse_product";
        CHECK_NEAR(flopsIn(doubled, product) / flopsIn(answer, product), 30.0 * 31 / (15 * 16),
                   1e-9);
        QCOMPARE(doubled["fewest_ranks"][0]["ranks"], 8);
        QCOMPARE(doubled["fewest_ranks"][1]["ranks"], 4);
    }

    // A point costs 8 flops in the stencil, 5 in each sweep, and 1 to add.
    void thePapersStudiesOfTheSweeps() {
        const QJsonObject answer =
            explained("adi/adi.model",
                      "--at problem_size=160,nprocs=1024 --quantity sent=message_bytes/flops");
        for (const char* sweep :
             {"time_steps/x_solve", "time_steps/y_solve", "time_steps/z_solve"}) {
            CHECK_NEAR(flopsIn(answer, sweep) / flopsIn(answer, "adi"), 5.0 / 24, 1e-9);
        }
        CHECK_NEAR(growthIn(answer, "flops", "problem_size")["on_doubling"].toDouble(), 8, 1e-9);
        CHECK_NEAR(answer["demand"][u"sent"].toDouble(), 12.0 * 31 * 25 * 8 / (24 * 32 * 125),
                   1e-9);
        CHECK_EQUAL(
            runForerun({"explain", examplePath("adi/adi.model"), "--fit", "8B"}, "/").status, 1);
    }
};

FORERUN_SUITE(SymbolicTest)

} // namespace forerun::test

#include "symbolic_test.moc"
