// The annotation library in real programs, and what `validate` makes of their traces.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/demo/examples.h"
#include "core/execution/profile/valgrind_run.h"
#include "core/execution/sensors.h"
#include "tests/support/annotated.h"
#include "tests/support/checks.h"
#include "tests/support/kernels.h"
#include "tests/support/runs.h"
#include <QJsonArray>
#include <QJsonObject>

namespace forerun::test {
namespace {

// The assertion on line 10 is wrong.
const std::string twoPhases = R"(int main(int count, char** words) {
  long n = atol(words[count - 2]), m = atol(words[count - 1]);
  ma_input("n", n); ma_input("m", m); ma_program_start("two");
  ma_memory_start("buffer", "8 * n"); void* volatile kept = malloc(8 * n); free(kept); ma_memory_end("buffer");
  ma_loop_start("steps", "m");
  for (long step = 0; step < m; ++step) {
    ma_flop_start("line", "6 * n"); ma_loadstore_start("line", "3 * n", "3 * n"); work(3 * n); ma_loadstore_end("line"); ma_flop_end("line");
    ma_flop_start("square",
                  "2 * n"); work(n * n); ma_flop_end("square");
    ma_loop_step();
  }
  ma_loop_end("steps"); ma_program_end("two");
})";

// All ranks but the first send ten doubles, which is not what it says.
constexpr std::string_view chainInFortran = R"x(program chain
    use forerun_ma
    {}
    double precision :: data(10) = 0
    integer :: rank, ranks, error
    call MPI_Init(error)
    call MPI_Comm_rank(MPI_COMM_WORLD, rank, error)
    call MPI_Comm_size(MPI_COMM_WORLD, ranks, error)
    call ma_own_rank("me", "1")
    call ma_program_start("chain")
    call ma_mpi_start("pass", "me > 0", &
                      "40 * (me > 0)")
    if (rank < ranks - 1) call MPI_Recv(data, 10, MPI_DOUBLE_PRECISION, rank + 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE, error)
    if (rank > 0) call MPI_Send(data, 10, MPI_DOUBLE_PRECISION, rank - 1, 0, MPI_COMM_WORLD, error)
    call ma_mpi_end("pass")
    call ma_program_end("chain")
    call MPI_Finalize(error)
end program)x";

} // namespace

class AssertionsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!reuse::hasValgrindTool() || !exists(sensorLibraryFolder() / "libforerun-mpi.so")) {
            SKIP_UNLESS_REQUIRED("Forerun was built without Valgrind or MPI");
        }
    }

    void aWrongAssertionFailsAtItsLine() {
        const Scratch folder;
        compileAnnotated(folder, twoPhases);
        const Exited exited =
            validate(folder, "--scan n=100,230,500 --scan m=3,7 -o a.model -- ./a {n} {m}");
        CHECK_EQUAL(exited.status, 1);
        const QJsonObject answer = exited.json();
        QCOMPARE(answer["failed"].toInt(), 1);
        const QJsonObject wrong = verdictIn(answer, "steps/square", "flops");
        QCOMPARE(wrong["line"].toInt(), 10);
        QCOMPARE(wrong["suggestion"].toString(), "2 * n^2");
        QCOMPARE(verdictIn(answer, "steps/line", "flops")["error"].toDouble(-1), 0);
        QCOMPARE(verdictIn(answer, "steps", "iterations")["verdict"], "pass");
        QCOMPARE(verdictIn(answer, "buffer", "memory")["verdict"], "pass");
        QCOMPARE(verdictIn(answer, "two", "flops")["verdict"], "fail");
        QCOMPARE(answer["refine"][u"block"], "steps/square");
        // The loop of `work` reads and writes its one variable, and keeps the rest in registers.
        QCOMPARE(verdictIn(answer, "steps/line", "stores")["error"].toDouble(-1), 0);
        CHECK_CONTAINS(runForerun({"validate", "--", "./a", "100", "3"}, folder.path()).out,
                       "a.c:10: error: flops of 'square': asserted 200, measured 20000");
        CHECK_CONTAINS(runForerun({"predict", "a.model", "--at", "n=9,m=2"}, folder.path()).out,
                       "1 assertion failed");
    }

    void withoutCountersFlopsAreNotMeasured() {
        const Scratch folder;
        compileAnnotated(folder, twoPhases);
        runInShell(
            folder,
            "for n in 10 20 10; do FORERUN_PAPI_FLOPS=none FORERUN_MA=traces ./a $n 3; done");
        const Exited exited = validate(folder, "traces");
        QCOMPARE(exited.json()["runs"].toArray().size(), 2);
        QCOMPARE(verdictIn(exited.json(), "steps/square", "flops")["verdict"], "not-measured");
        CHECK_EQUAL(exited.status, 0);
        CHECK_CONTAINS(exited.err, "flops could not be measured");
    }

    // The kernel's clock stands in for the counter, so flops are nanoseconds.
    void papiCountsWhereItCan() {
        const Scratch folder;
        compileAnnotated(folder, R"(#include <time.h>
int main(void) { ma_program_start("p"); ma_flop_start("spin", "5e7 ~ 50%");
  for (clock_t end = clock() + CLOCKS_PER_SEC / 20; clock() < end;) work(1000);
  ma_flop_end("spin"); ma_program_end("p"); })");
        runInShell(folder,
                   withClockAsCounter(
                       folder, "FORERUN_PAPI_FLOPS=RETIRED_INSTRUCTIONS FORERUN_MA=traces ./a"));
        const QJsonObject answer = validate(folder, "traces").json();
        if (answer["counters"] != "papi") {
            QSKIP("PAPI cannot count here");
        }
        QCOMPARE(verdictIn(answer, "spin", "flops")["verdict"], "pass");
    }

    void aTraceDoesNotGrowWithIterations() {
        const Scratch folder;
        compileAnnotated(folder, twoPhases);
        runInShell(folder, "FORERUN_MA=few ./a 2 2; FORERUN_MA=many ./a 2 200000; test $(cat "
                           "many/* | wc -l) = $(cat few/* | wc -l)");
        QCOMPARE(verdictIn(validate(folder, "many").json(), "steps",
                           "iterations")["runs"][0]["measured"],
                 200000);
    }

    void itCanBeSwitchedOffAndCompiledOut() {
        const Scratch folder;
        compileAnnotated(folder, twoPhases);
        runInShell(folder, "./a 5 5; FORERUN_MA= ./a 5 5; test $(ls | wc -l) = 2");
        compileAnnotated(folder, twoPhases, "-DFORERUN_MA_OFF");
        runInShell(folder, "test -z \"$(nm a | grep forerun)\"");
        CHECK_CONTAINS(validate(folder, "-- ./a 5 5").err, "it left no trace");
    }

    void badAnnotationsAreReportedByPlace_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("message");
        QTest::newRow("no end") << R"(ma_flop_start("f", "1");)"
                                << "ma_flop_start of 'f' has no end";
        QTest::newRow("no start") << R"(ma_loop_end("l");)" << "ma_loop_end of 'l' has no start";
        QTest::newRow("exit") << R"(ma_subroutine_start("s"); exit(0);)"
                              << "ma_subroutine_start of 's' has no end";
        QTest::newRow("no end in a loop")
            << R"(for (int i = 0; i < 300000; ++i) ma_flop_start("f", "1");)"
            << "ma_flop_start of 'f' has no end";
        QTest::newRow("undeclared") << R"(ma_flop_start("f", "2 * sise"); ma_flop_end("f");)"
                                    << "'sise' is not declared, in '2 * sise'; did you mean 'size'";
        QTest::newRow("syntax") << R"(ma_derived("d", "2 *", 1);)" << "at column";
        QTest::newRow("null") << R"(ma_flop_start((char*)0, (char*)0); ma_flop_end((char*)0);)"
                              << "this block has no name";
        QTest::newRow("two values") << R"(ma_input("size", 5);)" << "ma_input of 'size' differs";
        QTest::newRow("not finite")
            << R"(ma_input("x", 0.0 / 0.0);)" << "ma_input of 'x' has a value that is not finite";
        QTest::newRow("no value") << R"x(ma_derived("d", "1 / (size - 4)", 1);)x"
                                  << "this formula has no value with size=4";
        QTest::newRow("condition") << R"(ma_require("size > 9");)" << "this does not hold";
        QTest::newRow("endless names")
            << R"(for (int i = 0; i < 9999; ++i) { char n[4] = {65 + i % 26, 65 + i / 26 % 26, 65 + i / 676}; ma_subroutine_start(n); ma_subroutine_end(n); })"
            << "ma_subroutine_start of 'XYC' is one block too many";
    }

    void badAnnotationsAreReportedByPlace() {
        const QFETCH(QString, body);
        const QFETCH(QString, message);
        const Scratch folder;
        compileAnnotated(folder,
                         "int main(void) { ma_input(\"size\", 4); ma_program_start(\"p\");\n" +
                             body.toStdString() + "\nma_program_end(\"p\"); }");
        const Exited exited = validate(folder, "--no-valgrind -- ./a");
        CHECK_EQUAL(exited.status, 2);
        CHECK_CONTAINS(exited.err, "a.c:4: error: " + message.toStdString());
    }

    void badTracesAreReportedByPlace() {
        const Scratch folder;
        compileAnnotated(folder, twoPhases);
        runInShell(folder, "for r in 0 1 2; do OMPI_COMM_WORLD_SIZE=3 OMPI_COMM_WORLD_RANK=$r "
                           "FORERUN_MA=all ./a 5 5; done; mkdir t; FORERUN_MA=/dev/null/x ./a 5 5");
        const auto refusalAfter = [&](const std::string& change) {
            runInShell(folder, "rm -r t; cp -r all t; cd t; " + change);
            const Exited exited = validate(folder, "t");
            return exited.status == 2 ? exited.err : "accepted";
        };
        CHECK_EQUAL(refusalAfter("true"), "accepted");
        CHECK_CONTAINS(refusalAfter("rm *-1.trace"), "lacks the trace of rank 1, and has 2 of 3");
        CHECK_CONTAINS(refusalAfter("cp *-1.trace copy.trace"), "repeats rank 1");
        CHECK_CONTAINS(refusalAfter("sed -i s/two/other/ *-2.trace"),
                       "-2.trace: error: this trace is of the program 'other'");
        CHECK_CONTAINS(refusalAfter("sed -i 's/8 \\* n/9 * n/' *-2.trace"),
                       "remove the traces of an older version");
        for (const int bytes : {0, 1, 20, 150, 900}) {
            CHECK_CONTAINS(refusalAfter(fmt::format("truncate -s {} *-2.trace", bytes)),
                           "error: the trace is cut off");
        }
        CHECK_CONTAINS(refusalAfter("rm *"), "this folder has no traces");
    }

    void threadsForksAndRecursionDoNoHarm() {
        const Scratch folder;
        compileAnnotated(folder, R"(#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>
void* helper(void* none) { for (int i = 0; i < 500; ++i) { ma_input("n", 500); ma_flop_start("inner", "2"); work(1); ma_flop_end("inner"); ma_loop_count(1); } return none; }
void down(int n) { ma_flop_start("down", "2 * n"); work(1); if (n > 1) down(n - 1); ma_flop_end("down"); }
int main(void) { pthread_t threads[4]; ma_program_start("p");
  ma_flop_start("team", "8 * n"); ma_loop_start("shared", "4 * n");
  for (int i = 0; i < 4; ++i) pthread_create(threads + i, 0, helper, 0);
  for (int i = 0; i < 4; ++i) pthread_join(threads[i], 0);
  ma_loop_end("shared"); ma_flop_end("team");
  if (fork() == 0) { ma_loop_end("stray"); exit(0); }
  wait(0); down(500); down(500);
  ma_ignore_start("check"); down(77); ma_ignore_end("check"); ma_program_end("p"); })",
                         "-pthread");
        for (const std::string how : {"--whole", "--no-valgrind"}) {
            const Exited exited = validate(folder, how + " -- ./a");
            CHECK_EQUAL(exited.status, 0);
            CHECK_CONTAINS(
                exited.err,
                "a.c:6: warning: ma_flop_start of 'inner' is passed over on other threads");
            QCOMPARE(verdictIn(exited.json(), "down", "calls")["formula"], "2");
            QCOMPARE(exited.json()["passed"].toInt() + exited.json()["not_measured"].toInt(), 4);
        }
    }

    void workThatNothingClaimsIsPointedAt() {
        const Scratch folder;
        compileAnnotated(
            folder,
            R"(int main(int c, char** w) { int n = atoi(w[c - 1]); ma_input("n", n); ma_program_start("p");
  ma_subroutine_start("s"); work(3 * n); ma_flop_start("f", "2 * n"); work(n); ma_flop_end("f"); ma_subroutine_end("s");
  ma_program_end("p"); })");
        const Exited exited = validate(folder, "-- ./a 100");
        CHECK_EQUAL(exited.status, 0);
        QCOMPARE(exited.json()["refine"].toObject(),
                 (QJsonObject{
                     {"reason", "unclaimed"}, {"block", "s"}, {"of", "flops"}, {"share", 0.75}}));
        CHECK_EQUAL(validate(folder, "--whole -- ./a 100").status, 1);
    }

    void aLoopWithoutAnnotationIsNoticed() {
        const Scratch folder;
        compileAnnotated(
            folder,
            R"(int main(int c, char** w) { int n = atoi(w[c - 1]); ma_input("n", n); ma_program_start("p");
  for (int i = 0; i < 3 * n + 1; ++i) { ma_subroutine_start("s"); ma_subroutine_end("s"); }
  ma_program_end("p"); })");
        const Exited exited = validate(folder, "--scan n=2,5,11,20 -- ./a {n}");
        CHECK_EQUAL(exited.status, 1);
        QCOMPARE(verdictIn(exited.json(), "s", "calls")["suggestion"], "3 * n + 1");
    }

    void everyBindingOfMpiIsHeldToItsMessages_data() {
        QTest::addColumn<QString>("binding");
        for (const char* binding : {"include 'mpif.h'", "use mpi", "use mpi_f08"}) {
            QTest::newRow(binding) << binding;
        }
    }

    void everyBindingOfMpiIsHeldToItsMessages() {
        const QFETCH(QString, binding);
        const Scratch folder;
        copyExample(examplePath("adi"), folder.path());
        folder.write("adi.f90", fmt::format(chainInFortran, binding.toStdString()));
        runInShell(folder, withLibraries("./compile"));
        const QJsonObject answer = validate(folder, "-- ./launch 3 ./adi").json();
        QCOMPARE(verdictIn(answer, "pass", "messages")["verdict"], "pass");
        const QJsonObject bytes = verdictIn(answer, "pass", "message_bytes");
        QCOMPARE(bytes["line"].toInt(), 11);
        QCOMPARE(bytes["runs"][0]["measured"].toInt(), 80);
        QCOMPARE(bytes["suggestion"], "80 * (me > 0)");
    }

    void otherProjectsFindTheLibraries() {
        const Scratch folder;
        compileAnnotated(folder, twoPhases);
        folder.write("b.f90", "use forerun_ma\ncall ma_input('n', 2.5d0)\ncall "
                              "ma_program_start('b')\ncall ma_program_end('b')\nend\n");
        folder.write("CMakeLists.txt",
                     "cmake_minimum_required(VERSION 3.16)\nproject(user "
                     "Fortran)\nfind_package(Forerun 0.1 REQUIRED)\n"
                     "add_executable(b b.f90)\ntarget_link_libraries(b Forerun::ma_fortran)\n");
        runInShell(folder, withLibraries(R"(
            cmake --install "$FORERUN_LIB/../../core/instrument" --prefix "$PWD/moved"; mv moved prefix
            cc -include stdlib.h a.c -o a $(PKG_CONFIG_PATH=$PWD/prefix/lib/pkgconfig pkg-config --cflags --libs forerun-ma)
            FORERUN_MA=c ./a 5 5; forerun validate c
            cmake -G Ninja -B out -DCMAKE_PREFIX_PATH="$PWD/prefix"; cmake --build out
            FORERUN_MA=f out/b; forerun validate f
            gfortran "$FORERUN_LIB/include/forerun/ma_off.f90" b.f90 -o off; FORERUN_MA=none ./off; test ! -e none)"));
        QCOMPARE(validate(folder, "f").json()["runs"][0]["n"].toDouble(), 2.5);
    }
};

FORERUN_SUITE(AssertionsTest)

} // namespace forerun::test

#include "assertions_test.moc"
