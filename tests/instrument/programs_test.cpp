// Real programs in C, Fortran and the shell, with the sensors that are built, under real MPI.
#include "core/base/files.h"
#include "core/execution/demo/core_load.h"
#include "core/execution/demo/examples.h"
#include "core/execution/keeper/sensor_tap.h"
#include "core/execution/sensors.h"
#include "core/execution/watch/run_contracts.h"
#include "core/execution/watch/signature_file.h"
#include "tests/support/checks.h"
#include "tests/support/kernels.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"

namespace forerun::test {
namespace {

constexpr std::string_view withSensor =
    R"( -I"$FORERUN_LIB/include" -L"$FORERUN_LIB" -Wl,-rpath,"$FORERUN_LIB" -lforerun-sensor)";

/// The last totals of each rank, after `script` has run in the demonstration's folder.
std::vector<Report> reportsOf(const Scratch& folder, const std::string& script) {
    copyExample(examplePath("contracts"), folder.path());
    SensorTap tap(folder.path("sensor"));
    const Exited exited =
        runProgram({"env", "FORERUN_LIB=" + sensorLibraryFolder().string(),
                    "FORERUN_SENSOR=" + folder.path("sensor").string(), "bash", "-ec", script},
                   folder.path());
    if (exited.status != 0) {
        throw std::runtime_error(exited.out + exited.err);
    }
    return tap.take();
}

// Rank 0 sends 10 x 100 doubles, and both join a sum of 3 integers and an exchange of 2 x 5. The
// pause makes rank 1 wait in MPI, and lets the last iteration be reported.
constexpr std::string_view exchangeInC = R"(
#include <forerun/sensor.h>
#include <mpi.h>
#include <unistd.h>
int main(void) {
    double data[100] = {0};
    int rank, few[10] = {0}, got[10];
    MPI_Init(0, 0);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    forerun_sensor_total(7);
    forerun_sensor_phase("last one");
    forerun_sensor_expect(0.5);
    forerun_sensor_iteration();
    if (rank == 0) sleep(1);
    for (int i = 0; i < 10; ++i) {
        if (rank == 0) MPI_Send(data, 100, MPI_DOUBLE, 1, 0, MPI_COMM_WORLD);
        else MPI_Recv(data, 100, MPI_DOUBLE, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    }
    MPI_Allreduce(MPI_IN_PLACE, few, 3, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    MPI_Alltoall(few, 5, MPI_INT, got, 5, MPI_INT, MPI_COMM_WORLD);
    sleep(1);
    MPI_Wait(&(MPI_Request){MPI_REQUEST_NULL}, MPI_STATUS_IGNORE);
    forerun_sensor_iteration();
    return MPI_Finalize();
})";

constexpr std::string_view exchangeInFortran = R"(
program exchange
    use forerun_sensor
    {}
    double precision :: data(100) = 0
    integer :: rank, i, error, few(10) = 0, got(10)
    logical :: found
    call MPI_Init(error)
    call MPI_Comm_rank(MPI_COMM_WORLD, rank, error)
    call forerun_sensor_total(7)
    call forerun_sensor_phase("last one  ")
    call forerun_sensor_expect(0.5)
    call forerun_sensor_iteration()
    if (rank == 0) call sleep(1)
    do i = 1, 10
        if (rank == 0) call MPI_Send(data, 100, MPI_DOUBLE_PRECISION, 1, 0, MPI_COMM_WORLD, error)
        if (rank == 1) call MPI_Recv(data, 100, MPI_DOUBLE_PRECISION, 0, 0, MPI_COMM_WORLD, &
                                     MPI_STATUS_IGNORE, error)
    end do
    call MPI_Allreduce(MPI_IN_PLACE, few, 3, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, error)
    call MPI_Alltoall(few, 5, MPI_INTEGER, got, 5, MPI_INTEGER, MPI_COMM_WORLD, error)
    call sleep(1)
    call MPI_Iprobe(0, 5, MPI_COMM_WORLD, found, MPI_STATUS_IGNORE, error)
    call forerun_sensor_iteration()
    call MPI_Finalize(error)
end program)";

bool isBuilt(std::string_view file) {
    return std::filesystem::exists(sensorLibraryFolder() / file);
}

Run awaitBreach(const std::filesystem::path& folder,
                const std::function<bool(const Breach&)>& fits) {
    return awaitRun(folder, [&](const Run& run) {
        return std::ranges::any_of(run.history.violations(), fits, &Violation::breach);
    });
}

} // namespace

class ProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void everyBindingOfMpiIsCounted_data() {
        QTest::addColumn<QString>("binding");
        for (const char* binding : {"C", "include 'mpif.h'", "use mpi", "use mpi_f08"}) {
            QTest::newRow(binding) << binding;
        }
    }

