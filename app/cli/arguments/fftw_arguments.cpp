// The arguments of `forerun fftw`.
#include "app/cli/arguments/arguments.h"

namespace forerun::cli {
namespace {

void addFftwCalibrate(CommandSet& commands, CLI::App& group, FftwCalibrateOptions& options) {
    CLI::App& command = commands.addCommand(
        "calibrate", "Model FFTW's codelets, once for each machine",
        "forerun fftw calibrate -o codelets.json", options, runFftwCalibrate, &group);
    command
        .add_option("-o,--output", options.output,
                    "The model to write (default: this computer's, in ~/.cache/forerun)")
        ->type_name("FILE");
    command.add_option("--largest", options.largest, "The largest size to time (default: 512K)")
        ->type_name("N");
    addList(command, "--hold-out", options.heldOut, "Never time this size, to test the model on it",
            "N");
}

void addFftwPlan(CommandSet& commands, CLI::App& group, FftwPlanOptions& options) {
    CLI::App& command = commands.addCommand(
        "plan", "Choose plans for complex transforms in one dimension, and write them as wisdom",
        "forerun fftw plan 2048 128K 44100 -o my.wisdom", options, runFftwPlan, &group);
    fftw::PlanRequest& request = options.request;
    command.add_option("sizes", options.sizes, "As in 1000 or 128K")->required()->type_name("N");
    command.add_option("-o,--output", options.output, "The wisdom to write")->type_name("FILE");
    command
        .add_option("--codelets", request.codeletFile,
                    "The model (default: this computer's, which is made first if there is none)")
        ->type_name("FILE");
    addNumber(command, "--shortlist",
              fmt::format("Time so many plans; with 1, prediction alone chooses (default: {})",
                          request.shortlist),
              1, fftw::longestShortlist, true,
              [&](double value) { request.shortlist = static_cast<int>(value); });
    command.add_flag("--in-place", request.isInPlace, "The output replaces the input");
    command.add_flag("--backward", request.isBackward, "For FFTW_BACKWARD");
    command.add_flag("--compare", options.compares, "Also plan with ESTIMATE and MEASURE");
    command.add_flag("--patient", options.comparesPatient,
                     "Compare with PATIENT too, which takes minutes at large sizes");
    command.add_flag("--candidates", options.listsCandidates, "List each plan that was timed");
}

} // namespace

void addFftwCommands(CommandSet& commands, FftwOptions& options) {
    CLI::App& group = commands.addGroup("fftw", "Choose FFTW's plans by prediction",
                                        "forerun fftw plan 2048 128K 44100 -o my.wisdom");
    addFftwCalibrate(commands, group, options.calibrate);
    addFftwPlan(commands, group, options.plan);
}

} // namespace forerun::cli
