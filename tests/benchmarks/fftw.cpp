// The FFTW study: our plans beside those of FFTW's three planners, at sizes that the model has
// not seen.
#include "core/base/units.h"
#include "core/fftw/study.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/files.h"

#include <fmt/format.h>

namespace forerun::benchmark {
namespace {

// Those of the paper's Table 2, and then some that are no powers of two. 10007 is a prime.
const std::vector<int> transformSizes{256, 2048, 131072, 196608, 1000, 10007, 44100, 100000};
constexpr int largeTransform = 100000;
constexpr int transformRounds = 5;

/// One size in each round. Every planner starts each from nothing.
struct TransformRounds {
    std::vector<fftw::PlannedTransform> rounds;

    template <class Figure>
    std::vector<double> sorted(const Figure& figure) const {
        std::vector<double> values;
        std::ranges::transform(rounds, std::back_inserter(values), figure);
        std::ranges::sort(values);
        return values;
    }
    template <class Figure>
    double median(const Figure& figure) const {
        return sorted(figure)[rounds.size() / 2];
    }
};

double overMeasure(const fftw::PlannedTransform& transform) {
    return transform.seconds / transform.rivals[1].seconds;
}

double planningGain(const fftw::PlannedTransform& transform) {
    return transform.rivals[1].planningSeconds / transform.planningSeconds;
}

/// By the shortlist's own timings.
double firstOverChosen(const fftw::PlannedTransform& transform) {
    return transform.candidates.front().measured / transform.chosen()->measured;
}

void printFirstRound(const fftw::PlannedTransform& transform) {
    fmt::print("| {} | {}, {} |", transform.size, formatDuration(transform.planningSeconds),
               formatDuration(transform.seconds));
    for (const fftw::Rival& rival : transform.rivals) {
        fmt::print(" {}, {} |", formatDuration(rival.planningSeconds),
                   formatDuration(rival.seconds));
    }
    fmt::print(" {:.0e} |\n", transform.error);
}

bool summarise(const TransformRounds& size) {
    const std::vector<double> ratios = size.sorted(overMeasure);
    int same = 0;
    int repeated = 0;
    for (std::size_t round = 0; round < size.rounds.size(); ++round) {
        const std::string& measures = size.rounds[round].rivals[1].plan;
        same += size.rounds[round].plan == measures ? 1 : 0;
        repeated += round > 0 && size.rounds[round - 1].rivals[1].plan == measures ? 1 : 0;
    }
    const int length = size.rounds.front().size;
    fmt::print("| {} | {:.1f} | {:.2f} ({:.2f} to {:.2f}) | {:.2f} | {} of {} | {} of {} |\n",
               length, size.median(planningGain), size.median(overMeasure), ratios.front(),
               ratios.back(), size.median(firstOverChosen), same, transformRounds, repeated,
               transformRounds - 1);
    return size.median(overMeasure) <= 1.1 &&
           (length < largeTransform || size.median(planningGain) >= 10) &&
           size.sorted(std::mem_fn(&fftw::PlannedTransform::error)).back() < 1e-12;
}

} // namespace

bool fftwPlans() {
    const test::Scratch folder;
    const std::string codelets = folder.path("codelets.json");
    const fftw::Calibration calibration =
        fftw::calibrateCodelets({.codeletFile = codelets, .heldOut = transformSizes});
    fmt::print("{}: calibrated in {} on {} plans of {} other sizes; median error {}\n\n",
               calibration.library, formatDuration(calibration.seconds), calibration.plans,
               calibration.sizes, formatPercent(calibration.medianError));

    std::vector<TransformRounds> sizes(transformSizes.size());
    fmt::print("| Size | Ours | ESTIMATE | MEASURE | PATIENT | Our error |\n"
               "|--:|--:|--:|--:|--:|--:|\n");
    for (int round = 0; round < transformRounds; ++round) {
        for (std::size_t index = 0; index < sizes.size(); ++index) {
            fftw::PlanRequest request{.sizes = {transformSizes[index]},
                                      .codeletFile = codelets,
                                      .rivals = {"ESTIMATE", "MEASURE"}};
            if (round == 0) {
                request.rivals.emplace_back("PATIENT");
            }
            sizes[index].rounds.push_back(fftw::planTransforms(request).transforms.front());
            if (round == 0) {
                printFirstRound(sizes[index].rounds.front());
            }
        }
    }
    fmt::print("\n| Size | Planning, times faster than MEASURE | Execution over MEASURE's | First "
               "prediction over chosen | MEASURE's plan | MEASURE repeats its plan |\n"
               "|--:|--:|--:|--:|--:|--:|\n");
    return std::ranges::count_if(sizes, summarise) == std::ssize(sizes);
}

} // namespace forerun::benchmark
