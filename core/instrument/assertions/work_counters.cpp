#include "core/instrument/assertions/work_counters.h"

#include <cstdlib>

#ifdef FORERUN_HAS_PAPI
#include <papi.h>
#endif

#if __has_include(<valgrind/valgrind.h>)
#include <valgrind/valgrind.h>
#else
#define VALGRIND_DO_CLIENT_REQUEST_EXPR(otherwise, request, data, ...)                             \
    ((void)(request), (void)(data), otherwise)
#endif

namespace forerun::ma {
namespace {

constexpr std::string_view byValgrind = "valgrind";

bool askValgrind(Request request, Work* work) {
    return VALGRIND_DO_CLIENT_REQUEST_EXPR(0, static_cast<std::uint32_t>(request), work, 0, 0, 0,
                                           0) != 0;
}

} // namespace

void WorkCounters::start() {
    if (askValgrind(Request::Begin, nullptr)) {
        source_ = byValgrind;
        counted_.fill(true);
    } else {
        startPapi();
    }
}

void WorkCounters::startPapi() {
#ifdef FORERUN_HAS_PAPI
    PAPI_option_t option{};
    if (PAPI_library_init(PAPI_VER_CURRENT) != PAPI_VER_CURRENT ||
        PAPI_create_eventset(&events_) != PAPI_OK ||
        PAPI_assign_eventset_component(events_, 0) != PAPI_OK) {
        return;
    }
    option.inherit = {events_, PAPI_INHERIT_ALL};
    PAPI_set_opt(PAPI_INHERIT, &option);
    const auto add = [this](const char* variable, const char* usualEvent) {
        const char* chosen = std::getenv(variable);
        return PAPI_add_named_event(events_, chosen != nullptr ? chosen : usualEvent) == PAPI_OK;
    };
    const std::array added{add("FORERUN_PAPI_FLOPS", "PAPI_DP_OPS"),
                           add("FORERUN_PAPI_LOADS", "PAPI_LD_INS"),
                           add("FORERUN_PAPI_STORES", "PAPI_SR_INS")};
    if (added != counted_ && PAPI_start(events_) == PAPI_OK) {
        source_ = "papi";
        counted_ = added;
    }
#endif
}

Work WorkCounters::read() const {
    Work work{};
    if (source_ == byValgrind) {
        askValgrind(Request::Read, &work);
    }
#ifdef FORERUN_HAS_PAPI
    else if (std::array<long long, 3> totals{};
             !source_.empty() && PAPI_read(events_, totals.data()) == PAPI_OK) {
        for (std::size_t place = 0, next = 0; place < work.size(); ++place) {
            work[place] = counted_[place] ? totals[next++] : 0;
        }
    }
#endif
    return work;
}

} // namespace forerun::ma
