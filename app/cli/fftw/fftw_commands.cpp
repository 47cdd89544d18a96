#include "app/cli/fftw/fftw_commands.h"

#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/fftw/messages.h"

#include <fmt/format.h>

namespace forerun::cli {
namespace {

std::string calibrationText(const fftw::Calibration& calibration) {
    return fmt::format("Modelled the codelets of {} from {} of {}, in {}.\n"
                       "The median error of a prediction was {}. Saved in {}.\n",
                       printable(calibration.library), counted(calibration.plans, "plan"),
                       counted(calibration.sizes, "size"), formatDuration(calibration.seconds),
                       formatPercent(calibration.medianError), printable(calibration.codeletFile));
}

std::string transformsText(const fftw::Study& study, bool compares) {
    std::vector<std::string> headings{">Size", "Planner", ">Planning", ">Predicted", ">Measured"};
    if (compares) {
        headings.insert(headings.end(), {">Ours over it", "Same plan"});
    }
    Table table(headings);
    for (const fftw::PlannedTransform& transform : study.transforms) {
        const fftw::Candidate* chosen = transform.chosen();
        std::vector<std::string> cells{std::to_string(transform.size),
                                       study.isPredicted ? "Forerun" : "MEASURE",
                                       formatDuration(transform.planningSeconds),
                                       chosen != nullptr ? formatDuration(chosen->predicted) : "?",
                                       formatDuration(transform.seconds)};
        cells.resize(headings.size());
        table.add(std::move(cells));
        for (const fftw::Rival& rival : transform.rivals) {
            table.add({"", rival.planner, formatDuration(rival.planningSeconds), "",
                       formatDuration(rival.seconds),
                       fmt::format("{:.2f}", transform.seconds / rival.seconds),
                       rival.plan == transform.plan ? "yes" : "no"});
        }
    }
    return table.text();
}

std::string candidatesText(const fftw::PlannedTransform& transform) {
    Table table({"", ">Predicted", ">Measured", fmt::format("Plan for size {}", transform.size)});
    for (const fftw::Candidate& candidate : transform.candidates) {
        table.add({&candidate == transform.chosen() ? "*" : "", formatDuration(candidate.predicted),
                   formatDuration(candidate.measured), candidate.plan});
    }
    return table.text();
}

} // namespace

Answer runFftwCalibrate(const FftwCalibrateOptions& options, Invocation& /*invocation*/) {
    requireDistinct(options.output, {});
    fftw::CalibrationRequest request{.codeletFile = options.output};
    if (!options.largest.empty()) {
        request.largest = fftw::transformSizeOf(options.largest);
    }
    if (request.largest < fftw::CalibrationRequest::leastLargest) {
        throw InputError({}, fmt::format("--largest is {}", request.largest),
                         fmt::format("give at least {}", fftw::CalibrationRequest::leastLargest));
    }
    for (const std::string& size : options.heldOut) {
        request.heldOut.push_back(fftw::transformSizeOf(size));
    }
    const fftw::Calibration calibration = fftw::calibrateCodelets(request);
    return {calibrationText(calibration), fftw::treeOf(calibration)};
}

Answer runFftwPlan(const FftwPlanOptions& options, Invocation& invocation) {
    requireDistinct(options.output, {options.request.codeletFile});
    fftw::PlanRequest request = options.request;
    request.sizes = fftw::transformSizesOf(join(options.sizes, " "));
    if (options.compares || options.comparesPatient) {
        request.rivals = {"ESTIMATE", "MEASURE"};
    }
    if (options.comparesPatient) {
        request.rivals.emplace_back("PATIENT");
    }
    const fftw::Study study = fftw::planTransforms(request);
    invocation.warnings = study.warnings;
    Answer answer{study.calibration ? calibrationText(*study.calibration) + "\n" : "",
                  fftw::findingsOf(study)};
    answer.text += transformsText(study, !request.rivals.empty());
    for (const fftw::PlannedTransform& transform : study.transforms) {
        if (options.listsCandidates && !transform.candidates.empty()) {
            answer.text += "\n" + candidatesText(transform);
        }
    }
    if (!options.output.empty()) {
        writeFile(options.output, study.wisdom);
        answer.text += fmt::format("\nSaved in {}, for fftw_import_wisdom_from_filename.\n",
                                   printable(options.output));
    }
    return answer;
}

} // namespace forerun::cli
