#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/requests/requests.h"
#include "core/project/request_advice.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun::cli {
namespace {

Tree savingsTree(const Savings& savings) {
    Tree tree = Tree::map();
    tree.set("time_limit_s", numberTree(savings.limitSeconds));
    tree.set("memory_byte_s", numberTree(savings.byteSeconds));
    tree.set("core_s", numberTree(savings.coreSeconds));
    return tree;
}

Tree adviceTree(const Advice& advice) {
    Tree requests = Tree::list();
    for (const Request& request : advice.requests) {
        Tree& entry = requests.children.emplace_back(Tree::map());
        entry.set("kind", Tree::text(request.kind));
        entry.set("time_s", numberTree(request.time));
        entry.set("memory_bytes", numberTree(request.memory));
        entry.set("cores", numberTree(request.cores));
        entry.set("records", countTree(request.records));
        entry.set("supported", Tree::truth(request.supported));
        entry.set("extrapolated", Tree::truth(request.extrapolated));
        entry.set("savings", savingsTree(request.savings));
        entry.set("notes", Tree::listOfText(request.notes));
    }
    Tree tree = Tree::map();
    tree.set("risk", Tree::number(advice.risk));
    tree.set("requests", std::move(requests));
    tree.set("savings", savingsTree(advice.savings()));
    return tree;
}

// Kinds share most of their notes, so those are footnotes.
std::string adviceTable(const Advice& advice) {
    const auto orDash = [](const std::string& text) { return text.empty() ? "-" : text; };
    Table table({"Kind", ">Records", ">Time", ">Memory", ">Cores", ">Saves: limit h", ">GiB-h",
                 ">core-h", "Notes"});
    std::vector<std::string> notes;
    for (const Request& request : advice.requests) {
        std::vector<std::string> marks;
        for (const std::string& note : request.notes) {
            addOnce(notes, note);
            marks.push_back(std::to_string(std::ranges::find(notes, note) - notes.begin() + 1));
        }
        const SavedHours saved = savedHoursOf(request.savings);
        table.add({request.kind, std::to_string(request.records),
                   request.time ? formatDuration(*request.time) : "-",
                   request.memory ? formatMemory(*request.memory) : "-",
                   request.cores ? std::to_string(*request.cores) : "-", orDash(saved.limit),
                   orDash(saved.memory), orDash(saved.cores), join(marks, ",")});
    }
    std::string text = fmt::format(
        "Requests at a {:g}% risk that a job is killed for time or memory\n\n{}\nIn all: {}.\n",
        100 * advice.risk, table.text(), savingsText(advice.savings()));
    for (std::size_t i = 0; i < notes.size(); ++i) {
        text += fmt::format("{}: {}.\n", i + 1, notes[i]);
    }
    return text;
}

} // namespace

Answer runAdvise(const AdviseOptions& options, Invocation& invocation) {
    const RequestWriter* writer =
        options.format.empty() ? nullptr : &findRequestWriter(options.format);
    const Project project = projectOfRecords(options.records, invocation.warnings);
    const AdviceQuestion question{options.risk, pointsOf(options.points, project), options.scale};
    const FitOptions fitting = fitOptionsFor(project, question);
    const Advice advice =
        adviceOf(project, fitsOf(project, options.records, fitting), question, invocation.warnings);
    if (std::ranges::all_of(advice.requests, [](const Request& r) { return r.records == 0; })) {
        throw InputError({options.records.files.front()},
                         "no record tells the time or the memory that a job needs",
                         "see the records with `forerun inspect`, or name a column with --column");
    }

    Answer answer{writer != nullptr ? writer->write(advice) : adviceTable(advice),
                  adviceTree(advice)};
    answer.json.set("format", writer != nullptr ? Tree::text(options.format) : Tree());
    answer.json.set("text", Tree::text(answer.text));
    if (options.output != "-") {
        requireDistinct(options.output, options.records.files);
        writeFile(options.output, answer.text);
        answer.text = fmt::format("{}\nWrote {}\n", adviceTable(advice), printable(options.output));
        answer.json.set("output", Tree::text(options.output));
    }
    return answer;
}

} // namespace forerun::cli
