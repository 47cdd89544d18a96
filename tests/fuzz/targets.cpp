#include "tests/fuzz/targets.h"

#include "core/analysis/coverage.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/contracts/rules/rule_base.h"
#include "core/execution/profile/counts_file.h"
#include "core/execution/profile/trace_file.h"
#include "core/execution/run/run.h"
#include "core/execution/watch/signature_file.h"
#include "core/formats/assertions/trace_reader.h"
#include "core/formats/live/engine_log.h"
#include "core/formats/registry.h"
#include "core/models/pepa/exact/state_space.h"
#include "core/models/pepa/fluid/fluid.h"
#include "core/pool/query/query.h"
#include "core/workflow/command.h"
#include "tests/support/files.h"

namespace forerun::test {
namespace {

const Scratch& fuzzFolder() {
    static const Scratch folder;
    return folder;
}

// The registry tells the format from the content, so the seeds decide which readers are reached.
void fuzzFile(const std::string& bytes) {
    Warnings warnings;
    readContents(Source(fuzzFolder().path("input"), bytes), warnings);
}

void fuzzFormula(const std::string& bytes) {
    parseQuantity(bytes);
    try {
        const Expression formula = parseExpression(bytes);
        if (!(parseExpression(toString(formula)) == formula)) {
            throw std::logic_error("it is printed as another formula");
        }
        evaluate(simplify(formula), {{"n", 3}});
    } catch (const SyntaxError& error) {
        throw InputError({}, error.what(), error.remedy);
    }
}

void fuzzQuery(const std::string& bytes) {
    query::parseQuery(bytes);
}

void fuzzCommand(const std::string& bytes) {
    static const std::vector<std::string> values{"it's $a \"b\""};
    fillCommand(
        bytes,
        [](std::string_view name) {
            return name == "n" ? std::optional(std::span(values)) : std::nullopt;
        },
        {}, "t");
}

void fuzzPepa(const std::string& bytes) {
    const pepa::System system = pepa::compile(pepa::parse(bytes, "input"));
    if (system.moves.size() < 200) {
        pepa::equationsOf(system);
        pepa::derive(system, {.mostStates = 50});
    }
}

void fuzzRules(const std::string& bytes) {
    const RuleBase rules(bytes, "input");
}

void fuzzEngineLog(const std::string& bytes) {
    readEngineLog(Source(fuzzFolder().path("input"), bytes));
}

// A form feed parts the heading, the plan and the journal.
void fuzzRun(const std::string& bytes) {
    std::vector<std::string> parts = split(bytes, '\f');
    parts.resize(3);
    const RunFolder folder{fuzzFolder().path("run")};
    fuzzFolder().write(folder.heading().string(), parts[0]);
    fuzzFolder().write(folder.plan().string(), parts[1]);
    fuzzFolder().write(folder.journal().string(), parts[2]);
    openRun(folder.root);
}

void fuzzAssertions(const std::string& bytes) {
    readAssertionTrace(Source("input", bytes));
}

void fuzzSignatures(const std::string& bytes) {
    readSignatureFile(fuzzFolder().write("input", bytes));
}

void fuzzCounts(const std::string& bytes) {
    reuse::readCounts(fuzzFolder().write("counts/1.counts", bytes).parent_path(), 1);
}

void fuzzAddresses(const std::string& bytes) {
    reuse::countsOfTrace(fuzzFolder().write("input", bytes), std::vector{64});
}

void fuzzCoverage(const std::string& bytes) {
    analysis::Coverage().read(fuzzFolder().write("input", bytes));
}

} // namespace

const std::map<std::string, FuzzTarget>& fuzzTargets() {
    static const std::map<std::string, FuzzTarget> targets{{"addresses", fuzzAddresses},
                                                           {"assertions", fuzzAssertions},
                                                           {"command", fuzzCommand},
                                                           {"counts", fuzzCounts},
                                                           {"file", fuzzFile},
                                                           {"formula", fuzzFormula},
                                                           {"gcov", fuzzCoverage},
                                                           {"log", fuzzEngineLog},
                                                           {"pepa", fuzzPepa},
                                                           {"query", fuzzQuery},
                                                           {"rules", fuzzRules},
                                                           {"run", fuzzRun},
                                                           {"signatures", fuzzSignatures}};
    return targets;
}

bool tryOn(FuzzTarget target, const std::string& bytes) {
    try {
        target(bytes);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace forerun::test
