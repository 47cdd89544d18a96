#include "core/models/layered/language.h"

#include "core/base/text.h"
#include "core/models/layered/actions.h"
#include "core/models/layered/hardware.h"
#include "core/models/layered/subtask.h"
#include "core/workflow/workflow.h"
#include <fmt/format.h>
#include <set>

namespace forerun::layered {
namespace {

class ObjectReader {
public:
    ObjectReader(Texts& texts, const Fetchers& fetchers) : texts_(texts), fetchers_(fetchers) {}

    void read(std::string_view text, const std::string& file) {
        for (const Statement& statement : parseStatements(text, file)) {
            const std::string& word = statement.word;
            if (word == "application" || word == "subtask" || word == "template" ||
                word == "hardware") {
                statement.requireBlock(true);
                define(statement);
            } else if (word == "input" || word == "let") {
                statement.requireBlock(false);
                declare(statement);
            } else if (word == "include") {
                include(statement);
            } else if (word == "swap") {
                swap(statement);
            } else {
                statement.refuse({"application", "subtask", "template", "hardware", "input", "let",
                                  "include", "swap"});
            }
        }
    }

    Objects finish(const std::string& file) && {
        if (objects_.applications.entries.empty()) {
            throw InputError({file, 1}, "there is no application",
                             "add one, or include this file in one that has");
        }
        link(objects_);
        return std::move(objects_);
    }

private:
    // One of another file is replaced, which is how objects are swapped.
    template <class Object>
    static void shelve(Named<Object>& shelf, const std::string& name, Object object) {
        const auto known = std::ranges::find(shelf.entries, name, &Named<Object>::Entry::first);
        if (known == shelf.entries.end()) {
            shelf.entries.emplace_back(name, std::move(object));
        } else if (known->second.place.file != object.place.file) {
            known->second = std::move(object);
        } else {
            throw InputError(object.place,
                             fmt::format("{} is defined on line {} already", inQuotes(name),
                                         known->second.place.line),
                             "rename one, and choose with 'swap'");
        }
    }

    void define(const Statement& statement) {
        if (statement.word == "template") {
            Call head = callIn(statement, statement.rest, true);
            std::vector<std::string> names{std::string(rankName), std::string(ranksName)};
            for (const Item& parameter : head.arguments) {
                requireKnown(parameter.formula.value_or(Expression::number(0)),
                             {std::string(ranksName)}, statement.place);
                declareName(names, parameter.name, statement.place);
            }
            return shelve(objects_.templates, head.name,
                          {statement.place, std::move(head.arguments),
                           readActions(statement.block, names, true),
                           statement.place.file == standardFile});
        }
        const std::string name = statement.nameIn(statement.rest);
        if (statement.word == "application") {
            shelve(objects_.applications, name,
                   {statement.place, readActions(statement.block, known_, false)});
        } else if (statement.word == "subtask") {
            shelve(objects_.subtasks, name,
                   readSubtask(statement, known_, std::bind_front(&ObjectReader::modelAt, this)));
        } else {
            shelve(objects_.hardware, name, readHardware(statement));
        }
    }

    void declare(const Statement& statement) {
        const bool isInput = statement.word == "input";
        for (const auto& [name, formula] : itemsIn(statement, statement.rest, true)) {
            if ((!isInput && !formula) || name == builtin::cores || name == builtin::nodes) {
                statement.fail(fmt::format("{} cannot be declared so", inQuotes(name)),
                               "write let NAME = FORMULA, and use 'ranks' for cores times nodes");
            }
            requireKnown(formula.value_or(Expression::number(0)),
                         isInput ? std::vector<std::string>() : known_, statement.place);
            declareName(known_, name, statement.place);
            if (isInput) {
                objects_.inputs.push_back(name);
                objects_.typical.set(name, formula ? evaluate(*formula, {}) : std::nullopt);
            } else {
                objects_.shorthands.push_back({name, *formula});
            }
        }
    }

    [[noreturn]] static void lacks(const std::string& path, const Location& place) {
        throw InputError(place, fmt::format("the model does not hold {}", inQuotes(path)),
                         "add this line to its file, and open that again");
    }

    ModelPointer modelAt(const std::string& path, const Location& place) {
        if (!texts_.models.contains(path)) {
            if (!fetchers_.model) {
                lacks(path, place);
            }
            texts_.models.emplace(path, fetchers_.model(path, place));
        }
        return texts_.models.at(path).model;
    }

    void include(const Statement& statement) {
        constexpr std::size_t mostIncludes = 100;
        const std::string path = callIn(statement, statement.rest).name;
        if (!included_.insert(path).second) {
            return;
        }
        if (included_.size() > mostIncludes) {
            statement.fail(fmt::format("there are more than {} included files", mostIncludes),
                           "join some");
        }
        if (!texts_.included.contains(path)) {
            if (!fetchers_.text) {
                lacks(path, statement.place);
            }
            texts_.included.emplace(path, fetchers_.text(path, statement.place));
        }
        read(texts_.included.at(path), path);
    }

    template <class Object>
    static bool swapIn(Named<Object>& shelf, const std::string& old, const std::string& other) {
        const auto slot = std::ranges::find(shelf.entries, old, &Named<Object>::Entry::first);
        const Object* replacement = shelf.find(other);
        if (slot != shelf.entries.end() && replacement != nullptr) {
            slot->second = *replacement;
        }
        return slot != shelf.entries.end() && replacement != nullptr;
    }

    void swap(const Statement& statement) {
        const auto [old, other] = statement.around(statement.rest, "=", "swap halo = ring");
        if (!swapIn(objects_.subtasks, old, other) && !swapIn(objects_.templates, old, other) &&
            !swapIn(objects_.hardware, old, other) && !swapIn(objects_.applications, old, other)) {
            statement.fail(fmt::format("{} and {} are not two objects of one kind", inQuotes(old),
                                       inQuotes(other)),
                           "define both above this line");
        }
    }

    Texts& texts_;
    const Fetchers& fetchers_;
    Objects objects_;
    std::vector<std::string> known_{std::string(ranksName)};
    std::set<std::string> included_;
};

} // namespace

Objects readObjects(Texts& texts, const std::string& file, const Fetchers& fetchers) {
    ObjectReader reader(texts, fetchers);
    reader.read(standardTemplates(), std::string(standardFile));
    reader.read(texts.main, file);
    return std::move(reader).finish(file);
}

} // namespace forerun::layered
