// However a file was saved or damaged, it gives a result or one message, never a crash.
#include "core/formats/text/decode.h"
#include "core/models/binding.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/random_cases.h"

#include <QStringEncoder>

namespace forerun::test {
namespace {

const std::string intactYaml = R"(name: größe
parameters: {n: 2, samples: [A, B]}
tasks:
  - &base
    id: a
    foreach: {s: samples}
    command: 'sort {s}'
    time: 2min * log2(n)
    outputs: [{path: '{s}.out', size: 1kB}]
  - {id: b, cores: 1..4, after: [{task: a, data: 5}], time: {c: 3}}
)";

const std::string intactPool = R"(clusters:
  - {name: c, nodes: 2, cores: 4, speed: 1.5, memory: 1GiB}
network: {bandwidth: 1MB/s}
links: [{between: [c, c], latency: 1ms}]
)";

const std::string intactRecord =
    jsonText(R"({'schemaVersion': '1.5', 'workflow': {'specification': {
'tasks': [{'name': 'a', 'id': 'a', 'children': ['b'], 'outputFiles': ['f']},
{'name': 'b', 'id': 'b', 'parents': ['a'], 'inputFiles': ['f']}],
'files': [{'id': 'f', 'sizeInBytes': 10}]}, 'execution': {'tasks': [
{'id': 'a', 'runtimeInSeconds': 1.5, 'coreCount': 2, 'command': {'program': 'p', 'arguments': ['x']}},
{'id': 'b', 'runtimeInSeconds': 2, 'memoryInBytes': 100}]}}})");

// Any exception but an `InputError` passes through, and fails the test.
std::string outcomeOfPlanning(const std::string& text) {
    static const Pool pool = poolFrom(intactPool);
    static const Workload workload = workloadFrom(intactYaml);
    return refusalOf([&] {
        const Contents contents = contentsFrom(text);
        Warnings warnings;
        validForecast(contents.workflow ? workloadOf(contents.workflow, contents.models, warnings)
                                        : workload,
                      contents.pool ? *contents.pool : pool, {.sampling = {.samples = 1}});
    });
}

void checkResultOrMessage(const std::string& text) {
    const Trace trace(text);
    if (const std::string outcome = outcomeOfPlanning(text); outcome != "accepted") {
        CHECK_CONTAINS(outcome, ": error: ");
        CHECK_CONTAINS(outcome, "; ");
        QVERIFY2(outcome.starts_with("test.yaml:") && outcome.find('\n') == std::string::npos,
                 outcome.c_str());
        QVERIFY2(QString::fromStdString(outcome).toStdString() == outcome,
                 "the message is not UTF-8");
    }
}

std::string encodedAs(QStringConverter::Encoding encoding, bool withMark, const QString& text) {
    QStringEncoder encoder(encoding, withMark ? QStringConverter::Flag::WriteBom
                                              : QStringConverter::Flag::Default);
    return QByteArray(encoder(text)).toStdString();
}

} // namespace

class DamagedInputTest : public QObject {
    Q_OBJECT

private slots:
    void everyPrefixGivesAResultOrAMessage() {
        for (const std::string& text : {intactYaml, intactPool, intactRecord}) {
            CHECK_EQUAL(outcomeOfPlanning(text), "accepted");
            for (std::size_t length = 0; length < text.size() && !QTest::currentTestFailed();
                 ++length) {
                checkResultOrMessage(text.substr(0, length));
            }
        }
    }

    void everyPrefixOfJsonIsCalledCutOff() {
        for (std::size_t length = 1; length < intactRecord.size(); ++length) {
            CHECK_CONTAINS(outcomeOfPlanning(intactRecord.substr(0, length)), "cut off");
        }
    }

    void changedBytesGiveAResultOrAMessage() {
        constexpr std::string_view signs = "{}[]:,-&*!|>?#'\"\\\n\t .e019";
        for (unsigned seed = 0; seed < 6000 && !QTest::currentTestFailed(); ++seed) {
            Dice dice(seed);
            std::string text = dice.pick({intactYaml, intactPool, intactRecord});
            for (int changes = dice.between(1, 3); changes > 0; --changes) {
                const char byte = dice.oneIn(4) ? static_cast<char>(dice.index(256))
                                                : signs[dice.index(signs.size())];
                const std::size_t at = dice.index(text.size());
                const std::size_t removed = dice.index(3);
                text.replace(at, removed, dice.index(2), byte);
            }
            checkResultOrMessage(text);
        }
    }

