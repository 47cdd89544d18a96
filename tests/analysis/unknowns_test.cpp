// What depends on data, and how gcov and the user fill it; and the calls of MPI.
#include "core/base/text.h"
#include "tests/analysis/instrumented.h"
#include "tests/support/process.h"

namespace forerun::test {
namespace {

// `flops` is counted by hand beside each statement, for the real run.
const std::string dependsOnData = R"(long flops;
double f(int n, const int* row, const double* x) {
  double s = 0;
  for (int i = 0; i < n; i++) {
    for (int k = row[i]; k < row[i + 1]; k++)
      s += 2 * x[k], flops += 2;
    if (x[i] > 4) s -= 1, flops++;
    double e = x[i];
    while (e > 1) {
      e /= 2, flops++;
      if (e == 1.5)
        break;
      s *= e, flops++;
    }
    switch (row[i] % 3) {
    case 0:
      s += 1, flops++;
    case 1:
      s = s * 2 + 1, flops += 2;
      break;
    default:
      s = s * s * s * s / 9, flops += 4;
    }
  }
  return s;
}
)";

const std::string driverOfData = R"(#include <stdio.h>
extern long flops;
double f(int, const int*, const double*);
int main(void) {
  int row[51] = {0};
  double x[400];
  for (int i = 0; i < 50; i++) row[i + 1] = row[i] + i * i % 7;
  for (int i = 0; i < 400; i++) x[i] = i * 5 % 13;
  f(50, row, x);
  printf("%ld", flops);
})";

Texts namesOfUnknowns(const analysis::Analysis& found) {
    Texts names;
    std::ranges::transform(found.unknowns, std::back_inserter(names), &analysis::Unknown::name);
    return names;
}

} // namespace

class AnalyzedUnknownsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { SKIP_WITHOUT_LIBCLANG(); }

    void whatDependsOnDataIsNamed() {
        const Scratch folder;
        Warnings warnings;
        const auto found = analyzed(folder, dependsOnData, warnings);
        const Texts names{"trips_5", "taken_7", "trips_9", "taken_11", "case_16", "case_18"};
        CHECK_EQUAL(namesOfUnknowns(found), names);
        CHECK_EQUAL(found.outline.inputs.size(), 7U);
        CHECK_EQUAL(demandsAt(found, {{"n", 50}}).find("flops"), std::nullopt);
    }

    void theUserFillsThem() {
        const Scratch folder;
        Warnings warnings;
        const auto filled = [&](const Texts& settings) {
            return analyzed(folder, R"(int width;
void f(int n, int* row, double* x) {
  for (int i = 0; i < n; i++)
    for (int k = row[i]; k < row[i + 1]; k++)
      if (x[k] > 0) for (int j = 0; j < width; j++) x[j] *= 2;
})",
                            warnings, {.settings = settings});
        };
        const auto found = filled({"trips_4 = entries / n", "taken_5=0.25"});
        CHECK_EQUAL(found.outline.inputs, Texts{"n", "width", "entries"});
        CHECK_EQUAL(demandsAt(found, {{"n", 8}, {"entries", 80}, {"width", 3}}).find("flops"), 60);
        CHECK_REFUSED(filled({"trip_4=1"}), "did you mean 'trips_4'");
        CHECK_REFUSED(filled({"taken_5=2"}), "from 0 to 1");
        CHECK_REFUSED(filled({"trips_4=trips_4+1"}), "not known before it");
        CHECK_REFUSED(filled({"n=3"}), "it is an argument");
    }

    void gcovFillsThem() {
        const Scratch folder;
        folder.write("k.c", dependsOnData);
        folder.write("main.c", driverOfData);
        const Exited run = runProgram({"sh", "-c",
                                       "gcc -O0 --coverage -c k.c && gcc --coverage k.o main.c && "
                                       "./a.out && gcov -t k.c > lines && gcov -tbc k.c > text && "
                                       "gcov -tbj k.c > json"},
                                      folder.path());
        CHECK_EQUAL(run.status, 0);
        Warnings warnings;
        for (const char* profile : {"text", "json"}) {
            const auto found =
                analyzed(folder, dependsOnData, warnings, {.profiles = {folder.path(profile)}});
            CHECK_EQUAL(found.outline.inputs, Texts{"n"});
            CHECK_NEAR(*demandsAt(found, {{"n", 50}}).find("flops"), *parseNumber(run.out), 1e-9);
        }
        QVERIFY(warnings.empty());

        // Without the counts of branches, an `if` on one line stays open.
        const analysis::Request request{.profiles = {folder.path("lines")}};
        CHECK_EQUAL(analyzed(folder, dependsOnData, warnings, request).outline.inputs,
                    Texts{"n", "taken_7"});
        CHECK_CONTAINS(warnings.at(0).text(), "k.c:7: warning: the profile does not tell taken_7");
        CHECK_REFUSED(analyzed(folder, '\n' + dependsOnData, warnings, request), "was different");
        CHECK_REFUSED(analyzed(folder, dependsOnData, warnings, {.profiles = {folder.path("k.c")}}),
                      "no profile of gcov");
    }

    void aBoundThatMayChangeIsNotTrusted() {
        const Scratch folder;
        for (const char* body : {"int* p = &n; for (int i = 0; i < n; i++) { *p -= 1; *x += 1; }",
                                 "for (int i = 0; i < n; i++) { if (*x > 0) i++; *x += 1; }",
                                 "for (int i = 0; i * i < n; i++) *x += 1;",
                                 "for (char* p = (char*)x; p < (char*)(x + n); p++) *x += 1;",
                                 "for (unsigned i = n; i < 1u + n; i--) *x += 1;",
                                 "for (int i = 0; i < (char)n; i++) *x += 1;",
                                 "for (int i = 0; i < n; i++) { *x += 1; if (*x > 9) return; }"}) {
            const Trace trace(body);
            Warnings warnings;
            const auto found =
                analyzed(folder, fmt::format("void f(int n, double* x) {{ {} }}", body), warnings);
            CHECK_CONTAINS(join(namesOfUnknowns(found), " "), "trips_1");
        }
    }

    void aMeanOverUnequalPassesIsWarnedOf() {
        const Scratch folder;
        Warnings warnings;
        const auto analyzeNest = [&](std::string_view nest) {
            analyzed(folder, fmt::format("void f(int n, double* x) {{ {} *x += 1; }}", nest),
                     warnings);
        };
        analyzeNest("if (*x > 0) for (int i = 0; i < n; i++) for (int j = 0; j < i; j++)");
        QVERIFY(warnings.empty());
        analyzeNest("for (int i = 0; i < n; i++) if (*x > 0) for (int j = 0; j < i; j++)");
        QCOMPARE(warnings.size(), 1U);
        CHECK_CONTAINS(warnings.front().text(), "as an estimate");
    }

    void wrappingAroundIsWarnedOf() {
        const Scratch folder;
        Warnings warnings;
        analyzed(folder, "void f(unsigned n, double* x) { while (n-- > 0) x[n] += 1; }", warnings);
        QVERIFY(warnings.empty());
        analyzed(folder, "void f(unsigned n, double* x) { if (n - 1 < 9) *x += 1; }", warnings);
        QCOMPARE(warnings.size(), 1U);
        CHECK_CONTAINS(warnings.front().text(), "may wrap around");
    }

    void aLoopWithoutEndIsRuledOut() {
        const Scratch folder;
        Warnings warnings;
        const auto found = analyzed(folder, R"(#include <assert.h>
#include <stdlib.h>
void f(int n, int step, double* x) {
  assert(x != 0);
  double* room = malloc(n);
  if (room == NULL || !room) return;
  for (int i = 0; i < n; i += step) *x += 1;
})",
                                    warnings);
        const ModelPointer model = symbolicModelOf(found).model;
        CHECK_EQUAL(demandsAt(found, {{"n", 10}, {"step", 3}}).find("flops"), 4);
        CHECK_CONTAINS(model->predict({{"n", 10}, {"step", 0}}, {}).source, "runs only where");
    }

    void messagesAreCountedForARank() {
        if (runProgram({"mpicc", "--version"}, ".").status != 0) {
            SKIP_UNLESS_REQUIRED("MPI is not installed");
        }
        const Scratch folder;
        const std::string source = R"(#include <mpi.h>
void f(int n, int steps, double* u) {
  int me, size;
  MPI_Comm_rank(MPI_COMM_WORLD, &me);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  int from = me * n / size, to = (me + 1) * n / size;
  for (int t = 0; t < steps; t++) {
    if (me > 0) MPI_Send(u, n, MPI_DOUBLE, me - 1, 0, MPI_COMM_WORLD);
    if (me < size - 1) MPI_Recv(u, n, MPI_DOUBLE, me + 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    for (int i = from; i < to; i++) u[i] *= 2;
    MPI_Allreduce(MPI_IN_PLACE, u, 3, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
  }
  MPI_Alltoall(u, 2, MPI_FLOAT, u, 2, MPI_FLOAT, MPI_COMM_WORLD);
})";
        Warnings warnings;
        const Scope point{{"n", 10}, {"steps", 5}, {"ranks", 4}};
        const auto middle = analyzed(folder, source, warnings);
        CHECK_EQUAL(middle.outline.ranks, "ranks");
        CHECK_EQUAL(demandsAt(middle, point).find("flops"), 5 * (7 - 5));
        CHECK_EQUAL(demandsAt(middle, point).find("messages"), 11);
        CHECK_EQUAL(demandsAt(middle, point).find("message_bytes"), (5 * (80 + 12)) + 32);
        const auto first = analyzed(folder, source, warnings, {.settings = {"rank=0"}});
        CHECK_EQUAL(demandsAt(first, point).find("messages"), 6);
    }
};

FORERUN_SUITE(AnalyzedUnknownsTest)

} // namespace forerun::test

#include "unknowns_test.moc"
