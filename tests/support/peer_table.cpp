#include "tests/support/peer_table.h"

#include "core/base/files.h"
#include "core/formats/text/table.h"
#include "tests/support/files.h"

namespace forerun::test {

std::vector<PeerRow> peerRows(std::string_view file) {
    Warnings warnings;
    const Table table = readTable(Source(file, readFile(test::dataPath(file))), warnings);
    std::vector<PeerRow> rows;
    for (const TableRow& cells : table.rows) {
        PeerRow& row = rows.emplace_back();
        for (std::size_t i = 0; i < table.headings.size(); ++i) {
            row[table.headings[i].text] = cells.cells.at(i);
        }
    }
    return rows;
}

} // namespace forerun::test
