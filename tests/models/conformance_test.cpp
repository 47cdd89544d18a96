// What core/prediction/model.h promises, held against every kind of model. A new kind joins by
// adding a sample here; until then this suite fails.
#include "core/formats/text/tree_syntax.h"
#include "core/models/registry.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"

#include <cmath>
#include <future>

namespace forerun::test {
namespace {

struct ModelSample {
    std::string payload;
    Scope arguments; ///< Every parameter. The time must depend on each.
    double seconds;  ///< The mean on one core of the reference machine, worked by hand.
};

const std::map<std::string, ModelSample, std::less<>> modelSamples{
    {"formula",
     {"{time: 2s + n^2 * log2(m) / cores, spread: 0.1, memory: 8 * n, output_size: m}",
      {{"n", 10}, {"m", 8}},
      302}},
    {"layered",
     {"{text: ['input n, m', 'application a { repeat m { run s with even } }', 'subtask s { time 2 "
      "* n }']}",
      {{"n", 10}, {"m", 8}},
      160}},
    // Two exponential stages in a row.
    {"pepa",
     {"{text: ['// forerun: input n, m', 'n = 1; m = 1;', 'P = (a, 1 / n).(b, 1 / m^2).Stop;', P]}",
      {{"n", 10}, {"m", 8}},
      74}},
    // 3 s of instructions, and 4 s for the 64e6 lines that are beyond the cache, make 5 s. Its
    // 1,000 lines take 1 s to get.
    {"reuse",
     {"{parameters: [n], line_sizes: [64], home: {ghz: 1, ipc: 2, fresh_memory: 64kB/s, memory: "
      "{latency: 1ns, bandwidth: 1024MB/s}, caches: {size: 32KiB, latency: 1ns, bandwidth: 1TB/s}},"
      " loops: {iterations: {law: n}, instructions: {law: 6 * n^3}, flops: {law: 0}},"
      " references: {loop: 0, sequential: 1, strided: 0, reuse: {first_touches: n, regions: "
      "{count: 128 * n^2 - 2 * n, shares: [0.5, 0.5], distances: [3, n]}}}}",
      {{"n", 1000}},
      6}},
    // A median of 2 + 3 * 100 * 3.
    {"scaling",
     {"{time: {axes: {n: [1, 20], m: [2, 64], cores: [1, 8]}, samples: 9, least: 2, "
      "mean_over_median: 1.02, laws: "
      "{noise: 0.2, terms: [{coefficient: 2}, {coefficient: 3, powers: {n: 2, cores: -1}, logs: "
      "{m: 1}}]}},"
      " memory: {axes: {n: [1, 20]}, samples: 9, least: 8, laws: {terms: {coefficient: 8, powers: "
      "{n: 1}}}}}",
      {{"n", 10}, {"m", 8}},
      902 * 1.02}},
    // 1.3 instructions for each of 6e8 operations at 7.5e9 a second, 4 bytes from memory for each
    // of 3e8 loads, and 1e5 messages of half a microsecond.
    {"symbolic",
     {"{inputs: [n, m], derived: {cells: n^2}, program: {name: p, memory: 1GB, blocks: {name: l, "
      "iterations: m, blocks: "
      "{name: b, flops: 3 * cells, loads: 3 * cells, messages: n}}}}",
      {{"n", 1000}, {"m", 100}},
      0.104 + 0.1 + 0.05}},
};

const ModelSample& currentSample() {
    return modelSamples.at(QTest::currentDataTag());
}

std::string currentEnvelope() {
    return fmt::format("{{kind: {}, provenance: {{by: hand}}, payload: {}}}",
                       QTest::currentDataTag(), currentSample().payload);
}

StoredModel modelFrom(const std::string& envelope) {
    return contentsFrom(envelope).models.begin()->second;
}

ModelPointer currentModel() {
    return modelFrom(currentEnvelope()).model;
}

void addRowForEachKind() {
    QTest::addColumn<bool>("unused");
    for (const auto& [kind, sample] : modelSamples) {
        QTest::newRow(kind.c_str()) << true;
    }
}

const std::vector<Allocation> someAllocations{
    {}, {.machine = {"fast", 3}}, {.nodes = 2, .cores = 8}, {.load = 0.5}};

} // namespace

class ModelConformanceTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindHasASample() {
        for (const ModelKind& kind : modelKinds()) {
            QVERIFY2(modelSamples.contains(kind.name), std::string(kind.name).c_str());
        }
    }

    void describesItself_data() { addRowForEachKind(); }
    void describesItself() {
        const ModelPointer model = currentModel();
        CHECK_EQUAL(model->kind(), QTest::currentDataTag());
        QVERIFY(!model->summary().empty() && model->summary().find('\n') == std::string::npos);
        Texts names;
        for (const auto& [name, value] : currentSample().arguments.entries()) {
            names.push_back(name);
        }
        QVERIFY(std::ranges::is_permutation(model->parameters(), names));
    }

    void predictsSoundAmounts_data() { addRowForEachKind(); }
    void predictsSoundAmounts() {
        const ModelPointer model = currentModel();
        const ModelSample& sample = currentSample();
        CHECK_NEAR(model->predict(sample.arguments, {}).time.value().mean(), sample.seconds,
                   1e-6 * sample.seconds);
        for (const Allocation& allocation : someAllocations) {
            const Prediction prediction = model->predict(sample.arguments, allocation);
            QVERIFY(prediction.time && !prediction.source.empty());
            for (const auto& amount :
                 {prediction.time, prediction.memory, prediction.outputBytes}) {
                const Range range = amount.value_or(Distribution(0)).range();
                QVERIFY(range.p05 >= 0 && range.p05 <= range.p95 && std::isfinite(range.p95));
            }
        }
    }

