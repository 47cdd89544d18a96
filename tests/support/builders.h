// Workflows, pools and plans from a few lines of text. Tests get their plans only from here, so
// that every plan meets the validator.
#pragma once

#include "core/formats/contents.h"
#include "core/project/forecast.h"

#include <filesystem>

namespace forerun::test {

/// The text with double quotes for its single ones, so that JSON needs no escapes in C++.
std::string jsonText(std::string text);

/// Reads text as if it were the file "test.yaml".
Contents contentsFrom(const std::string& text, Warnings& warnings);
Contents contentsFrom(const std::string& text);
Workload workloadFrom(const std::string& text, Warnings& warnings);
Workload workloadFrom(const std::string& text);
Pool poolFrom(const std::string& text);
Problem problemFrom(const std::string& workflow, const std::string& pool, StartState state = {});

/// The active workflow or pool of any file that Forerun opens.
Workload workloadIn(const std::filesystem::path& file);
Pool poolIn(const std::filesystem::path& file);

// Both fail the running test if the validator objects to the plan.
Plan validPlan(const Problem& problem, std::string_view algorithm = "heft");
Forecast validForecast(Workload workload, const Pool& pool, const ForecastOptions& options = {},
                       Warnings* warnings = nullptr);

/// "parent>child:bytes" for each edge, sorted, with "?" for an unknown size.
std::vector<std::string> edgesOf(const Workload& workload);
std::vector<std::string> taskNamesOf(const Workload& workload);
/// "task cluster node start-end" for each task, or "task -" if it is not placed.
std::vector<std::string> placementsOf(const Problem& problem, const Plan& plan);
/// The warnings, a line each.
std::string textOf(const Warnings& warnings);

} // namespace forerun::test
