#include "core/formats/dagman/submit.h"

#include "core/base/text.h"
#include "core/formats/imported/condor_memory.h"
#include "core/formats/imported/text_scan.h"

namespace forerun::dagman {
namespace {

// A few rounds and a bounded length end macros that name themselves. Unknown ones stay as written.
std::string expandedMacro(const Macros& macros, const std::string& name) {
    constexpr int mostReplacements = 200;
    constexpr std::size_t longest = 100'000;
    const auto found = macros.find(name);
    std::string text = found == macros.end() ? "" : found->second;
    std::size_t at = text.find("$(");
    for (int round = 0; at < text.size() && round < mostReplacements && text.size() < longest;
         ++round) {
        const std::size_t end = text.find(')', at);
        const auto macro = end == std::string::npos
                               ? macros.end()
                               : macros.find(lowerCase(text.substr(at + 2, end - at - 2)));
        if (macro == macros.end()) {
            ++at;
        } else {
            text.replace(at, end + 1 - at, macro->second);
        }
        at = text.find("$(", at);
    }
    return text;
}

} // namespace

Macros parseSubmit(std::string_view text) {
    Macros macros;
    std::string line;
    for (const NumberedLine& part : contentLines(text)) {
        line += trim(part.text);
        if (line.ends_with('\\')) {
            line.back() = ' ';
            continue;
        }
        const std::string first = lowerCase(line.substr(0, line.find_first_of(" \t")));
        if (first == "queue") {
            macros[first] = trim(line.substr(first.size()));
        } else if (const std::size_t equals = line.find('='); equals != std::string::npos) {
            macros[lowerCase(trim(line.substr(0, equals)))] = trim(line.substr(equals + 1));
        }
        line.clear();
    }
    return macros;
}

void addVariables(std::string_view line, Macros& macros) {
    for (std::size_t equals = line.find('='); equals != std::string::npos;
         equals = line.find('=')) {
        const std::vector<std::string> before = blankSeparated(line.substr(0, equals));
        std::size_t at = line.find('"', equals);
        if (before.empty() || at == std::string::npos) {
            return;
        }
        std::string value;
        for (++at; at < line.size() && line[at] != '"'; ++at) {
            const std::string_view pair = line.substr(at, 2);
            at += pair == "\\\"" || pair == "\\\\" ? 1 : 0;
            value += line[at];
        }
        macros[lowerCase(before.back())] = std::move(value);
        line.remove_prefix(at < line.size() ? at + 1 : line.size());
    }
}

void applySubmit(WorkflowBuilder& builder, StepId step, const Macros& macros,
                 const Location& where) {
    builder.setCores(step,
                     builder.amount(expandedMacro(macros, "request_cpus"), "request_cpus", where));
    builder.setMemory(step, condorMemory(builder, expandedMacro(macros, "request_memory"), where));
    std::string arguments = expandedMacro(macros, "arguments");
    if (arguments.size() > 1 && arguments.starts_with('"') && arguments.ends_with('"')) {
        arguments = arguments.substr(1, arguments.size() - 2);
    }
    if (const std::string program = expandedMacro(macros, "executable"); !program.empty()) {
        builder[step].command = arguments.empty() ? program : program + " " + arguments;
    }
    if (const std::string queue = expandedMacro(macros, "queue"); !queue.empty() && queue != "1") {
        builder.warn(where, "a node queues several jobs, but is read as one task",
                     "export to YAML, and give it a 'foreach'");
    }
}

} // namespace forerun::dagman
