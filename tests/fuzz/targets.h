// Every parser of ours, as a function of some bytes. Each may refuse them with an `InputError`, and
// may do nothing worse.
#pragma once

#include <map>
#include <string>

namespace forerun::test {

using FuzzTarget = void (*)(const std::string& bytes);

const std::map<std::string, FuzzTarget>& fuzzTargets();

/// Says whether the bytes were accepted.
bool tryOn(FuzzTarget target, const std::string& bytes);

} // namespace forerun::test
