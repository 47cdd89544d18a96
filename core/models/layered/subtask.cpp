#include "core/models/layered/subtask.h"

#include "core/base/text.h"
#include "core/instrument/assertions/vocabulary.h"
#include "core/models/layered/actions.h"
#include "core/models/symbolic/symbolic_model.h"
#include <fmt/format.h>

namespace forerun::layered {
namespace {

using demand::Block;

void addBlock(demand::Outline& outline, Block block, const std::vector<Statement>& statements,
              const std::vector<std::string>& known) {
    const std::size_t own = outline.blocks.size();
    outline.blocks.push_back(std::move(block));
    const auto claimIn = [&](const Statement& statement, std::string_view text) {
        demand::Claim claim{statement.formulaIn(text), statement.place};
        requireKnown(claim.formula, known, claim.place);
        for (const std::string& name : claim.formula.names()) {
            addOnce(outline.inputs, name);
        }
        return claim;
    };
    for (const Statement& statement : statements) {
        if (const auto amount = demand::amountNamed(statement.word)) {
            statement.requireBlock(false);
            if (std::exchange(outline.blocks[own].claims[*amount],
                              claimIn(statement, statement.rest))) {
                statement.fail(fmt::format("{} is given twice", inQuotes(statement.word)),
                               "add them up, or put each in a block");
            }
        } else if (statement.word == "loop" || statement.word == "block") {
            statement.requireBlock(true);
            if (outline.blocks.size() >= ma::mostBlocks) {
                statement.fail("this is one block too many", "split the subtask");
            }
            Block inner{.name = statement.word, .parent = own, .place = statement.place};
            if (statement.word == "loop") {
                inner.kind = Block::Kind::Loop;
                inner.claims[demand::Amount::Iterations] = claimIn(statement, statement.rest);
                // What it says is for one iteration, so that goes into a block inside it.

                outline.blocks.push_back(std::exchange(
                    inner,
                    {.name = "body", .parent = outline.blocks.size(), .place = statement.place}));
            }
            addBlock(outline, std::move(inner), statement.block, known);
        } else if (own > 0 || statement.word != "time") {
            statement.refuse(split(
                own > 0 ? "flops loads stores memory messages message_bytes loop block"
                        : "flops loads stores memory messages message_bytes loop block time model",
                ' '));
        }
    }
}

Subtask subtaskOfModel(const Statement& statement, const std::vector<std::string>& known,
                       const ModelFinder& findModel) {
    const Call call = callIn(statement, statement.rest);
    Subtask subtask{.model = findModel(call.name, statement.place)};
    std::vector<std::string> parameters = subtask.model->parameters();
    if (const auto* symbolic = dynamic_cast<const SymbolicModel*>(subtask.model.get())) {
        subtask.outline = {subtask.model, &symbolic->outline()};
        parameters = symbolic->outline().inputs;
    }
    for (const Item& argument : call.arguments) {
        if (std::ranges::count(parameters, argument.name) == 0) {
            statement.fail(fmt::format("the model has no parameter {}", inQuotes(argument.name)),
                           "write NAME = FORMULA for any of " + listOf(parameters));
        }
    }
    for (const std::string& name : parameters) {
        const auto given = std::ranges::find(call.arguments, name, &Item::name);
        subtask.arguments.push_back({name, given != call.arguments.end() ? given->formula.value()
                                                                         : Expression::name(name)});
        requireKnown(subtask.arguments.back().formula, known, statement.place);
    }
    return subtask;
}

Subtask subtaskOfBlocks(const Statement& definition, const std::vector<std::string>& known) {
    demand::Outline outline;
    addBlock(outline, {definition.rest, Block::Kind::Program, 0, definition.place},
             definition.block, known);
    Subtask subtask;
    for (const std::string& name : outline.inputs) {
        subtask.arguments.push_back({name, Expression::name(name)});
    }
    subtask.outline = std::make_shared<const demand::Outline>(std::move(outline));
    for (const Statement& statement : definition.block) {
        if (statement.word == "time" &&
            std::exchange(subtask.seconds, statement.formulaIn(statement.rest))) {
            statement.fail("'time' is given twice", "add them up");
        }
        if (statement.word == "time") {
            requireKnown(*subtask.seconds, known, statement.place);
        }
    }
    return subtask;
}

} // namespace

Subtask readSubtask(const Statement& definition, const std::vector<std::string>& known,
                    const ModelFinder& findModel) {
    const auto model = std::ranges::find(definition.block, "model", &Statement::word);
    if (definition.block.empty() ||
        (model != definition.block.end() && definition.block.size() > 1)) {
        definition.fail(definition.block.empty()
                            ? "this subtask says nothing of its work"
                            : "this subtask has both a model and work of its own",
                        "give it either counts and times, or one model");
    }
    Subtask subtask = model != definition.block.end() ? subtaskOfModel(*model, known, findModel)
                                                      : subtaskOfBlocks(definition, known);
    subtask.place = definition.place;
    if (subtask.outline) {
        subtask.calculator = std::make_shared<const demand::Calculator>(*subtask.outline,
                                                                        std::vector<std::size_t>());
    }
    return subtask;
}

} // namespace forerun::layered
