// Chooses FFTW's plans by prediction, as Alkindi and others did with PACE's models. The work is
// done by the program forerun-fftw, so that a fault in it or in FFTW cannot take the caller along.
#pragma once

#include "core/base/cancellation.h"
#include "core/base/diagnostic.h"

#include <filesystem>
#include <optional>

namespace forerun::fftw {

inline constexpr int largestTransform = 1 << 26;
inline constexpr int longestShortlist = 1000;

struct CalibrationRequest {
    static constexpr int leastLargest = 64;

    std::string codeletFile; ///< Empty for the usual one.
    int largest = 1 << 19;
    std::vector<int> heldOut; ///< Sizes to leave out, so that the model can be tested on them.
};

struct Calibration {
    std::string library;
    std::string codeletFile;
    int sizes = 0;
    int plans = 0;
    double seconds = 0;
    double medianError = 0; ///< Of the last round's plans, before the model had seen them.
};

struct PlanRequest {
    std::vector<int> sizes;
    /// Empty for the usual one, which is calibrated first if it is absent.
    std::string codeletFile;
    int shortlist = 24; ///< With 1, prediction alone chooses.
    bool isInPlace = false;
    bool isBackward = false;
    /// FFTW's own planners to set beside ours: "ESTIMATE", "MEASURE" or "PATIENT".
    std::vector<std::string> rivals;
};

struct Candidate {
    std::string plan; ///< As FFTW prints it, on one line.
    double predicted = 0;
    double measured = 0;
};

struct Rival {
    std::string planner;
    std::string plan;
    double planningSeconds = 0;
    double seconds = 0;
};

/// All its seconds are CPU time.
struct PlannedTransform {
    int size = 0;
    std::string plan;
    double planningSeconds = 0;
    double seconds = 0; ///< Timed afresh, in turn with the rivals.
    double error = 0;   ///< Against a direct DFT, relative to the outputs' root mean square.
    std::vector<Candidate> candidates; ///< By predicted time. None if FFTW's planner chose.
    std::vector<Rival> rivals;

    /// Null if FFTW's planner chose.
    const Candidate* chosen() const;
};

struct Study {
    std::string library;
    bool isPredicted = true; ///< Otherwise this FFTW is unknown, and its own planner chose.
    std::optional<Calibration> calibration; ///< If one had to be made first.
    std::vector<PlannedTransform> transforms;
    std::string wisdom;
    Warnings warnings;
};

/// In the user's cache, and named after this host, since a cluster's nodes share their homes.
std::filesystem::path usualCodeletFile();
/// Such as "2048" or "128K", where K is 1024 and M is K times K. Throws `InputError`.
int transformSizeOf(std::string_view text);
/// At least one, apart by spaces. A repeated size counts once.
std::vector<int> transformSizesOf(std::string text);

// Both throw `InputError`, also where FFTW is absent.
Calibration calibrateCodelets(const CalibrationRequest& request, const Progress& progress = {});
Study planTransforms(const PlanRequest& request, const Progress& progress = {});

} // namespace forerun::fftw
