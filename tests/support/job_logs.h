// Seeded logs of a batch queue.
#pragma once

#include <string>
#include <vector>

namespace forerun::test {

struct SwfJob {
    int number = 0;
    int submitted = 0;
    int wait = 0;
    int run = 0;
    int cores = 1;
    int user = 1;
};

/// Jobs of more than 8 cores wait ten times as long as the others, who wait up to 100 s.
std::vector<SwfJob> randomJobs(unsigned seed, int count);

/// Each job asks for an hour.
std::string swfOf(const std::vector<SwfJob>& jobs);

} // namespace forerun::test
