#include "core/formats/text/csv.h"

#include "core/base/text.h"

namespace forerun {

std::string csvText(std::string_view text) {
    const bool formula = trim(text).find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0;
    std::string cell = formula ? "'" : "";
    for (const char c : text) {
        cell.append(c == '"' ? 2 : 1, c);
    }
    return cell.find_first_of(",;\"\t\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

std::string csvRow(const std::vector<std::string>& cells) {
    return join(cells, ",") + '\n';
}

} // namespace forerun
