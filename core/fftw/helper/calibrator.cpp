#include "core/fftw/helper/calibrator.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/fftw/helper/explorer.h"
#include "core/fftw/helper/steering.h"
#include "core/fftw/helper/stopwatch.h"
#include "core/fftw/model/codelet_fit.h"
#include "core/formats/text/tree_syntax.h"

#include <fmt/format.h>

#include <fstream>
#include <random>
#include <set>

#include <unistd.h>

namespace forerun::fftw {
namespace {

/// A size in the octave from `least`, made of these factors.
int productIn(int least, std::span<const int> factors, int start, std::mt19937& random) {
    while (true) {
        std::int64_t size = start;
        while (size < least) {
            size *= factors[random() % factors.size()];
        }
        if (size < 2 * least) {
            return static_cast<int>(size);
        }
    }
}

/// For each octave, sizes whose strides meet the caches in different ways.
std::vector<Transform> transformsOfRound(const CalibrationRequest& request, std::mt19937& random) {
    constexpr std::array twos{2};
    constexpr std::array oddParts{3, 3, 5, 5, 7, 9, 15};
    constexpr std::array usual{2, 2, 2, 3, 3, 5, 5, 10};
    constexpr std::array rare{2, 2, 3, 5, 7, 7, 11, 13};
    constexpr int largestArbitrary = 1 << 15; // Larger ones are slow, and bring no other steps.
    std::vector<Transform> transforms;
    for (int least = 8; least <= request.largest; least *= 2) {
        std::vector sizes{least,
                          productIn(least, twos, oddParts[random() % oddParts.size()], random),
                          productIn(least, usual, 1, random), productIn(least, rare, 1, random)};
        if (least <= largestArbitrary) {
            sizes.push_back(least + static_cast<int>(random() % least));
        }
        for (const int size : sizes) {
            const bool isInPlace = random() % 3 == 0;
            if (size <= request.largest && std::ranges::count(request.heldOut, size) == 0) {
                transforms.push_back({size, isInPlace});
            }
        }
    }
    // In order, a change of the machine's load would look like an effect of size.
    std::ranges::shuffle(transforms, random);
    return transforms;
}

/// Times the plans that the model thinks well of, and returns how far off it was for each.
std::vector<double> sample(const Transform& transform, const CodeletModel& model, double doubt,
                           CodeletFit& fit) {
    constexpr std::size_t plansPerSize = 16;
    const Arrays arrays(transform);
    const PlanSpace space = explore(arrays);
    const StepCosts costs = model.costsIn(space);
    std::vector<double> errors;
    fit.beginBatch();
    for (const Plan& plan : likelyPlans(space, costs, plansPerSize, doubt)) {
        const TrialPlan trial(arrays, space, plan);
        const double seconds = leastSeconds([&] { trial.execute(); }, 2);
        fit.add(termsOf(space, plan, model.largest), seconds);
        errors.push_back(std::abs((costOf(space, costs, plan) / seconds) - 1));
    }
    return errors;
}

/// Refuses a file that cannot be written before the work, and not after it.
std::filesystem::path writableCodeletFile(const CalibrationRequest& request) {
    std::filesystem::path file = request.codeletFile;
    if (file.empty()) {
        file = usualCodeletFile();
        std::error_code reportedBelow;
        std::filesystem::create_directories(file.parent_path(), reportedBelow);
    }
    if (::access(absolutePath(file).parent_path().c_str(), W_OK) != 0) {
        throw InputError({file}, "its folder is absent or cannot be written to",
                         "choose another place for the model");
    }
    return file;
}

} // namespace

std::string processorName() {
    std::ifstream description("/proc/cpuinfo");
    for (std::string line; std::getline(description, line);) {
        if (line.starts_with("model name")) {
            return std::string(trim(line.substr(line.find(':') + 1)));
        }
    }
    return {};
}

Calibration calibrateHere(const CalibrationRequest& request, const Progress& progress) {
    CodeletModel model{libraryVersion(), processorName(), request.largest};
    if (!isKnownVersion(model.library)) {
        throw InputError({},
                         fmt::format("Forerun can model the codelets of {} only, and this is {}",
                                     knownRelease, printable(model.library)),
                         "`forerun fftw plan` needs no model here, and uses FFTW's own planner");
    }
    const double start = cpuSeconds();
    Calibration result{model.library, writableCodeletFile(request)};
    // Each round tries what the last one's model favours, so a codelet that was thought too cheap
    // is found out, and the model is best among the plans that matter.
    constexpr std::array doubts{1.0, 0.8, 0.6, 0.5, 0.5, 0.4, 0.4, 0.3, 0.3, 0.3};
    std::mt19937 random(1);
    CodeletFit fit;
    std::set<int> sizes;
    std::vector<double> errors;
    for (std::size_t round = 0; round < doubts.size(); ++round) {
        const std::vector<Transform> transforms = transformsOfRound(request, random);
        errors.clear();
        for (std::size_t done = 0; done < transforms.size(); ++done) {
            progress.advance((round * 6) + (done * 6 / transforms.size()), doubts.size() * 6);
            std::ranges::copy(sample(transforms[done], model, doubts[round], fit),
                              std::back_inserter(errors));
            sizes.insert(transforms[done].size);
        }
        result.plans += static_cast<int>(errors.size());
        model.weights = fit.weights();
    }
    if (errors.empty()) {
        throw InputError({}, "no size is left to calibrate on", "hold fewer out");
    }
    std::ranges::sort(errors);
    result.medianError = errors[errors.size() / 2];
    result.sizes = static_cast<int>(sizes.size());
    writeFile(result.codeletFile, toJson(treeOf(model)));
    result.seconds = cpuSeconds() - start;
    return result;
}

} // namespace forerun::fftw
