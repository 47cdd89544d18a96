#include "core/formats/pace/c_writer.h"

#include "core/base/text.h"
#include "core/formats/pace/c_notation.h"
#include "core/formats/pace/c_runtime.h"
#include "core/formats/pace/pace_reader.h"
#include "core/models/demand/tariff.h"
#include <fmt/format.h>

namespace forerun {
namespace {

using layered::Action;

constexpr std::string_view compiledOpening =
    R"c(/* A performance model, written by Forerun. It needs C99 or C++, and libm.
 *
 * Compile it with your program, and include it there after defining FORERUN_DECLARATIONS; or just
 * include it in one source file. With -DFORERUN_MAIN it is a command that takes NAME=VALUE. */
#ifdef __cplusplus
extern "C" {{
#endif

typedef struct {{ double {}; }} @_parameters;
typedef struct {{ int implementation, machine, ranks; double seconds; }} @_choice;

enum {{ {} }};
enum {{ @_implementation_count = {}, @_machine_count = {}, @_parameter_count = {} }};
extern const char *const @_implementations[], *const @_machines[], *const @_inputs[];

/* Seconds, or NAN if it cannot run so. Beyond one node, the ranks fill whole nodes. */
double @_predict(const @_parameters *given, int implementation, int machine, int ranks);
/* The quickest. A machine of -1 is any, and 0 ranks are no limit. If nothing can run, the
 * implementation is -1. Any thread may call these. */
@_choice @_steer(const @_parameters *given, int machine, int most_ranks);

#ifdef __cplusplus
}}
#endif

#ifndef FORERUN_DECLARATIONS
#include <math.h>
#include <stdlib.h>
)c";

std::string listInC(std::string_view name, const std::vector<std::string>& texts) {
    std::vector<std::string> literals;
    std::ranges::transform(texts, std::back_inserter(literals), textInC);
    literals.emplace_back("NULL");
    return fmt::format("const char *const @_{}[] = {{{}}};\n", name, join(literals, ", "));
}

std::string hardwareInC(const layered::Objects& objects) {
    std::string parts;
    std::string table;
    std::vector<std::string> names;
    for (const layered::Target& target : layered::targetsOf(objects)) {
        const demand::Prices prices(target.machine);
        std::vector<std::string> levels;
        for (const auto& [bytes, isShared, ofAccess] : prices.levels) {
            levels.push_back(
                fmt::format("{{{}, {:d}, {}}}", numberInC(bytes), isShared, numberInC(ofAccess)));
        }
        parts +=
            fmt::format("static const @_level @_levels_{0}[] = {{{1}}};\nstatic const int "
                        "@_rank_counts_{0}[] = {{{2}, 0}};\n",
                        names.size(), join(levels, ", "), fmt::join(target.rankCounts(), ", "));
        table += fmt::format("    {{{1}, {2}, {3}, {4}, {5}, {{{6}, {7}}}, {{{8}, {9}}}, "
                             "@_levels_{0}, @_rank_counts_{0}}},\n",
                             names.size(), target.machine.cores.value_or(1), target.nodes,
                             numberInC(target.machine.speed),
                             numberInC(layered::settingFor(objects, {target.machine}).stretch),
                             numberInC(prices.ofFlop), numberInC(prices.local.latency),
                             numberInC(prices.local.bandwidth), numberInC(prices.remote.latency),
                             numberInC(prices.remote.bandwidth));
        names.push_back(target.machine.name.empty() ? "usual" : target.machine.name);
    }
    return fmt::format("\n{}static const @_hardware @_hardwares[] = {{\n{}}};\n{}", parts, table,
                       listInC("machines", names));
}

/// Writes each object as a function, after those that it calls.
class Compiler {
public:
    explicit Compiler(const layered::Objects& objects)
        : objects_(objects), globals_(identifiersOfC()) {
        prologue_ = declaration(globals_, std::string(layered::ranksName), "s->ranks", "    ");
        for (const std::string& input : objects.inputs) {
            prologue_ += declaration(
                globals_, input, "given->" + fields_.emplace_back(Identifiers(globals_).add(input)),
                "    ");
        }
        for (const auto& [name, formula] : objects.shorthands) {
            prologue_ += declaration(globals_, name, formulaInC(formula, globals_), "    ");
        }
    }

    std::string fields() const { return fields_.empty() ? "unused" : join(fields_, ", "); }

    std::string functions() && {
        std::vector<std::string> table;
        for (const auto& [name, application] : objects_.applications.entries) {
            const std::string body = actionsInC(application.body, globals_, "    ", "1.0", false);
            text_ += fmt::format(
                "\nstatic double {}(@_state *s, const @_parameters *given) {{\n    double total = "
                "0;\n    (void)given;\n{}{}    return total;\n}}\n",
                table.emplace_back("@_application_" + functionNames_.add(name)), prologue_, body);
        }
        return text_ + fmt::format("\nstatic double (*const @_applications[])(@_state *, const "
                                   "@_parameters *) = {{{}}};\n",
                                   join(table, ", "));
    }

private:
    static std::string declaration(Identifiers& names, const std::string& name,
                                   const std::string& value, const std::string& indent) {
        return fmt::format("{0}const double {1} = {2}; (void){1};\n", indent, names.add(name),
                           value);
    }

    static std::string checked(const Expression& formula, const Identifiers& names,
                               bool isAmount = false) {
        return fmt::format("@_checked(s, {}, {:d})", formulaInC(formula, names), isAmount);
    }

