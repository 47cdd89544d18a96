#include "core/execution/keeper/stalls.h"

#include "core/execution/file_descriptor.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include <fcntl.h>
#include <sys/xattr.h>

namespace forerun::proc {
namespace {

constexpr std::size_t mostThreadsAsked = 32;
constexpr int mostDescriptorsAsked = 32;

bool holdsAnyOf(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(
        parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

bool holdsTcpSocket(pid_t process) {
    for (int number = 0; number < mostDescriptorsAsked; ++number) {
        std::array<char, 32> protocol{};
        if (::getxattr(fmt::format("/proc/{}/fd/{}", process, number).c_str(),
                       "system.sockprotoname", protocol.data(), protocol.size() - 1) > 0 &&
            std::string_view(protocol.data()).starts_with("TCP")) {
            return true;
        }
    }
    return false;
}

} // namespace

// `wchan` names the kernel's function in which a thread sleeps. Those of `poll` and its kin do not
// say what for, so there an open connection decides.
void countStalls(pid_t process, const std::vector<pid_t>& threads, Stalls& stalls) {
    bool polls = false;
    for (const pid_t thread :
         std::span(threads).first(std::min(threads.size(), mostThreadsAsked))) {
        const auto read = [&](std::string_view file) {
            return openDescriptor(fmt::format("/proc/{}/task/{}/{}", process, thread, file),
                                  O_RDONLY)
                .readAll();
        };
        const std::string function = read("wchan");
        if (holdsAnyOf(function, {"sk_wait", "sk_stream", "inet_", "rpc_", "nfs_"})) {
            ++stalls.onNetwork;
        } else if (holdsAnyOf(function, {"poll", "select", "wait_woken"})) {
            polls = true;
        } else if (!holdsAnyOf(function,
                               {"do_wait", "nanosleep", "pipe_", "futex", "clone", "fork"})) {
            const std::string stat = read("stat");
            stalls.onDisk += stat.substr(stat.rfind(')') + 1, 2) == " D" ? 1 : 0;
        }
    }
    stalls.onNetwork += polls && holdsTcpSocket(process) ? 1 : 0;
}

} // namespace forerun::proc
