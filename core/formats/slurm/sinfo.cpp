#include "core/base/text.h"
#include "core/formats/slurm/inventory.h"
#include "core/formats/slurm/slurm.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace forerun {
namespace slurm {
namespace {

struct Heading {
    std::vector<std::string> columns;
    char separator = ' ';
    int line = 0;
    std::string_view body;
};

std::vector<std::string> cellsOf(std::string_view line, char separator) {
    if (separator == ' ') {
        return wordsOf(line);
    }
    std::vector<std::string> cells;
    for (const std::string& cell : split(line, separator)) {
        cells.emplace_back(trim(cell));
    }
    return cells;
}

// The accounting and queue listings share some columns, but have one for the job.
bool namesSinfoColumns(const std::vector<std::string>& columns) {
    const auto countOfThese = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::count_if(names, [&](std::string_view name) {
            return std::ranges::find(columns, name) != columns.end();
        });
    };
    const auto hosts =
        countOfThese({"NODELIST", "HOSTNAMES", "NODES", "NODES(A/I/O/T)", "NODES(A/I)"});
    const auto others = countOfThese({"PARTITION", "AVAIL", "TIMELIMIT", "STATE", "CPUS", "MEMORY",
                                      "S:C:T", "GRES", "CPUS(A/I/O/T)"});
    return hosts > 0 && others > 0 && countOfThese({"JOBID"}) == 0;
}

std::optional<Heading> findHeading(std::string_view text) {
    constexpr int mostChatterLines = 50;
    constexpr std::size_t longestHeading = 4'000;
    for (int number = 1; number <= mostChatterLines && !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        if (line.starts_with("tasks:") || line.starts_with("clusters:")) {
            break;
        }
        if (line.size() > longestHeading || line.find_first_of("#\"") != std::string_view::npos ||
            line.starts_with("//") ||
            std::ranges::any_of(line, [](char c) { return c >= 'a' && c <= 'z'; })) {
            continue;
        }
        for (const char separator : {'|', ';', ',', ' '}) {
            if (auto columns = cellsOf(line, separator); namesSinfoColumns(columns)) {
                return Heading{std::move(columns), separator, number, text};
            }
        }
    }
    return std::nullopt;
}

class SinfoReader {
public:
    SinfoReader(const Source& source, Heading heading)
        : source_(source), heading_(std::move(heading)) {}

    Contents read(Warnings& warnings) {
        std::string_view text = heading_.body;
        for (int number = heading_.line + 1; !text.empty(); ++number) {
            source_.progress().check();
            const std::string_view line = trim(takeLine(text));
            const std::vector<std::string> cells = cellsOf(line, heading_.separator);
            if (!line.empty() && cells != heading_.columns && !line.starts_with("CLUSTER:") &&
                !line.starts_with("sinfo:") && !line.ends_with(" $") && !line.ends_with("]$")) {
                addRow(rowOf(cells, {source_.file(), number}));
            }
        }
        const Location top{source_.file(), heading_.line};
        if (unnamedRows_ > 1) {
            warnings.push_back(warning(
                top, "no column names the nodes, so one that is in two partitions counts twice",
                "add %N to the format of `sinfo`"));
        }
        if (statesLeftOut_) {
            warnings.push_back(warning(top, "the summary does not say which nodes are down",
                                       "save plain `sinfo`, or plans will use them all"));
        }
        return inventory_.contents("sinfo", source_.stem(), top, warnings);
    }

private:
    // The last cell is blank for a partition without nodes, and a reason has spaces in it.
    Settings rowOf(std::vector<std::string> cells, const Location& location) const {
        const std::vector<std::string>& columns = heading_.columns;
        // `sinfo --long` leaves this one blank for nodes that are not reserved.
        const auto reservation = std::ranges::find(columns, "RESERVATION") - columns.begin();
        if (cells.size() + 1 == columns.size() && reservation < std::ssize(columns)) {
            cells.emplace(cells.begin() + reservation);
        }
        Settings row{location};
        for (std::size_t column = 0; column < std::min(cells.size(), columns.size()); ++column) {
            row.values.emplace(columns[column], cells[column]);
        }
        const bool isEmpty = row.text("NODES") == "0" || row.text("NODES(A/I/O/T)") == "0/0/0/0";
        if ((cells.size() < columns.size() && !isEmpty) ||
            (cells.size() > columns.size() &&
             std::ranges::find(columns, "REASON") == columns.end() &&
             std::ranges::find(columns, "OS") == columns.end())) {
            throw InputError(location,
                             fmt::format("this row has {}, and the heading has {}",
                                         counted(cells.size(), "column"), columns.size()),
                             "save the output of `sinfo` again, whole and with nothing below it");
        }
        return row;
    }