    std::string subtaskFunction(const std::string& name) {
        const auto [entry, isNew] = written_.try_emplace("subtask " + name);
        if (isNew) {
            entry->second = "@_subtask_" + functionNames_.add(name);
            text_ += fmt::format("\nstatic void {}(@_state *s, const @_parameters *given) {{\n    "
                                 "(void)given;\n{}{}}}\n",
                                 entry->second, prologue_,
                                 subtaskInC(objects_, *objects_.subtasks.find(name), globals_));
        }
        return entry->second;
    }

    std::string templateFunction(const std::string& name) {
        const auto [entry, isNew] = written_.try_emplace("template " + name);
        if (isNew) {
            entry->second = "@_template_" + functionNames_.add(name);
            const layered::Template& parallel = *objects_.templates.find(name);
            Identifiers names = identifiersOfC();
            std::string body =
                declaration(names, std::string(layered::rankName), "s->rank", "    ");
            body += declaration(names, std::string(layered::ranksName), "s->ranks", "    ");
            std::string parameters;
            for (const layered::Item& parameter : parallel.parameters) {
                parameters += ", double " + names.add(parameter.name);
                body += fmt::format("    (void){};\n", names.of(parameter.name));
            }
            body += actionsInC(parallel.body, names, "    ", "", true);
            text_ += fmt::format("\nstatic void {}(@_state *s{}) {{\n{}}}\n", entry->second,
                                 parameters, body);
        }
        return entry->second;
    }

    std::string runInC(const Action& action, const Identifiers& names, const std::string& indent,
                       const std::string& times, bool inTemplate) {
        std::string call = templateFunction(action.call.name) + "(s";
        for (const layered::Item& argument : action.call.arguments) {
            call += ", " + checked(argument.formula.value(), names);
        }
        if (inTemplate) {
            return indent + call + ");\n";
        }
        return fmt::format(
            "{0}{1};\n{0}for (s->rank = 0; s->rank < s->ranks; ++s->rank) {{\n{0}    {2});\n{0}    "
            "s->of_rank[s->rank].end = s->count;\n{0}}}\n{0}total += {3} * @_play(s);\n",
            indent,
            action.name.empty() ? "s->computing = s->communicating = 0"
                                : subtaskFunction(action.name) + "(s, given)",
            call, times);
    }

    std::string actionsInC(const std::vector<Action>& actions, Identifiers names,
                           const std::string& indent, const std::string& times, bool inTemplate) {
        std::string text;
        for (const Action& action : actions) {
            text += action.kind == Action::Kind::Run
                        ? runInC(action, names, indent, times, inTemplate)
                        : actionInC(action, names, indent, times, inTemplate);
        }
        return text;
    }

    std::string actionInC(const Action& action, Identifiers& names, const std::string& indent,
                          const std::string& times, bool inTemplate) {
        using enum Action::Kind;
        const std::string first =
            checked(action.formulas.front(), names,
                    action.kind == Repeat || action.kind == Compute || action.kind == Send);
        const std::string second = checked(action.formulas.back(), names);
        Identifiers inner = names;
        const auto block = [&](const std::vector<Action>& body, const std::string& often) {
            return "{\n" + actionsInC(body, inner, indent + "    ", often, inTemplate) + indent +
                   '}';
        };
        switch (action.kind) {
        case Let:
            return declaration(names, action.name, first, indent);
        case Require:
            return fmt::format("{}if ({} == 0) {{ s->has_failed = 1; return{}; }}\n", indent, first,
                               inTemplate ? "" : " NAN");
        case If:
            return fmt::format(
                "{}if ({} != 0) {}{}\n", indent, first, block(action.body, times),
                action.otherwise.empty() ? "" : " else " + block(action.otherwise, times));
        case Repeat:
            return fmt::format("{}if ({} > 0) {}\n", indent, first,
                               block(action.body, times + " * " + first));
        case For: {
            const std::string counter = inner.add(action.name);
            return fmt::format("{0}for (double {1} = {2}, last = {3}; {1} <= last && "
                               "!(s->has_failed |= ++s->statements > {4}); ++{1}) {5}\n",
                               indent, counter, first, second, layered::mostStatements,
                               block(action.body, times));
        }
        case Compute:
            return fmt::format("{}@_add(s, 'c', {} * (s->computing + s->communicating), 0);\n",
                               indent, first);
        default:
            return fmt::format("{}@_add(s, '{}', {}, {});\n", indent,
                               action.kind == Send ? 's' : 'r', action.kind == Send ? first : "0",
                               second);
        }
    }

    const layered::Objects& objects_;
    Identifiers globals_;
    Identifiers functionNames_{""};
    std::vector<std::string> fields_;
    std::string prologue_; ///< Declares the model's own names.
    std::map<std::string, std::string> written_;
    std::string text_;
};

} // namespace

std::string writeC(const Contents& contents, const std::filesystem::path& target,
                   Warnings& /*warnings*/) {
    const layered::Objects& objects = layeredModelIn(contents, target).objects();
    Compiler compiler(objects);
    Identifiers constants("");
    std::vector<std::string> ways;
    for (const std::string& name : objects.applications.names()) {
        ways.push_back("@_by_" + constants.add(name));
    }
    std::string text =
        fmt::format(compiledOpening, compiler.fields(), join(ways, ", "), ways.size(),
                    layered::targetsOf(objects).size(), objects.inputs.size());
    text.append(compiledEngine()).append(hardwareInC(objects));
    text += listInC("implementations", objects.applications.names()) +
            listInC("inputs", objects.inputs);
    text.append(std::move(compiler).functions()).append(compiledEnding());
    return join(split(text, '@'), Identifiers("").add(target.stem().string()));
}

} // namespace forerun
