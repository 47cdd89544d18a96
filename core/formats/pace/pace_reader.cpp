#include "core/formats/pace/pace_reader.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/models/layered/layered_model.h"
#include "core/models/registry.h"
#include <fmt/format.h>

namespace forerun {
namespace {

Source sourceNamed(const std::filesystem::path& path, const Location& place) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        throw InputError(place, fmt::format("there is no file {}", inQuotes(path.string())),
                         "give its path from the model's folder");
    }
    return {path, readFile(path)};
}

} // namespace

// In YAML, the first word would end in a colon.
bool isPace(const Source& source) {
    for (std::string_view rest = trim(source.text()); !rest.empty();
         rest = trim(rest.substr(std::min(rest.find('\n'), rest.size())))) {
        if (!rest.starts_with('#')) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            const std::string_view word = line.substr(0, line.find_first_of(" \t"));
            const bool opensObject = word == "application" || word == "subtask" ||
                                     word == "template" || word == "hardware";
            const bool declares = (word == "input" || word == "let" || word == "include") &&
                                  rest.find('{') != std::string_view::npos;
            return word.size() < line.size() &&
                   line.substr(0, line.find_first_of("#\"")).find(':') == std::string_view::npos &&
                   (declares || (opensObject && line.find('{') != std::string_view::npos));
        }
    }
    return false;
}

layered::Fetchers fetchersFrom(const std::filesystem::path& folder) {
    return {[folder](const std::string& path, const Location& place) {
                return sourceNamed(folder / path, place).text();
            },
            [folder](const std::string& path, const Location& place) {
                const Source source = sourceNamed(folder / path, place);
                if (isPace(source) || !looksLikeModel(source.root().tree())) {
                    throw InputError(
                        place, fmt::format("{} is not a model file", inQuotes(path)),
                        "name a file with 'kind' and 'payload', or 'include' one in this language");
                }
                return readModel(source.root());
            }};
}

StoredModel paceModelIn(const Source& source) {
    return {std::make_shared<LayeredModel>(
                layered::Texts{source.text()}, source.file(),
                fetchersFrom(std::filesystem::path(source.file()).parent_path())),
            {},
            absolutePath(source.file()).string()};
}

Contents readPace(const Source& source, Warnings& /*warnings*/) {
    return {.format = "pace",
            .models = {{std::filesystem::path(source.file()).filename(), paceModelIn(source)}}};
}

std::string writePace(const Contents& contents, const std::filesystem::path& target,
                      Warnings& warnings) {
    const layered::Texts& texts = layeredModelIn(contents, target).texts();
    if (!texts.included.empty() || !texts.models.empty()) {
        warnings.push_back(warning({target.string()},
                                   "the files that this text names are not written",
                                   "keep them beside it, or export as yaml, which holds them"));
    }
    return texts.main;
}

const LayeredModel& layeredModelIn(const Contents& contents, const std::filesystem::path& target) {
    const auto* model =
        contents.workflow || contents.models.size() != 1
            ? nullptr
            : dynamic_cast<const LayeredModel*>(contents.models.begin()->second.model.get());
    if (model == nullptr) {
        throw InputError({target.string()}, "this format holds one layered model",
                         "make your model a subtask of one, with: subtask s { model \"FILE\" }");
    }
    return *model;
}

} // namespace forerun
