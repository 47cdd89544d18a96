// The commands that model FFTW's codelets and choose its plans.
#pragma once

#include "app/cli/commands.h"
#include "core/fftw/study.h"

namespace forerun::cli {

struct FftwCalibrateOptions {
    std::string output;
    std::string largest;
    std::vector<std::string> heldOut;
};

struct FftwPlanOptions {
    std::vector<std::string> sizes;
    fftw::PlanRequest request;
    bool compares = false;
    bool comparesPatient = false;
    bool listsCandidates = false;
    std::string output;
};

struct FftwOptions {
    FftwCalibrateOptions calibrate;
    FftwPlanOptions plan;
};

Answer runFftwCalibrate(const FftwCalibrateOptions& options, Invocation& invocation);
Answer runFftwPlan(const FftwPlanOptions& options, Invocation& invocation);

} // namespace forerun::cli
