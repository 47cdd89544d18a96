#include "core/formats/registry.h"

#include "core/base/text.h"
#include "core/formats/native/native.h"
#include "core/formats/wfformat/wfformat.h"

#include <fmt/format.h>

#include <array>

namespace forerun {
namespace {

struct Reader {
    bool (*recognises)(const Source& source);
    Contents (*read)(const Source& source, Warnings& warnings);
};

// The first that recognises a file reads it. Asking for a file's tree refuses what is neither
// YAML nor JSON, so formats with a syntax of their own belong at the top.
constexpr auto allReaders = std::to_array<Reader>({
    {isWfFormat, readWfFormat},
    {isNative, readNative},
});

constexpr auto allWriters = std::to_array<Writer>({
    {"yaml", "Forerun's own format", "yaml", writeNativeYaml},
    {"json", "Forerun's own format, as JSON", "json", writeNativeJson},
    {"wfformat", "WfFormat 1.5", "json", writeWfFormat},
});

} // namespace

Contents readContents(const Source& source, Warnings& warnings) {
    for (const Reader& reader : allReaders) {
        if (reader.recognises(source)) {
            return reader.read(source, warnings);
        }
    }
    throw InputError({source.file(), 1}, "this is not a workflow, pool or model that Forerun knows",
                     "open a WfFormat file, or YAML or JSON with 'tasks', 'clusters' or 'payload'");
}

std::span<const Writer> writers() {
    return allWriters;
}

const Writer& findWriter(std::string_view name) {
    std::vector<std::string> known;
    for (const Writer& writer : allWriters) {
        if (writer.name == lowerCase(name)) {
            return writer;
        }
        known.emplace_back(writer.name);
    }
    throw InputError({}, fmt::format("Forerun cannot write {}", inQuotes(name)),
                     fmt::format("choose from {}", listOf(known, known.size())));
}

} // namespace forerun