    static Node nodeOfRow(const Settings& row) {
        Node node{.gpus = gpusOf(row.text("GRES")), .available = takesJobs(row.text("STATE"))};
        // "32+" and "32-64" stand for unlike nodes, of which the smallest has 32.
        const auto least = [&](const std::string& text, std::string_view what, int most) {
            const std::size_t end = text.find_first_of("+-");
            node.atLeast = node.atLeast || end != std::string::npos;
            return countOf(text.substr(0, end), what, most, row.location);
        };
        std::vector<std::string> shape = split(row.text("S:C:T"), ':');
        if (row.has("SOCKETS") && row.has("CORES") && row.has("THREADS")) {
            shape = {row.text("SOCKETS"), row.text("CORES"), row.text("THREADS")};
        }
        Settings sizes{row.location};
        constexpr std::array keys{"sockets", "corespersocket", "threadspercore"};
        for (std::size_t part = 0; shape.size() == keys.size() && part < keys.size(); ++part) {
            sizes.values[keys[part]] = std::to_string(least(shape[part], "S:C:T", mostCores));
        }
        if (row.has("CPUS")) {
            sizes.values["cpus"] = std::to_string(least(row.text("CPUS"), "CPUS", mostCores));
        }
        if (row.has("MEMORY")) {
            sizes.values["realmemory"] =
                std::to_string(least(row.text("MEMORY"), "MEMORY", 999'999'999));
        }
        const Node sized = nodeOf(sizes);
        node.cpus = sized.cpus;
        node.threads = sized.threads;
        node.mebibytes = sized.mebibytes;
        return node;
    }

    std::optional<int> nodeCountOf(const Settings& row) {
        const auto part = [&](const std::string& text) {
            return countOf(text, "NODES", mostNodes, row.location);
        };
        if (const auto all = split(row.text("NODES(A/I/O/T)"), '/'); all.size() == 4) {
            statesLeftOut_ = statesLeftOut_ || (part(all[2]) > 0 && !row.has("STATE"));
            return part(all[3]);
        }
        const auto usable = split(row.text("NODES(A/I)"), '/');
        if (usable.size() == 2 && !row.has("NODES") && !row.has("NODELIST")) {
            return part(usable[0]) + part(usable[1]);
        }
        return row.count("NODES", mostNodes);
    }

    std::vector<std::string> hostsOf(const Settings& row) {
        const std::optional<int> count = nodeCountOf(row);
        if (count == 0) {
            return {};
        }
        if (!row.has("NODELIST") && !row.has("HOSTNAMES")) {
            return hosts_.expand(fmt::format("row{}-[1-{}]", ++unnamedRows_, count.value_or(1)),
                                 row.location);
        }
        auto names =
            hosts_.expand(row.text(row.has("NODELIST") ? "NODELIST" : "HOSTNAMES"), row.location);
        if (count && *count != std::ssize(names)) {
            throw InputError(row.location,
                             fmt::format("the row counts {} but names {}", counted(*count, "node"),
                                         names.size()),
                             "if the list is cut off, print it in a wider column");
        }
        return names;
    }

    std::string addPartitionOf(const Settings& row) {
        std::string name = row.text("PARTITION");
        const bool isDefault = name.ends_with('*');
        name.resize(name.size() - (isDefault ? 1 : 0));
        if (!name.empty()) {
            inventory_.partition(name, row.location) = {
                name, timeLimitOf(row.text("TIMELIMIT"), row.location), isDefault};
        }
        if (row.has("AVAIL") && row.text("AVAIL") != "up") {
            inventory_.close(name);
        }
        return name;
    }

    void addRow(const Settings& row) {
        const std::string partition = addPartitionOf(row);
        const std::vector<std::string> hosts = hostsOf(row);
        if (hosts.empty()) {
            return;
        }
        Node node = nodeOfRow(row);
        // This column sums over the row's nodes, so it gives the size only of a single one.
        const auto cpus = split(row.text("CPUS(A/I/O/T)"), '/');
        if (node.cpus == 0 && cpus.size() == 4 && hosts.size() == 1) {
            node.cpus = countOf(cpus[3], "CPUS(A/I/O/T)", mostCores, row.location);
        }
        for (const std::string& host : hosts) {
            inventory_.add(host, node);
            Node& known = *inventory_.find(host);
            if (known.atLeast && !node.atLeast) {
                auto partitions = std::move(known.partitions);
                known = node;
                known.partitions = std::move(partitions);
            }
            if (!partition.empty()) {
                known.partitions.insert(partition);
            }
        }
    }

    const Source& source_;
    Heading heading_;
    Inventory inventory_;
    HostExpander hosts_;
    int unnamedRows_ = 0;
    bool statesLeftOut_ = false;
};

} // namespace
} // namespace slurm

bool isSinfo(const Source& source) {
    return !source.isJson() && slurm::findHeading(source.text());
}

Contents readSinfo(const Source& source, Warnings& warnings) {
    return slurm::SinfoReader(source, slurm::findHeading(source.text()).value()).read(warnings);
}

} // namespace forerun
