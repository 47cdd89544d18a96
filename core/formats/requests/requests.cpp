#include "core/formats/requests/requests.h"

#include "core/base/diagnostic.h"
#include "core/base/text.h"
#include "core/base/units.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <set>

namespace forerun {
namespace {

std::string introductionOf(const Advice& advice, std::string_view mark, std::string_view usage) {
    return fmt::format("{0} Requests at a {1:g}% risk that a job is killed for time or memory.\n"
                       "{0} In all: {2}.\n{0} {3}\n",
                       mark, 100 * advice.risk, savingsText(advice.savings()), usage);
}

/// `mark` opens each line.
std::string remarksOn(const Request& request, std::string_view mark) {
    std::string text = fmt::format("{} From {}; {}.\n", mark, counted(request.records, "record"),
                                   savingsText(request.savings));
    for (const std::string& note : request.notes) {
        text += fmt::format("{} Note: {}.\n", mark, note);
    }
    return text;
}

/// In the binary units that Slurm and Nextflow both mean by M and G.
std::string binarySize(double bytes, std::string_view mebi, std::string_view gibi) {
    const bool isWhole = std::fmod(bytes, 0x1p30) == 0;
    return fmt::format("{:.0f}{}", bytes / (isWhole ? 0x1p30 : 0x1p20), isWhole ? gibi : mebi);
}

std::string slurmTime(double seconds) {
    const double days = std::floor(seconds / 86400);
    const auto minutes = static_cast<int>(std::fmod(seconds, 86400) / 60);
    return fmt::format("{}{:02}:{:02}:00", days > 0 ? fmt::format("{:.0f}-", days) : "",
                       minutes / 60, minutes % 60);
}

std::string toSbatch(const Advice& advice) {
    std::string text =
        introductionOf(advice, "#", "Put a kind's lines at the top of its job script.");
    for (const Request& request : advice.requests) {
        text += fmt::format("\n# Kind: {}\n{}", printable(request.kind), remarksOn(request, "#"));
        if (request.time) {
            text += fmt::format("#SBATCH --time={}\n", slurmTime(*request.time));
        }
        if (request.memory) {
            text += fmt::format("#SBATCH --mem={}\n", binarySize(*request.memory, "M", "G"));
        }
        if (request.cores) { // A job of several tasks keeps its own way of dividing the cores.
            text += fmt::format("#SBATCH --{}={}\n",
                                request.severalTasks ? "mincpus" : "cpus-per-task", *request.cores);
        }
    }
    return text;
}

// A regular expression that matches only this name, as a Groovy string that interpolates nothing.
std::string nextflowSelector(std::string_view name) {
    std::string text = "'";
    for (const char c : name) {
        if (isNameCharacter(c) || c == ':' || c == '-' || c == ' ') {
            text += c;
        } else if (std::string_view(".()[]{}*+?|^").find(c) != std::string_view::npos) {
            text += fmt::format(R"(\\{})", c);
        } else {
            text += fmt::format(R"(\\x{:02x})", static_cast<unsigned char>(c));
        }
    }
    return text + "'";
}

std::string toNextflow(const Advice& advice) {
    std::string text =
        introductionOf(advice, "//", "Use it with `nextflow run -c FILE`.") + "process {\n";
    for (const Request& request : advice.requests) {
        text += fmt::format("    withName: {} {{\n{}", nextflowSelector(request.kind),
                            remarksOn(request, "        //"));
        if (request.time) {
            text += fmt::format("        time = '{:.0f}m'\n", *request.time / 60);
        }
        if (request.memory) {
            text +=
                fmt::format("        memory = '{}'\n", binarySize(*request.memory, " MB", " GB"));
        }
        if (request.cores) {
            text += fmt::format("        cpus = {}\n", *request.cores);
        }
        text += "    }\n";
    }
    return text + "}\n";
}

// Snakemake splits an entry at ':' and '=', however it is quoted. A kind that could not be a rule's
// name gets one that could, and that no other kind has.
std::string ruleNameOf(const std::string& kind, std::set<std::string>& taken) {
    std::string name = printable(kind);
    std::ranges::replace_if(name, std::not_fn(isNameCharacter), '_');
    if (name.empty() || isDigit(name.front())) {
        name.insert(0, "_");
    }
    while (name != kind && !taken.insert(name).second) {
        name += '_';
    }
    return name;
}

// Every version that has these options reads lists. Only later ones read nested maps too.
std::string toSnakemake(const Advice& advice) {
    std::set<std::string> taken;
    for (const Request& request : advice.requests) {
        taken.insert(request.kind);
    }
    std::string remarks;
    std::string resources;
    std::string threads;
    for (const Request& request : advice.requests) {
        const std::string rule = ruleNameOf(request.kind, taken);
        remarks += fmt::format("#\n# Kind: {}{}\n{}", printable(request.kind),
                               rule == request.kind ? "" : ", as the rule " + rule,
                               remarksOn(request, "#"));
        if (request.time) {
            resources += fmt::format("  - \"{}:runtime={:.0f}\"\n", rule, *request.time / 60);
        }
        if (request.memory) { // Some executors take it for MB and some for MiB. This serves both.
            resources +=
                fmt::format("  - \"{}:mem_mb={:.0f}\"\n", rule, std::ceil(*request.memory / 1e6));
        }
        if (request.cores) {
            threads += fmt::format("  - \"{}={}\"\n", rule, *request.cores);
        }
    }
    return introductionOf(advice, "#",
                          "Save it as FOLDER/config.yaml, for `snakemake --profile FOLDER`.") +
           remarks +
           (resources.empty() ? ""
                              : "# A rule's own mem or mem_mb_per_cpu may override mem_mb, so "
                                "remove those.\nset-resources:\n" +
                                    resources) +
           (threads.empty() ? "" : "set-threads:\n" + threads);
}

constexpr std::array allRequestWriters{
    RequestWriter{"sbatch", "Options for a Slurm job script", "requests.sbatch", toSbatch},
    RequestWriter{"nextflow", "A Nextflow configuration", "requests.config", toNextflow},
    RequestWriter{"snakemake", "A Snakemake profile", "config.yaml", toSnakemake}};

} // namespace

std::span<const RequestWriter> requestWriters() {
    return allRequestWriters;
}

const RequestWriter& findRequestWriter(std::string_view name) {
    std::vector<std::string> known;
    for (const RequestWriter& writer : allRequestWriters) {
        if (writer.name == name) {
            return writer;
        }
        known.emplace_back(writer.name);
    }
    throw InputError({}, fmt::format("requests cannot be written as {}", inQuotes(name)),
                     suggestion(name, known));
}

SavedHours savedHoursOf(const Savings& savings) {
    const auto hours = [](std::optional<double> amount, double unit) {
        const double hundredths = std::round(amount.value_or(0) / unit / 36);
        return amount ? (hundredths < 0 ? "-" : "") + formatNumber(std::abs(hundredths) / 100) : "";
    };
    return {hours(savings.limitSeconds, 1), hours(savings.byteSeconds, 0x1p30),
            hours(savings.coreSeconds, 1)};
}

std::string savingsText(const Savings& savings) {
    const SavedHours hours = savedHoursOf(savings);
    std::vector<std::string> saved;
    std::vector<std::string> added;
    for (const auto& [amount, unit] :
         {std::pair(hours.limit, "hours of time limits"), std::pair(hours.memory, "GiB-hours"),
          std::pair(hours.cores, "core-hours")}) {
        if (amount.starts_with('-')) {
            added.push_back(fmt::format("{} {}", amount.substr(1), unit));
        } else if (!amount.empty()) {
            saved.push_back(fmt::format("{} {}", amount, unit));
        }
    }
    std::vector<std::string> parts;
    if (!saved.empty()) {
        parts.push_back("saves " + join(saved, ", "));
    }
    if (!added.empty()) {
        parts.push_back("adds " + join(added, ", "));
    }
    return parts.empty() ? "no past requests to compare with" : join(parts, "; ");
}

} // namespace forerun
