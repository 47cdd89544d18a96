// Our layout against Graphviz's dot: crossings on recorded runs, and processor time on a large one.
#include "core/workflow/layout/layout.h"

#include "core/project/open.h"
#include "core/workflow/task_graph.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <set>
#include <sstream>

#include <sys/resource.h>

namespace forerun::benchmark {
namespace {

constexpr int dotSecondsPerRun = 15;
constexpr int dotSecondsForLarge = 20;

struct BareGraph {
    int vertexCount = 0;
    std::vector<LayoutEdge> edges;
};

struct DrawnEdge {
    LayoutEdge ends;
    std::vector<Point> points; ///< From left to right.
};

struct Drawing {
    std::vector<DrawnEdge> edges; ///< None if dot did not finish.
    double seconds = 0;
};

BareGraph bareGraphOf(const std::filesystem::path& file) {
    Warnings ignored;
    const TaskGraph tasks = expand(openFile(file, ignored).project.workflows.active(), ignored);
    BareGraph graph{static_cast<int>(tasks.dag.taskCount())};
    for (const auto [from, to] : tasks.dag.arcs()) {
        graph.edges.push_back({static_cast<int>(from.index()), static_cast<int>(to.index())});
    }
    return graph;
}

Drawing drawnByUs(const BareGraph& graph) {
    const std::clock_t start = std::clock();
    const GraphLayout result = layOut(graph.vertexCount, graph.edges, {});
    Drawing drawing{.seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC};
    for (std::size_t i = 0; i < graph.edges.size(); ++i) {
        drawing.edges.push_back({graph.edges[i], result.routes[i]});
    }
    return drawing;
}

// Reads "COUNT X Y X Y ...", a chain of cubic Bézier curves, as short straight pieces.
std::vector<Point> readSpline(std::istream& words) {
    std::size_t count = 0;
    words >> count;
    std::vector<Point> control(count);
    for (Point& point : control) {
        words >> point.x >> point.y;
    }
    constexpr int pieces = 8;
    std::vector<Point> points{control.at(0)};
    for (std::size_t i = 0; i + 3 < count; i += 3) {
        for (int piece = 1; piece <= pieces; ++piece) {
            const double t = static_cast<double>(piece) / pieces;
            const double s = 1 - t;
            const auto along = [&](double Point::* axis) {
                return (s * s * s * (control[i].*axis)) + (3 * s * s * t * (control[i + 1].*axis)) +
                       (3 * s * t * t * (control[i + 2].*axis)) +
                       (t * t * t * (control[i + 3].*axis));
            };
            if (along(&Point::x) > points.back().x) {
                points.push_back({along(&Point::x), along(&Point::y)});
            }
        }
    }
    return points;
}

double secondsOfChildren() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6);
}

Drawing drawnByDot(const BareGraph& graph, int mostSeconds) {
    // Boxes of the size of ours, in inches.
    std::string text = "digraph { rankdir=LR; edge [arrowhead=none];\n"
                       "node [shape=box, fixedsize=true, width=1.83, height=0.56, label=\"\"];\n";
    for (int vertex = 0; vertex < graph.vertexCount; ++vertex) {
        text += fmt::format("{};\n", vertex);
    }
    for (const auto [from, to] : graph.edges) {
        text += fmt::format("{} -> {};\n", from, to);
    }
    const test::Scratch scratch;
    scratch.write("graph.dot", text + "}\n");
    const double before = secondsOfChildren();
    const test::Exited outcome = test::runProgram(
        {"prlimit", fmt::format("--cpu={}", mostSeconds), "dot", "-Tplain", "graph.dot"},
        scratch.path());
    Drawing drawing{.seconds = secondsOfChildren() - before};
    std::istringstream lines(outcome.status == 0 ? outcome.out : "");
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        LayoutEdge ends;
        if (std::string kind; words >> kind >> ends.from >> ends.to && kind == "edge") {
            drawing.edges.push_back({ends, readSpline(words)});
        }
    }
    return drawing;
}