    void isSlowerUnderLoadAndFasterOnAFastMachine_data() { addRowForEachKind(); }
    void isSlowerUnderLoadAndFasterOnAFastMachine() {
        const auto seconds = [](const Allocation& allocation) {
            return currentModel()
                ->predict(currentSample().arguments, allocation)
                .time.value()
                .mean();
        };
        QVERIFY(seconds({.load = 0.5}) > seconds({}));
        QVERIFY(seconds({.machine = {"fast", 3}}) < seconds({}));
    }

    void aMissingArgumentMakesTheTimeUnknown_data() { addRowForEachKind(); }
    void aMissingArgumentMakesTheTimeUnknown() {
        const ModelPointer model = currentModel();
        for (const std::string& name : model->parameters()) {
            Scope arguments = currentSample().arguments;
            arguments.set(name, std::nullopt);
            const Prediction prediction = model->predict(arguments, {});
            QVERIFY(!prediction.time);
            CHECK_CONTAINS(prediction.source, "'" + name + "'");
            QVERIFY(model->sensitivities(arguments, {}).entries().empty());
        }
    }

    void wildArgumentsAreRefusedOrAnsweredSoundly_data() { addRowForEachKind(); }
    void wildArgumentsAreRefusedOrAnsweredSoundly() {
        const ModelPointer model = currentModel();
        for (const std::string& name : model->parameters()) {
            for (const double value : {-1e300, -1.0, 0.0, 1e-300, 1e300}) {
                Scope arguments = currentSample().arguments;
                arguments.set(name, value);
                Prediction prediction;
                refusalOf([&] { prediction = model->predict(arguments, {}); });
                for (const auto& amount :
                     {prediction.time, prediction.memory, prediction.outputBytes}) {
                    QVERIFY(!amount || (std::isfinite(amount->mean()) && amount->mean() >= 0));
                }
            }
        }
    }

    void sensitivitiesMatchFiniteDifferences_data() { addRowForEachKind(); }
    void sensitivitiesMatchFiniteDifferences() {
        const ModelPointer model = currentModel();
        for (const Allocation& allocation : someAllocations) {
            const Scope slopes = model->sensitivities(currentSample().arguments, allocation);
            QVERIFY(slopes.find("cores") && slopes.find("nodes"));
            for (const Scope::Entry& entry : currentSample().arguments.entries()) {
                const auto secondsAt = [&](double factor) {
                    Scope arguments = currentSample().arguments;
                    arguments.set(entry.first, entry.second * factor);
                    return model->predict(arguments, allocation).time.value().mean();
                };
                const double slope =
                    (secondsAt(1.0001) - secondsAt(0.9999)) / (0.0002 * entry.second);
                CHECK_NEAR(slopes.find(entry.first).value(), slope, 1e-4 * std::abs(slope));
            }
        }
    }

    void survivesItsEnvelope_data() { addRowForEachKind(); }
    void survivesItsEnvelope() {
        const StoredModel stored = modelFrom(currentEnvelope());
        for (const std::string& text : {toYaml(toTree(stored)), toJson(toTree(stored))}) {
            const StoredModel again = modelFrom(text);
            CHECK_EQUAL(again.provenance.children.at(0).scalar, "hand");
            for (const Allocation& allocation : someAllocations) {
                QVERIFY(again.model->predict(currentSample().arguments, allocation) ==
                        stored.model->predict(currentSample().arguments, allocation));
            }
        }
    }

    void answersAlikeOnAnyThread_data() { addRowForEachKind(); }
    void answersAlikeOnAnyThread() {
        const auto ask = [model = currentModel(), &sample = currentSample()] {
            return model->predict(sample.arguments, {});
        };
        auto first = std::async(std::launch::async, ask);
        auto second = std::async(std::launch::async, ask);
        QVERIFY(first.get() == ask() && second.get() == ask());
    }

    void drivesAPlan_data() { addRowForEachKind(); }
    void drivesAPlan() {
        std::string parameters;
        for (const auto& [name, value] : currentSample().arguments.entries()) {
            parameters += fmt::format("{}: {}, ", name, value);
        }
        const Problem problem = problemFrom(
            fmt::format("{{parameters: {{{}}}, models: {{m: {}}}, tasks: [{{id: t, model: m}}]}}",
                        parameters, currentEnvelope()),
            "clusters: [{name: c, nodes: 1}]");
        CHECK_NEAR(validPlan(problem).end(), currentSample().seconds,
                   1e-6 * currentSample().seconds);
    }

    void theEnvelopeRefusesWhatItDoesNotKnow() {
        CHECK_REFUSED(modelFrom("{version: 99, kind: formula, payload: {time: 1}}"), "version 99");
        CHECK_REFUSED(modelFrom("{kind: fromula, payload: {time: 1}}"), "did you mean 'formula'");
        CHECK_REFUSED(modelFrom("{kind: formula, parameters: [a], payload: {time: b}}"),
                      "uses 'b'");
    }
};

FORERUN_SUITE(ModelConformanceTest)

} // namespace forerun::test

#include "conformance_test.moc"
