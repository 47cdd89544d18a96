// benchmarks [NAME...]: runs them all, or those named. Exits 1 if a target is missed.
#include "tests/benchmarks/benchmark.h"
#include "tests/support/files.h"
#include "widgets/common/appearance.h"

#include <QApplication>

#include <fmt/format.h>

int main(int argc, char** argv) {
    using namespace forerun;
    if (qEnvironmentVariableIsEmpty("DISPLAY")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    std::setvbuf(stdout, nullptr, _IOLBF, 0); // Some take minutes between two lines.
    const QApplication application(argc, argv);
    setUpAppearance();
    applyColourScheme(ColourScheme::Light);
    if (!test::hasData()) {
        fmt::print(stderr, "The benchmarks need the public data; set FORERUN_DATA in CMake.\n");
        return 2;
    }

    const std::map<QString, bool (*)()> all{{"advice", benchmark::advice},
                                            {"assertions", benchmark::assertions},
                                            {"attaching", benchmark::attaching},
                                            {"contracts", benchmark::contracts},
                                            {"deadlines", benchmark::deadlines},
                                            {"editing", benchmark::editing},
                                            {"fftw", benchmark::fftwPlans},
                                            {"fitting", benchmark::fitting},
                                            {"gantt", benchmark::ganttFrames},
                                            {"layout", benchmark::layout},
                                            {"loop", benchmark::loop},
                                            {"makespans", benchmark::makespans},
                                            {"monitor", benchmark::monitor},
                                            {"opening", benchmark::opening},
                                            {"pepa", benchmark::performability},
                                            {"profiling", benchmark::profiling},
                                            {"queues", benchmark::queues},
                                            {"ranks", benchmark::ranks},
                                            {"reading", benchmark::reading},
                                            {"replay", benchmark::queuedPlans},
                                            {"responding", benchmark::responding},
                                            {"reuse", benchmark::reuseModels},
                                            {"running", benchmark::running},
                                            {"sampling", benchmark::sampling},
                                            {"scheduling", benchmark::scheduling},
                                            {"select", benchmark::selecting},
                                            {"steering", benchmark::steering}};
    const QStringList wanted = QApplication::arguments().mid(1);
    if (!std::ranges::all_of(wanted, [&](const QString& name) { return all.contains(name); })) {
        fmt::print(stderr, "Usage: benchmarks");
        for (const auto& [name, run] : all) {
            fmt::print(stderr, " [{}]", name.toStdString());
        }
        fmt::print(stderr, "\n");
        return 2;
    }
    bool allMet = true;
    for (const auto& [name, run] : all) {
        if (wanted.isEmpty() || wanted.contains(name)) {
            fmt::print("## {}\n\n", name.toStdString());
            const bool met = run();
            fmt::print("\n{}\n\n", met ? "Targets met." : "TARGET MISSED.");
            allMet = allMet && met;
        }
    }
    return allMet ? 0 : 1;
}
