#include "core/contracts/rules/fll.h"

#include "core/base/diagnostic.h"
#include "core/base/text.h"

#include <fl/Headers.h>
#include <fmt/format.h>

#include <span>

namespace forerun {
namespace {

constexpr int mostDivisions = 1'000'000;

std::string_view withoutComment(std::string_view line) {
    return trim(line.substr(0, line.find('#')));
}

// The importer only logs a rule that it cannot load.
std::unique_ptr<fl::Engine> engineOf(std::span<const std::string> lines) {
    fl::fuzzylite::setLogging(false);
    std::unique_ptr<fl::Engine> engine(
        fl::FllImporter().fromString(join({lines.begin(), lines.end()}, "\n")));
    for (const fl::RuleBlock* block : engine->ruleBlocks()) {
        for (fl::Rule* rule : block->rules()) {
            rule->load(engine.get());
        }
    }
    for (const fl::Variable* variable : engine->variables()) {
        if (!(variable->getMinimum() < variable->getMaximum())) {
            throw fl::Exception("the range is empty");
        }
    }
    return engine;
}

std::optional<std::string> objectionTo(std::span<const std::string> lines) {
    try {
        engineOf(lines);
        return std::nullopt;
    } catch (const fl::Exception& error) {
        return error.getWhat();
    }
}

// fuzzylite names no line, so the shortest beginning that it objects to is searched for. Its
// messages read "[syntax error] ... <culprit> ...", followed by places in its own source.
[[noreturn]] void refuseFll(std::span<const std::string> lines, const std::string& file) {
    std::size_t sound = 0;
    std::size_t faulty = lines.size();
    while (faulty - sound > 1) {
        const std::size_t middle = (sound + faulty) / 2;
        (objectionTo(lines.first(middle)) ? faulty : sound) = middle;
    }
    std::string message = objectionTo(lines.first(faulty)).value_or("");
    message = message.substr(0, message.find('\n'));
    message = trim(message.starts_with('[') ? message.substr(message.find(']') + 1) : message);
    const std::string& line = lines[faulty - 1];
    const std::size_t open = message.rfind('<');
    const std::string culprit =
        open == std::string::npos ? "" : message.substr(open + 1, message.rfind('>') - open - 1);
    const std::size_t column = culprit.empty() || line.find(culprit) == std::string::npos
                                   ? line.find_first_not_of(" \t")
                                   : line.rfind(culprit);
    throw InputError({file, static_cast<int>(faulty)},
                     fmt::format("at column {}, {}", characterCount(line.substr(0, column)) + 1,
                                 shortened(message, 200)),
                     "correct the line, as the FuzzyLite Language has it");
}

void completeOperators(fl::Engine& engine) {
    constexpr int divisions = 3000;
    for (fl::OutputVariable* output : engine.outputVariables()) {
        if (output->getDefuzzifier() == nullptr) {
            output->setDefuzzifier(new fl::Centroid(divisions));
        }
        if (auto* integral = dynamic_cast<fl::IntegralDefuzzifier*>(output->getDefuzzifier())) {
            integral->setResolution(std::clamp(integral->getResolution(), 1, mostDivisions));
            if (output->getAggregation() == nullptr) {
                output->setAggregation(new fl::Maximum);
            }
        }
    }
    for (fl::RuleBlock* block : engine.ruleBlocks()) {
        if (block->getConjunction() == nullptr) {
            block->setConjunction(new fl::Minimum);
        }
        if (block->getDisjunction() == nullptr) {
            block->setDisjunction(new fl::Maximum);
        }
        if (block->getImplication() == nullptr) {
            block->setImplication(new fl::Minimum);
        }
    }
}

} // namespace

bool isFll(std::string_view text) {
    for (const std::string& line : split(text, '\n')) {
        if (const std::string_view content = withoutComment(line); !content.empty()) {
            const std::string_view key = trim(content.substr(0, content.find(':')));
            return key == "Engine" || key == "InputVariable" || key == "OutputVariable";
        }
    }
    return false;
}

std::unique_ptr<fl::Engine> importFll(std::string_view text, const std::string& file) {
    const std::vector<std::string> lines = split(text, '\n');
    if (objectionTo(lines)) {
        refuseFll(lines, file);
    }
    std::unique_ptr<fl::Engine> engine = engineOf(lines);
    completeOperators(*engine);
    if (std::string lacks; !engine->isReady(&lacks)) {
        const std::string first = split(lacks, '\n').front();
        throw InputError({file}, "the rules are incomplete: " + std::string(trim(first.substr(1))),
                         "declare an input and an output with their terms, and a rule");
    }
    return engine;
}

} // namespace forerun
