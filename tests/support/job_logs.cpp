#include "tests/support/job_logs.h"

#include "tests/support/random_cases.h"

#include <fmt/format.h>

namespace forerun::test {

std::vector<SwfJob> randomJobs(unsigned seed, int count) {
    Dice dice(seed);
    std::vector<SwfJob> jobs;
    for (int number = 1, time = 0; number <= count; ++number) {
        const int cores = dice.pick({1, 2, 32, 64});
        time += dice.between(1, 400);
        jobs.push_back({number, time, dice.between(1, 100) * (cores > 8 ? 10 : 1),
                        dice.between(1, 3000), cores, dice.between(1, 20)});
    }
    return jobs;
}

std::string swfOf(const std::vector<SwfJob>& jobs) {
    std::string text = "; Version: 2.2\n; UnixStartTime: 1700000000\n";
    for (const auto& [number, submitted, wait, run, cores, user] : jobs) {
        text += fmt::format("{} {} {} {} {} -1 -1 {} 3600 -1 1 {} 1 -1 1 -1 -1 -1\n", number,
                            submitted, wait, run, cores, cores, user);
    }
    return text;
}

} // namespace forerun::test
