// From starting the workbench to a saved screenshot of the planned 10,000-task workflow.
#include "core/base/files.h"
#include "core/formats/registry.h"
#include "core/project/storage/store.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/files.h"

#include <QProcess>

#include <fmt/format.h>

namespace forerun::benchmark {
namespace {

double medianLaunch(const std::vector<std::filesystem::path>& files, const test::Scratch& scratch) {
    QStringList arguments{"--effort", "0", "--screenshot",
                          QString::fromStdString(scratch.path("shot.png"))};
    for (const std::filesystem::path& file : files) {
        arguments += QString::fromStdString(file);
    }
    std::vector<double> times(7);
    for (double& time : times) {
        time = secondsOf([&] {
            if (QProcess::execute(FORERUN_BIN_DIR "/forerun-workbench", arguments) != 0) {
                throw std::runtime_error("the workbench failed");
            }
        });
    }
    return rangeOf(times).median;
}

} // namespace

bool opening() {
    const test::Scratch scratch;
    qputenv("XDG_CONFIG_HOME", scratch.path().c_str());
    qputenv("XDG_RUNTIME_DIR", scratch.path().c_str());
    const auto pool = test::dataPath("pools/reference-fast.yaml");
    const auto run = scratch.write("run.json", montageCopies(6));
    const Project project = projectOf({run});
    saveProject(project, scratch.path("run.forerun"));
    Warnings ignored;
    scratch.write("run.yaml",
                  findWriter("yaml").write(project.contentsOf(project.workflows.active()),
                                           scratch.path("run.yaml"), ignored));
    const Project mosaic = projectOf({test::examplePath("mosaic/workflow.yaml")}, 833);
    scratch.write("mosaic.yaml",
                  findWriter("yaml").write(mosaic.contentsOf(mosaic.workflows.active()),
                                           scratch.path("mosaic.yaml"), ignored));

    fmt::print("| File | Size | On screen, planned |\n|---|---|---|\n");
    fmt::print("| None: the start page | | {:.2f} s |\n", medianLaunch({}, scratch));
    const auto measure = [&](std::string_view name, const std::filesystem::path& file,
                             const std::filesystem::path& on) {
        const double seconds = medianLaunch({file, on}, scratch);
        fmt::print("| {} | {} | {:.2f} s |\n", name,
                   formatBytes(static_cast<double>(std::filesystem::file_size(file))), seconds);
        return seconds;
    };
    return std::max({measure("Six Montage runs (10,428 tasks), WfFormat", run, pool),
                     measure("The same as a project", scratch.path("run.forerun"), pool),
                     measure("The same as YAML, every task and file written out",
                             scratch.path("run.yaml"), pool),
                     measure("The mosaic example (10,003 tasks), YAML with `foreach`",
                             scratch.path("mosaic.yaml"), test::examplePath("mosaic/pool.yaml"))}) <
           1;
}

} // namespace forerun::benchmark
