#include "core/execution/runner/strays.h"

#include "core/execution/keeper/attempt.h"
#include "core/execution/keeper/proc_files.h"

#include <fmt/format.h>

#include <csignal>
#include <thread>

namespace forerun {

// It is repeated, because a process may fork between being listed and being killed.
void killStrays(std::string_view markPrefix) {
    constexpr int mostRounds = 500;
    const std::string variable = fmt::format("{}{}={}", '\0', markVariable, markPrefix);
    for (int round = 0; round < mostRounds; ++round) {
        bool any = false;
        for (const pid_t process : proc::processIds()) {
            if (('\0' + proc::environmentOf(process)).find(variable) != std::string::npos) {
                any = ::kill(process, SIGKILL) == 0 || any;
            }
        }
        if (!any) {
            return;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

} // namespace forerun