// How often two lines that run from left to right change sides.
int timesCrossed(const std::vector<Point>& a, const std::vector<Point>& b) {
    const auto heightAt = [](const std::vector<Point>& line, std::size_t& piece, double x) {
        while (piece + 1 < line.size() && line[piece].x <= x) {
            ++piece;
        }
        const Point from = line[piece - 1];
        return std::lerp(from.y, line[piece].y, (x - from.x) / (line[piece].x - from.x));
    };
    const double end = std::min(a.back().x, b.back().x);
    double x = std::max(a.front().x, b.front().x);
    std::size_t i = 1;
    std::size_t j = 1;
    double side = 0;
    int count = 0;
    for (bool more = x < end; more; x = std::min(a[i].x, b[j].x)) {
        const double gap = heightAt(a, i, x) - heightAt(b, j, x);
        count += gap * side < 0 ? 1 : 0;
        side = gap == 0 ? side : gap;
        more = x < end;
    }
    return count;
}

// Edges of one task are left out: dot's curves brush each other where they fan out.
long long crossingsIn(const Drawing& drawing) {
    long long count = 0;
    for (std::size_t i = 0; i < drawing.edges.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const auto [a, b] = std::pair(drawing.edges[i].ends, drawing.edges[j].ends);
            if (a.from != b.from && a.to != b.to && a.from != b.to && a.to != b.from) {
                count += timesCrossed(drawing.edges[i].points, drawing.edges[j].points);
            }
        }
    }
    return count;
}

bool hasFewCrossings() {
    const std::filesystem::directory_iterator folder(test::dataPath("workflows/wfformat/v1.5"));
    fmt::print(
        "| Run | Tasks | Our crossings | dot's | Ratio | Our time |\n|---|---|---|---|---|---|\n");
    int cases = 0;
    double logSum = 0;
    double worst = 0;
    for (const auto& file : std::set<std::filesystem::path>(begin(folder), end(folder))) {
        const BareGraph graph = bareGraphOf(file);
        const Drawing ours = drawnByUs(graph);
        const Drawing dots = drawnByDot(graph, dotSecondsPerRun);
        const long long ourCount = crossingsIn(ours);
        std::string comparison = "unfinished | ";
        if (dots.edges.size() == graph.edges.size()) {
            const long long dotCount = crossingsIn(dots);
            // One is added to both, so that drawings without crossings have a ratio.
            const double ratio =
                static_cast<double>(ourCount + 1) / static_cast<double>(dotCount + 1);
            comparison = fmt::format("{} | {:.2f}", dotCount, ratio);
            ++cases;
            logSum += std::log(ratio);
            worst = std::max(worst, ratio);
        }
        fmt::print("| {} | {} | {} | {} | {:.0f} ms |\n", file.stem().string(), graph.vertexCount,
                   ourCount, comparison, ours.seconds * 1000);
    }
    fmt::print("\nOn the {} runs that dot drew within {} s: geometric mean {:.2f}, worst {:.2f}.\n",
               cases, dotSecondsPerRun, std::exp(logSum / cases), worst);
    return cases > 0 && worst <= 1.2;
}

bool isFastEnough() {
    const test::Scratch scratch;
    const BareGraph graph = bareGraphOf(scratch.write("montage.json", montageCopies(3)));
    const Drawing ours = drawnByUs(graph);
    const Drawing dots = drawnByDot(graph, dotSecondsForLarge);
    fmt::print("\n{} tasks: {:.2f} s against dot's {:.1f} s{}, {:.0f} times faster.\n",
               graph.vertexCount, ours.seconds, dots.seconds,
               dots.edges.empty() ? " (unfinished)" : "", dots.seconds / ours.seconds);
    return dots.seconds >= 20 * ours.seconds;
}

} // namespace

bool layout() {
    if (test::runProgram({"dot", "-V"}, ".").status != 0) {
        fmt::print("This benchmark needs dot; install Graphviz.\n");
        return false;
    }
    const bool fewCrossings = hasFewCrossings();
    return isFastEnough() && fewCrossings;
}

} // namespace forerun::benchmark
