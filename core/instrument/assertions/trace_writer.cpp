#include "core/instrument/assertions/trace_writer.h"

#include "core/instrument/sensor/ledger.h"
#include <charconv>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <link.h>
#include <span>

namespace forerun::ma {
namespace {

/// The members of one JSON object. No locale changes its numbers.
class Members {
public:
    Members& raw(std::string_view key, std::string_view json) {
        text_.append(text_.empty() ? "\"" : ", \"").append(key).append("\": ").append(json);
        return *this;
    }

    Members& text(std::string_view key, std::string_view value) {
        std::string json = "\"";
        for (const char c : value) {
            json.append(c == '"' || c == '\\' ? 1 : 0, '\\').push_back(c >= 0 && c < ' ' ? ' ' : c);
        }
        return value.empty() ? *this : raw(key, json + '"');
    }

    Members& number(std::string_view key, auto value) {
        std::array<char, 32> digits{};
        return raw(key, {digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr});
    }

    const std::string& members() const { return text_; }
    std::string object() const { return '{' + text_ + '}'; }

private:
    std::string text_;
};

template <class Items, class Describe>
std::string linesOf(const Items& items, const Describe& describe) {
    std::string text;
    for (const auto& item : items) {
        text.append(text.empty() ? "\n  " : ",\n  ").append(describe(item).object());
    }
    return '[' + text + "\n]";
}

/// The file that has the code at an address, and the place in that file.
std::string codeSiteOf(const void* returnAddress) {
    struct Search {
        std::uintptr_t address;
        Members found;
    } search{reinterpret_cast<std::uintptr_t>(returnAddress) - 1};
    ::dl_iterate_phdr(
        [](dl_phdr_info* object, std::size_t /*size*/, void* data) {
            auto& [address, found] = *static_cast<Search*>(data);
            for (const auto& segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
                const std::uintptr_t into = address - object->dlpi_addr - segment.p_vaddr;
                if (segment.p_type == PT_LOAD && into < segment.p_filesz) {
                    std::error_code unknown;
                    const char* file =
                        *object->dlpi_name != '\0' ? object->dlpi_name : "/proc/self/exe";
                    found.text("object", std::filesystem::canonical(file, unknown).string());
                    found.number("offset", into + segment.p_offset);
                    return 1;
                }
            }
            return 0;
        },
        &search);
    return search.found.object();
}

std::string jsonOf(const Site& site) {
    return site.returnAddress != nullptr
               ? codeSiteOf(site.returnAddress)
               : Members().text("file", site.file).number("line", site.line).object();
}

Members membersOf(const KeptAnnotation& call) {
    Members members;
    members.text("kind", nameOf(call.marker)).text("name", call.name);
    members.text("formula", call.formulas[0]).text("second", call.formulas[1]);
    return members.raw("at", jsonOf(call.site));
}

Members membersOf(const Node& node, const Instruments& instruments) {
    constexpr std::array names{"flops", "loads", "stores", "messages", "message_bytes"};
    Members measured;
    measured.number("calls", node.calls);
    if (node.start.marker == Marker::Loop) {
        measured.number("iterations", node.iterations.load());
    }
    for (std::size_t place = 0; place < names.size(); ++place) {
        if (instruments.reads[place]) {
            measured.number(names[place], node.sums[place]);
        }
    }
    if (instruments.readsMemory) {
        measured.number("memory", node.memory);
    }
    Members members = membersOf(node.start);
    members.raw("end", jsonOf(node.end))
        .number("parent", node.parent)
        .raw("measured", measured.object());
    return node.hasSteps ? members.raw("main_loop", "true") : members;
}

std::string traceOf(const CallGraph& graph, const Notes& notes, const Instruments& instruments) {
    std::error_code unknown;
    Members trace;
    trace.text("format", traceFormat).number("version", traceVersion);
    trace.number("rank", sensor::world().rank).number("ranks", sensor::world().size);
    trace.text("folder", std::filesystem::current_path(unknown).string());
    trace.text("counters", instruments.counters);
    trace.raw("declarations", linesOf(notes.declarations(), [](const KeptAnnotation& call) {
                  return Members(membersOf(call).number("value", call.value));
              }));
    trace.raw("blocks", linesOf(graph.nodes(),
                                [&](const Node& node) { return membersOf(node, instruments); }));
    trace.raw("faults", linesOf(notes.faults(), [](const Fault& fault) {
                  return Members(Members()
                                     .raw("at", jsonOf(fault.site))
                                     .text("problem", fault.problem)
                                     .text("remedy", fault.remedy)
                                     .raw("harmless", fault.spoilsTrace ? "false" : "true"));
              }));
    return trace.raw("complete", "true").object() + '\n';
}

std::string fileNameOf(const CallGraph& graph, const Notes& notes) {
    Members run;
    run.text("program", graph.nodes().front().start.name).number("ranks", sensor::world().size);
    for (const KeptAnnotation& call : notes.declarations()) {
        if (call.marker == Marker::Input || call.marker == Marker::Ranks) {
            run.number(call.name, call.value);
        }
    }
    std::array<char, 64> name{};
    std::snprintf(name.data(), name.size(), "/run-%012zx-rank-%d",
                  std::hash<std::string>()(run.members()) >> 16U, sensor::world().rank);
    return std::string(name.data()).append(traceSuffix);
}

} // namespace

void writeTrace(const std::string& folder, const CallGraph& graph, const Notes& notes,
                const Instruments& instruments) {
    std::error_code toldOnOpening;
    std::filesystem::create_directories(folder, toldOnOpening);
    const std::string path = folder + fileNameOf(graph, notes);
    const std::string text = traceOf(graph, notes, instruments);
    std::FILE* file = std::fopen(path.c_str(), "we");
    const bool isWritten = file != nullptr && std::fputs(text.c_str(), file) >= 0;
    if ((file != nullptr && std::fclose(file) != 0) || !isWritten) {
        std::fprintf(stderr,
                     "%s: warning: the trace was not saved: %s; set FORERUN_MA to a folder that "
                     "you may write to\n",
                     path.c_str(), std::strerror(errno));
    }
}

} // namespace forerun::ma
