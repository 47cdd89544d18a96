#include "core/base/version.h"

namespace forerun {

std::string_view version() {
    return FORERUN_VERSION;
}

} // namespace forerun
