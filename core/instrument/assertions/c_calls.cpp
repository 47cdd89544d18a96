// The functions behind the macros of forerun/ma.h.
#include "core/instrument/assertions/recording.h"

#pragma GCC visibility push(default)
#include "core/instrument/include/forerun/ma.h"
#include "core/instrument/include/forerun/sensor.h"
#pragma GCC visibility pop

namespace {

using forerun::ma::Marker;

std::string_view viewOf(const char* text) {
    return text != nullptr ? text : "";
}

} // namespace

void forerun_ma_declare(char kind, const char* name, const char* formula, double value,
                        const char* file, int line) {
    forerun::ma::declare(
        {Marker(kind), viewOf(name), {viewOf(formula)}, {viewOf(file), line}, value});
}

void forerun_ma_start(char kind, const char* name, const char* first, const char* second,
                      const char* file, int line) {
    forerun::ma::start(
        {Marker(kind), viewOf(name), {viewOf(first), viewOf(second)}, {viewOf(file), line}});
}

void forerun_ma_end(char kind, const char* name, const char* file, int line) {
    forerun::ma::end({Marker(kind), viewOf(name), {}, {viewOf(file), line}});
}

void forerun_ma_count(long long iterations) {
    forerun::ma::count(iterations, false);
}

void forerun_ma_step() {
    forerun::ma::count(1, true);
    forerun_sensor_iteration();
}
