// What `inspect` says of records.
#pragma once

#include "core/base/tree.h"
#include "core/records/record.h"

namespace forerun::cli {

std::string recordsText(const RecordSet& set);
void appendRecords(Tree& list, const RecordSet& set);

} // namespace forerun::cli
