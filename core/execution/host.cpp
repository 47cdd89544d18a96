#include "core/execution/host.h"

#include "core/base/text.h"

#include <chrono>

#include <sys/utsname.h>

namespace forerun {

std::string hostName() {
    utsname system{};
    ::uname(&system);
    std::string name = system.nodename;
    std::erase_if(name, [](char c) {
        return !isLetter(c) && !isDigit(c) && c != '-' && c != '_' && c != '.';
    });
    return name;
}

double unixTime() {
    const auto sinceEpoch = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration<double>(sinceEpoch).count();
}

} // namespace forerun
