// The `contracts` of a native workflow.
#pragma once

#include "core/base/field.h"
#include "core/workflow/contract_terms.h"

namespace forerun {

ContractBook readContractBook(const Field& list);
Tree toTree(const ContractBook& book);

} // namespace forerun
