#include "core/formats/pepa/pepa_file.h"

#include "core/base/files.h"
#include "core/base/text.h"

namespace forerun {
namespace {

/// From the first word that is in no comment.
std::string_view pastPepaComments(std::string_view text) {
    for (;;) {
        text = trim(text);
        const std::string_view closer = text.starts_with("//") || text.starts_with('%') ? "\n"
                                        : text.starts_with("/*")                        ? "*/"
                                        : text.starts_with("{-")                        ? "-}"
                                                                                        : "";
        if (closer.empty()) {
            return text;
        }
        const std::size_t end = text.find(closer);
        text.remove_prefix(end == std::string_view::npos ? text.size() : end + closer.size());
    }
}

// Also without its ")." it tells of a PEPA model with a slip.
bool hasPepaActivity(std::string_view text) {
    for (std::size_t at = text.find('('); at != std::string_view::npos;
         at = text.find('(', at + 1)) {
        const std::string_view before = trim(text.substr(0, at));
        const std::string_view inner = trim(text.substr(at + 1));
        const std::string_view rest =
            trim({std::ranges::find_if_not(inner, isNameCharacter), inner.end()});
        if ((before.ends_with('=') || before.ends_with('(')) && rest.size() < inner.size() &&
            rest.starts_with(',')) {
            return true;
        }
    }
    return false;
}

} // namespace

bool isPepa(const Source& source) {
    std::string_view text = pastPepaComments(source.text());
    text = trim(text.substr(text.starts_with('#') ? 1 : 0));
    const auto continuesName = [](char c) { return isNameCharacter(c) || c == '\'' || c == '"'; };
    const std::string_view rest = trim({std::ranges::find_if_not(text, continuesName), text.end()});
    const std::string ending = lowerCase(std::filesystem::path(source.file()).extension().string());
    const bool defines =
        rest.size() < text.size() && (rest.starts_with('=') || rest.starts_with(":="));
    if (ending == ".pepa" || ending == ".gpepa") {
        return defines || (!source.isJson() && source.text().find("payload:") == std::string::npos);
    }
    return defines && rest.find(';') != std::string_view::npos && hasPepaActivity(text);
}

StoredModel pepaModelIn(const Source& source) {
    return {std::make_shared<const PepaModel>(source.text(), source.file()),
            {},
            absolutePath(source.file()).string()};
}

Contents readPepa(const Source& source, Warnings& warnings) {
    const StoredModel stored = pepaModelIn(source);
    const Warnings& own = dynamic_cast<const PepaModel&>(*stored.model).system().warnings;
    warnings.insert(warnings.end(), own.begin(), own.end());
    return {.format = "pepa",
            .models = {{std::filesystem::path(source.file()).filename(), stored}}};
}

std::string writePepa(const Contents& contents, const std::filesystem::path& target,
                      Warnings& /*warnings*/) {
    const auto* model =
        contents.workflow || contents.models.size() != 1
            ? nullptr
            : dynamic_cast<const PepaModel*>(contents.models.begin()->second.model.get());
    if (model == nullptr) {
        throw InputError({target.string()}, "this format holds one PEPA model",
                         "for a workflow, `forerun failures` writes one");
    }
    return model->text();
}

} // namespace forerun
