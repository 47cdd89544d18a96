// The tables in which the public data gives true values and other tools' results.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace forerun::test {

/// From headings to cells.
using PeerRow = std::map<std::string, std::string>;

std::vector<PeerRow> peerRows(std::string_view file);

} // namespace forerun::test
