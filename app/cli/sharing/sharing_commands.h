// The commands about clusters that are shared with others: their queues, nodes, prices and network.
#pragma once

#include "app/cli/commands.h"
#include "core/pool/query/select.h"

namespace forerun::cli {

struct QueueOptions {
    std::vector<std::string> files;
    double cores = 1;
    std::string time = "1h";
    std::string queue;
    std::string user;
    bool backtest = false;
};

struct SelectOptions {
    std::string poolFile;
    std::string query;
    std::string workflowFile;
    Choice choice;
    std::size_t top = query::usualGrids;
    std::string output;
};

struct SeriesOptions {
    std::vector<std::string> files;
};

struct ProbeOptions {
    std::string poolFile;
    Choice choice;
    std::string output;
    int count = 1;
    std::string pause = "1min";
};

Answer runQueue(const QueueOptions& options, Invocation& invocation);
Answer runSelect(const SelectOptions& options, Invocation& invocation);
Answer runCost(const PlanInputs& options, Invocation& invocation);
Answer runForecast(const SeriesOptions& options, Invocation& invocation);
Answer runProbe(const ProbeOptions& options, Invocation& invocation);

} // namespace forerun::cli
