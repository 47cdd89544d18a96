// The time of one frame of the real canvas while panning, at 10,000 and at 100,000 tasks.
#include "tests/benchmarks/benchmark.h"
#include "tests/support/files.h"
#include "widgets/common/gantt/gantt_canvas.h"

#include <QTest>

#include <fmt/format.h>

namespace forerun::benchmark {
namespace {

class Screen {
public:
    explicit Screen(const Project& project) {
        const auto forecast = validForecast(project, "heft");
        canvas_.resize(1920, 1080);
        canvas_.setChart(forecast->chart);
        canvas_.foldTo(Folding::Depth::Cores);
        window_.setEnd(forecast->plan.end());
        canvas_.show();
        static_cast<void>(QTest::qWaitForWindowExposed(&canvas_));
    }

    // The slowest of twenty places along the plan. Each counts with the best of five paintings,
    // so that other load on the machine does not decide the result.
    double frameSeconds(double zoom) {
        constexpr int places = 20;
        const double length = window_.whole().length() / zoom;
        double slowest = 0;
        for (int place = 0; place < places; ++place) {
            const double start = (window_.whole().length() - length) * place / places;
            window_.show({start, start + length});
            double best = 1e9;
            for (int repeat = 0; repeat < 5; ++repeat) {
                best = std::min(best, secondsOf([&] { canvas_.viewport()->repaint(); }));
            }
            slowest = std::max(slowest, best);
        }
        return slowest;
    }

private:
    TimeWindow window_;
    Selection selection_;
    GanttCanvas canvas_{window_, selection_};
};

// The two sizes take turns, so that a change in the machine's speed meets both alike.
bool compareSizes(std::string_view name, const Project& small, const Project& large) {
    Screen smallScreen(small);
    Screen largeScreen(large);
    std::vector<double> before;
    std::vector<double> after;
    double worstRatio = 0;
    for (int doublings = 0; doublings <= 20; ++doublings) {
        before.push_back(smallScreen.frameSeconds(std::ldexp(1, doublings)));
        after.push_back(largeScreen.frameSeconds(std::ldexp(1, doublings)));
        worstRatio = std::max(worstRatio, after.back() / before.back());
    }
    const double slowest = std::ranges::max(after);
    fmt::print("| {} | {:.1f} ms | {:.1f} ms | {:.2f} | {:.2f} |\n", name,
               1e3 * std::ranges::max(before), 1e3 * slowest, slowest / std::ranges::max(before),
               worstRatio);
    return slowest < 0.016 && worstRatio <= 2;
}

} // namespace

bool ganttFrames() {
    fmt::print("| Plan | Slowest frame, 10,000 tasks | 100,000 tasks | Ratio | Worst ratio at one "
               "zoom |\n|---|---|---|---|---|\n");
    const test::Scratch scratch;
    const auto reference = test::dataPath("pools/reference-fast.yaml");
    const bool real =
        compareSizes("Montage copies on 16 one-core nodes",
                     projectOf({scratch.write("small.json", montageCopies(6)), reference}),
                     projectOf({scratch.write("large.json", montageCopies(58)), reference}));

    const std::vector files{test::examplePath("mosaic/workflow.yaml"),
                            scratch.write("pool.yaml",
                                          "clusters: [{name: new, nodes: 2, cores: 32, speed: 2}, "
                                          "{name: old, nodes: 4, cores: 16}]\n"
                                          "network: {bandwidth: 1GB/s}")};
    const bool wide =
        compareSizes("Mosaic example on 128 cores", projectOf(files, 833), projectOf(files, 8333));
    return real && wide;
}

} // namespace forerun::benchmark