    void readsEveryUsualEncodingAndLineEnd() {
        const std::string plain = "name: größe 😀\nb\n";
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            for (const bool withMark : {false, true}) {
                for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
                    const QString text = QString::fromStdString(plain).replace("\n", lineEnd);
                    CHECK_EQUAL(decodeText(encodedAs(encoding, withMark, text), "f"), plain);
                }
            }
        }
        CHECK_EQUAL(decodeText(encodedAs(QStringConverter::Latin1, false, "größer"), "f"),
                    "größer");
    }

    void escapesGiveUtf8() {
        CHECK_EQUAL(contentsFrom("name: \"ö\\_\\N\\xe9\"\ntasks: [{id: a}]").workflow->name,
                    "ö\u00a0\u0085é");
    }

    void smallFilesCannotFillMemoryOrTheStack() {
        std::string aliases = "a0: &a0 [x, x]\n";
        for (int level = 1; level < 60; ++level) {
            aliases += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", level, level - 1);
        }
        CHECK_REFUSED(contentsFrom(aliases), "aliases");
        CHECK_REFUSED(contentsFrom(std::string(100000, '[')), "nested");
        CHECK_REFUSED(contentsFrom("tasks: " + std::string(1000, '[') + std::string(1000, ']')),
                      "nested");
    }

    void pastedTextIsRefusedWithItsCause() {
        CHECK_REFUSED(contentsFrom("```yaml\n" + intactYaml + "```\n"), "remove the ```");
        CHECK_REFUSED(contentsFrom("// exported\n" + intactRecord), "remove the // comment");
        CHECK_REFUSED(contentsFrom("tasks:\n\t- id: a\n"), "not tabs");
        CHECK_REFUSED(contentsFrom("name:\u00a0x\ntasks: [{id: a}]\n"), "no-break spaces");
    }

    void everyCutInsideYamlBracketsIsCalledCutOff() {
        const std::size_t opening = intactYaml.find("{id: b");
        for (std::size_t length = opening + 1; length < intactYaml.size() - 1; ++length) {
            const Trace trace(intactYaml.substr(opening, length - opening));
            CHECK_REFUSED(contentsFrom(intactYaml.substr(0, length)), "cut off");
        }
        CHECK_REFUSED(contentsFrom("tasks:\n- {a}: b\n"), "a key must be plain text");
    }

    void aMergeKeyFillsOnlyWhatIsMissing() {
        const Workload workload = workloadFrom(
            "tasks:\n- &base {id: a, time: 5, cores: 2}\n- {<<: *base, id: b, time: 7}");
        CHECK_EQUAL(workload.referenceSeconds(TaskId(1)), 7);
        CHECK_EQUAL(workload.demandOf(TaskId(1)).cores, 2);
        CHECK_REFUSED(contentsFrom("tasks: [{id: a, <<: [base]}]"), "unknown key '<<'");
    }

    void slipsAreNamedWithTheirLine() {
        CHECK_REFUSED(contentsFrom("tasks:\n- id: a\n  tiem: 1"),
                      ":3: error: unknown key 'tiem'; did you mean 'time'?");
        CHECK_REFUSED(contentsFrom("taks:\n- id: a"),
                      ":1: error: unknown key 'taks'; did you mean 'tasks'?");
        CHECK_REFUSED(contentsFrom("tasks:\n- id: a\n  time: 1\n  time: 2"),
                      ":4: error: the key 'time' is given twice");
        CHECK_REFUSED(contentsFrom("tasks: [{id: a}]\n---\ntasks: [{id: b}]"),
                      ":3: error: a second YAML document");
        CHECK_REFUSED(contentsFrom("version: 9\ntasks: [{id: a, novel: 1}]"),
                      ":1: error: the file has format version 9");
        CHECK_REFUSED(contentsFrom("clusters:\n- {name: a, nodes: 0}"),
                      ":2: error: 'nodes' is '0'");
        CHECK_REFUSED(contentsFrom("clusters:\n- {name: a, nodes: 1, speed: 0}"),
                      ":2: error: 'speed' is 0");
        CHECK_REFUSED(contentsFrom("clusters:\n- {name: a, nodes: 1}\n- {name: a, nodes: 1}"),
                      ":3: error: the cluster name 'a' is used twice");
    }
};

FORERUN_SUITE(DamagedInputTest)

} // namespace forerun::test

#include "damaged_input_test.moc"