    void everyBindingOfMpiIsCounted() {
        if (!isBuilt("libforerun-mpi.so")) {
            SKIP_UNLESS_REQUIRED("Forerun was built without MPI");
        }
        const QFETCH(QString, binding);
        const Scratch folder;
        folder.write("a.c", exchangeInC);
        folder.write("a.f90", fmt::format(exchangeInFortran, binding.toStdString()));
        const std::string compile =
            binding == "C" ? "mpicc a.c"
                           : R"(mpif90 "$FORERUN_LIB/include/forerun/sensor.f90" a.f90)";
        const auto reports =
            reportsOf(folder, fmt::format("{}{}\n./launch 2 ./a.out", compile, withSensor));
        CHECK_EQUAL(reports.size(), 2U);
        CHECK_EQUAL(reports[0].messages, 12.0);
        CHECK_EQUAL(reports[0].messageBytes, 8000.0 + 12 + 40);
        CHECK_EQUAL(reports[1].messages, 2.0);
        CHECK_EQUAL(reports[1].messageBytes, 12.0 + 40);
        CHECK_EQUAL(reports[1].iteration, 2.0);
        CHECK_EQUAL(reports[1].iterations, 7.0);
        CHECK_EQUAL(reports[1].expected, 1.0);
        CHECK_EQUAL(reports[1].phase, "last_one");
        QVERIFY(reports[1].mpiSeconds > 0.0 && reports[1].mpiSeconds < reports[1].clock);
        QVERIFY(reports[1].mpiCpu < reports[1].cpu && reports[1].coreWait && reports[1].pid > 0);
    }

    void theLibraryIsQuietOutsideOfARunAndSparingInside() {
        const Scratch folder;
        folder.write("a.c", R"(
#include <errno.h>
#include <forerun/sensor.h>
#include <unistd.h>
int main(void) {
    forerun_sensor_phase(0);
    for (int i = 1; i < 100000; ++i) forerun_sensor_iteration();
    usleep(300000);
    errno = EDOM;
    forerun_sensor_iteration();
    return errno != EDOM;
})");
        const auto reports = reportsOf(folder, fmt::format(R"(cc a.c{}
env -u FORERUN_SENSOR ./a.out; test ! -e sensor
FORERUN_SENSOR=/no/such/file ./a.out
./a.out; test $(wc -l < sensor) -lt 100)",
                                                           withSensor));
        CHECK_EQUAL(reports.at(0).iteration, 100'000.0);
        QVERIFY(!reports[0].messages);
    }

    // The assertions would count it as the program's memory.
    void theLibraryTakesNothingFromTheHeap() {
        const Scratch folder;
        folder.write("a.c", R"(
#include <forerun/sensor.h>
#include <stddef.h>
void* __libc_malloc(size_t);
static volatile int taken;
void* malloc(size_t bytes) { ++taken; return __libc_malloc(bytes); }
int main(void) {
    taken = 0;
    forerun_sensor_phase("solve");
    forerun_sensor_total(1);
    forerun_sensor_expect(1);
    forerun_sensor_iteration();
    return taken;
})");
        const auto reports = reportsOf(folder, fmt::format("cc a.c{}; ./a.out", withSensor));
        CHECK_EQUAL(reports.at(0).iteration, 1.0);
    }

