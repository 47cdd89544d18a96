// `forerun analyze` as a user runs it, on good source and on bad.
#include "core/analysis/source/flags.h"
#include "tests/analysis/instrumented.h"
#include "tests/support/process.h"
#include <QJsonArray>

namespace forerun::test {
namespace {

Exited analyzeText(const Scratch& folder, const std::string& source) {
    folder.write("k.c", source);
    return runForerun({"analyze", "k.c", "--function", "f", "-o", "k.model", "--json"},
                      folder.path());
}

double predictedFlops(const Scratch& folder, const std::string& point) {
    const Exited exited =
        runForerun({"predict", "k.model", "--at", point, "--json"}, folder.path());
    return exited.json()["demand"].toObject()["flops"].toDouble(-1);
}

} // namespace

class AnalyzeCommandTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { SKIP_WITHOUT_LIBCLANG(); }

    void itsModelPredictsAndPlans() {
        const Scratch folder;
        const Exited exited = analyzeText(folder, R"(void f(int n, int lead, double* a) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++) a[i * lead + j] /= 2;
})");
        CHECK_EQUAL(exited.err, "");
        QCOMPARE(exited.json()["formulas"].toObject()["flops"].toString(), "(n^2 + n) / 2");
        CHECK_EQUAL(predictedFlops(folder, "n=500"), 125250);
        CHECK_EQUAL(predictedFlops(folder, "n=500,lead=512"), 125250);
        folder.write("w.yaml", "parameters: {n: 50000}\ntasks: [{id: a, model: k.model}]\n");
        QVERIFY(runForerun({"plan", "w.yaml", "--json"}, folder.path())
                    .json()["makespan_s"]
                    .toDouble() > 0.1);
        CHECK_CONTAINS(runForerun({"explain", "k.model", "--at", "n=9"}, folder.path()).out,
                       "for j");
    }

    void flagsComeFromTheDatabase() {
        const Scratch folder;
        folder.write("my headers/size.h", "#define WIDTH (3 * SCALE)\n");
        folder.write("build/compile_commands.json", R"([{"directory": ".", "file": "../k.c",
  "command": "cc -DSCALE=5 -I '../my headers' -MD -MF k.d -fplugin=absent.so -o k.o -c ../k.c"}])");
        const Exited exited = analyzeText(folder, R"(#include <size.h>
void f(int n, double* a) { for (int i = 0; i < WIDTH * n; i++) a[i] += 1; })");
        CHECK_EQUAL(exited.err, "");
        CHECK_EQUAL(predictedFlops(folder, "n=2"), 30);
        QVERIFY(!exists(folder.path("k.d")) && !exists(folder.path("build/k.d")));
    }

    void onlyHarmlessFlagsPass() {
        const std::string line =
            "cc -Xclang -load -Xclang a.so -fmodules @more -Wp,-MD,a.d -B/x "
            "-include-pch a.pch -o -DNO -D A=\\\"b\\\" -std=c11 -Iinc --config=c";
        CHECK_EQUAL(analysis::harmlessFlags(analysis::wordsOfLine(line), "/src"),
                    Texts{"-DA=\"b\"", "-std=c11", "-I/src/inc"});
    }

    void calleesMayBeInOtherFiles() {
        const Scratch folder;
        Warnings warnings;
        const std::string other =
            folder.write("g.c", "void g(int k, double* x) { while (k-- > 0) *x += 1; }");
        const auto found =
            analyzed(folder, "void g(int, double*);\nvoid f(int n, double* x) { g(2 * n, x); }",
                     warnings, {.files = {other}});
        CHECK_EQUAL(demandsAt(found, {{"n", 4}}).find("flops"), 8);
        CHECK_EQUAL(found.sources.size(), 2U);
    }

    void badSourceIsRefusedAtItsLine() {
        const Scratch folder;
        for (const auto& [source, message] : std::map<std::string, std::string>{
                 {"void f(int n) {\n  n = m;\n}", "k.c:2: error: use of undeclared identifier 'm'"},
                 {"#include \"gone.h\"", "k.c:1: error: 'gone.h' file not found"},
                 {"void f(int n) {\nagain:\n  if (n--) goto again;\n}",
                  "k.c:3: error: the flow of a 'goto'"},
                 {"void g(void) {}", "there is no function 'f'"},
                 {"", "no function is defined"}}) {
            const Exited exited = analyzeText(folder, source);
            CHECK_CONTAINS(exited.err, message);
            CHECK_EQUAL(exited.status, 2);
            QVERIFY(!exists(folder.path("k.model")));
        }
    }

    void callsThatAreNotFollowedAreNamed() {
        const Scratch folder;
        const Exited exited = analyzeText(folder, R"(double elsewhere(double);
double f(int n, double (*g)(double)) {
  if (n > 0) return f(n - 1, g) + 1;
  double x = g(1);
  return elsewhere(x);
})");
        CHECK_CONTAINS(exited.err, "k.c:3: warning: the recursion into 'f'");
        CHECK_CONTAINS(exited.err, "k.c:4: warning: the call through a function pointer");
        CHECK_CONTAINS(exited.err, "k.c:5: warning: the callee 'elsewhere' is unknown");
        QCOMPARE(exited.json()["unknowns"].toArray().size(), 3);
        CHECK_EQUAL(predictedFlops(folder, "n=0"), -1);
        CHECK_EQUAL(predictedFlops(folder, "n=0,flops_f=0,flops_4=2,flops_elsewhere=5"), 7);
    }
};

FORERUN_SUITE(AnalyzeCommandTest)

} // namespace forerun::test

#include "analyze_command_test.moc"
