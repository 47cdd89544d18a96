#include "core/fftw/helper/planning.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/fftw/helper/calibrator.h"
#include "core/fftw/helper/chooser.h"
#include "core/fftw/helper/stopwatch.h"
#include "core/formats/text/source.h"

#include <fmt/format.h>

#include <numbers>
#include <random>
#include <ranges>

namespace forerun::fftw {
namespace {

CodeletModel modelFor(const std::string& file, const PlanRequest& request, Study& study) {
    const Source source(file, readFile(file));
    CodeletModel model = codeletModelFrom(source.root());
    const std::string remedy = "run `forerun fftw calibrate` again";
    if (model.library != study.library) {
        throw InputError({file},
                         fmt::format("the model is of {}, and this is {}", printable(model.library),
                                     study.library),
                         remedy);
    }
    if (model.processor != processorName()) {
        study.warnings.push_back(warning(
            {file}, "the model is of another processor, " + inQuotes(model.processor), remedy));
    }
    if (const auto size = std::ranges::max_element(request.sizes);
        size != request.sizes.end() && *size > model.largest) {
        study.warnings.push_back(warning(
            {file}, fmt::format("predictions above size {} are extrapolated", model.largest),
            fmt::format("lengthen the shortlist, or calibrate with --largest {}", *size)));
    }
    return model;
}

/// The worst of some outputs for a random input, against the definition of the transform.
double errorOf(const PublicPlan& plan, const Transform& transform) {
    constexpr int checkedOutputs = 8;
    const Arrays arrays(transform);
    std::mt19937 random(1);
    std::uniform_real_distribution part(-1.0, 1.0);
    double energy = 0;
    for (Complex& point : arrays.in()) {
        point = {part(random), part(random)};
        energy += std::norm(point);
    }
    std::map<std::size_t, Complex> expected;
    for (int checked = 0; checked < checkedOutputs; ++checked) {
        const std::size_t output = random() % arrays.in().size();
        const auto root = std::polar(1.0L, 2 * std::numbers::pi_v<long double> * transform.sign() *
                                               output / transform.size);
        std::complex<long double> sum;
        for (const Complex& point : std::views::reverse(arrays.in())) {
            sum = (sum * root) + std::complex<long double>(point);
        }
        expected[output] = Complex(sum);
    }
    plan.execute(arrays);
    double worst = 0;
    for (const auto& [output, value] : expected) {
        const double error = std::abs(arrays.out()[output] - value) / std::sqrt(energy);
        worst = std::isnan(error) ? INFINITY : std::max(worst, error);
    }
    return worst;
}

/// Where its arrays lie in memory can favour a plan, so this is the median over new ones.
std::vector<double> timedInTurn(const std::vector<PublicPlan>& plans, const Transform& transform) {
    const int placements = plans.size() > 1 ? 15 : 1;
    std::vector<std::vector<double>> samples(plans.size());
    for (int placement = 0; placement < placements; ++placement) {
        const Arrays arrays(transform);
        for (std::size_t index = 0; index < plans.size(); ++index) {
            samples[index].push_back(leastSeconds([&] { plans[index].execute(arrays); }, 5));
        }
    }
    std::vector<double> medians;
    for (std::vector<double>& times : samples) {
        std::ranges::sort(times);
        medians.push_back(times[times.size() / 2]);
    }
    return medians;
}

unsigned flagsOfPlanner(const std::string& planner) {
    const std::map<std::string, unsigned> known{
        {"ESTIMATE", estimateFlag}, {"MEASURE", measureFlag}, {"PATIENT", patientFlag}};
    if (!known.contains(planner)) {
        throw InputError({}, "FFTW has no planner " + inQuotes(planner),
                         "choose ESTIMATE, MEASURE or PATIENT");
    }
    return known.at(planner);
}

/// Judges the plan that a program would get from the finished wisdom.
void assess(PlannedTransform& planned, const PlanRequest& request, const std::string& wisdom) {
    const Transform transform{planned.size, request.isInPlace, request.isBackward};
    const Arrays arrays(transform);
    replaceWisdom(wisdom);
    std::vector plans{PublicPlan(arrays, measureFlag | wisdomOnlyFlag)};
    // A later size's wisdom may replace the part with which Rader's algorithm fills its table. That
    // runs only while planning, so it is still the plan that was chosen.
    const auto chosen = std::ranges::find(planned.candidates, planned.plan, &Candidate::plan);
    planned.plan = plans.front().text();
    if (chosen != planned.candidates.end()) {
        chosen->plan = planned.plan;
    }
    planned.error = errorOf(plans.front(), transform);
    if (planned.error > 1e-9) {
        throw InputError({}, fmt::format("the plan for size {} gives wrong results", planned.size),
                         "try another build of FFTW");
    }
    for (const std::string& planner : request.rivals) {
        replaceWisdom({});
        const double start = cpuSeconds();
        const PublicPlan& plan = plans.emplace_back(arrays, flagsOfPlanner(planner));
        const double planning = cpuSeconds() - start;
        planned.rivals.push_back({planner, plan.text(), planning});
    }
    const std::vector<double> seconds = timedInTurn(plans, transform);
    planned.seconds = seconds.front();
    for (std::size_t index = 0; index < planned.rivals.size(); ++index) {
        planned.rivals[index].seconds = seconds[index + 1];
    }
}

} // namespace

Study planHere(const PlanRequest& request, const Progress& progress) {
    Study study{.library = libraryVersion()};
    study.isPredicted = isKnownVersion(study.library);
    std::optional<CodeletModel> model;
    if (study.isPredicted) {
        const bool isUsual = request.codeletFile.empty();
        if (std::error_code absent; isUsual && !exists(usualCodeletFile(), absent)) {
            study.calibration = calibrateHere({}, progress.part(0, 0.9));
        }
        model =
            modelFor(isUsual ? usualCodeletFile().string() : request.codeletFile, request, study);
    } else {
        study.warnings.push_back(
            warning({},
                    fmt::format("Forerun knows {} only, and this is {}, so FFTW_MEASURE chose the "
                                "plans",
                                knownRelease, printable(study.library)),
                    "the wisdom serves as well, but takes longer to make"));
    }
    const Progress rest = progress.part(study.calibration ? 0.9 : 0, 1);
    std::size_t done = 0;
    for (const int size : request.sizes) {
        rest.advance(done++, 2 * request.sizes.size());
        const Arrays arrays({size, request.isInPlace, request.isBackward});
        const double start = cpuSeconds();
        PlannedTransform& planned = study.transforms.emplace_back(
            model ? choosePlan(arrays, *model, request.shortlist)
                  : PlannedTransform{.plan = PublicPlan(arrays, measureFlag).text()});
        planned.planningSeconds = cpuSeconds() - start;
        planned.size = size;
    }
    study.wisdom = exportWisdom();
    for (PlannedTransform& planned : study.transforms) {
        rest.advance(done++, 2 * request.sizes.size());
        assess(planned, request, study.wisdom);
    }
    return study;
}

} // namespace forerun::fftw