    void countersCoverTheWholeTreeAndLeaveItsEndAlone() {
        if (!isBuilt("forerun-counters")) {
            SKIP_UNLESS_REQUIRED("Forerun was built without PAPI");
        }
        const Scratch folder;

        const auto reports = reportsOf(folder, withClockAsCounter(folder, R"(
export FORERUN_PAPI_INSTRUCTIONS=RETIRED_INSTRUCTIONS
"$FORERUN_LIB/forerun-counters" || exit 0
"$FORERUN_LIB/forerun-counters" sensor /bin/bash -c '
    (ulimit -t 1; while :; do :; done); lines=$(cat sensor | wc -l)
    until [ $(cat sensor | wc -l) -gt $((lines + 1)) ]; do sleep 0.1; done; exit 7' || test $? = 7)"));
        if (reports.empty()) {
            QSKIP("this kernel lets no process count events");
        }
        QVERIFY(reports[0].instructions > 0.9e9); // The child's second, in nanoseconds.
    }

    void aShellLoopIsHeldToItsRate() {
        const RunSite site;
        const auto folder = site.launch(R"(
contracts: [{task: loop, iteration: 20ms}]
tasks:
  - id: loop
    command: |
      echo "step 1" >> "$FORERUN_SENSOR"
      for i in $(seq 1000); do sleep 0.2; echo "iteration=$i" >> "$FORERUN_SENSOR"; done)");
        const Run run =
            awaitBreach(folder, [](const Breach& breach) { return breach.clause == Clause::Rate; });
        QVERIFY(run.history.violations().back().breach.slowdown > 5.0);
        const AttemptId attempt = run.history.attempts().at(0).id;
        CHECK_CONTAINS(readFile(run.folder.logOf(*run.plan, attempt)),
                       "line 'step 1' is passed over");
        cancelRun(folder);
        awaitEnd(folder);
        CHECK_EQUAL(runForerun({"signature", "run"}, site.path()).status, 1);
        QVERIFY(!exists(run.folder.stateOf(*run.plan, attempt).replace_extension(sensorSuffix)));
    }

    // The program tells its own clock and usage, so other load changes nothing.
    void aSavedSignatureHoldsALaterRunFromItsStart() {
        const auto workflow = [](std::string_view terms, int pace, int lines) {
            return fmt::format(R"(contracts: [{{{}}}]
tasks:
  - id: t
    command: |
      for i in $(seq {}); do
        echo iteration=$i clock=$((i * {})) cpu=$i core_wait=$((i * {})) >> "$FORERUN_SENSOR"
        sleep 0.05
      done)",
                               terms, lines, pace, pace - 1);
        };
        const RunSite first;
        awaitEnd(first.launch(workflow("watch: false", 1, 60)));
        const RunSite second;
        const Exited learned =
            runForerun({"signature", "run", "-o", second.path("t.signature")}, first.path());
        CHECK_CONTAINS(learned.out, "rank 0");
        CHECK_NEAR(readSignatureFile(second.path("t.signature"))
                       .at(0)
                       .signature.behaviours.at(0)
                       .step.seconds,
                   1, 1e-9);
        const Run run = awaitBreach(second.launch(workflow("signature: t.signature", 3, 9000)),
                                    [](const Breach& b) { return b.clause == Clause::Signature; });
        CHECK_EQUAL(run.history.violations().back().breach.slowdown, 3.0);
        CHECK_REFUSED(first.prepare(workflow("signature: absent", 1, 1)), "absent");
    }

    void theDemonstrationsLoadIsNoticed() {
        if (!isBuilt("libforerun-mpi.so")) {
            SKIP_UNLESS_REQUIRED("Forerun was built without MPI");
        }
        const RunSite site;
        copyExample(examplePath("contracts"), site.path());
        const auto folder = site.launch(readFile(site.path("workflow.yaml")));
        const Run run = awaitRun(folder, [](const Run& any) {
            return any.state != RunState::Running || localRanksOf(any).size() == 2;
        });
        const LocalRank rank = localRanksOf(run).at(1);
        {
            const CoreLoad load(rank);
            awaitBreach(folder, [](const Breach& b) { return b.cause == Cause::CpuContention; });
        }
        cancelRun(folder);
        awaitEnd(folder);
        CHECK_REFUSED(CoreLoad(rank), "rank 1 has ended");
    }
};

FORERUN_SUITE(ProgramsTest)

} // namespace forerun::test

#include "programs_test.moc"
