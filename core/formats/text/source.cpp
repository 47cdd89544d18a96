#include "core/formats/text/source.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/text/decode.h"
#include "core/formats/text/tree_syntax.h"

namespace forerun {

Source::Source(const std::filesystem::path& path, std::string bytes, Progress progress,
               TableHints hints)
    : file_(path.string()), text_(decodeText(std::move(bytes), file_)),
      progress_(std::move(progress)), hints_(std::move(hints)) {}

std::filesystem::path Source::folder() const {
    return absolutePath(file_).parent_path();
}

std::string Source::stem() const {
    return std::filesystem::path(file_).stem().string();
}

bool Source::isJson() const {
    const std::string_view text = trim(text_);
    if (!text.starts_with('{')) {
        return text.starts_with('[');
    }
    const std::string_view inside = trim(text.substr(1));
    return inside.empty() || inside.starts_with('"');
}

Field Source::root() const {
    if (!tree_) {
        tree_ = isJson() ? parseJson(text_, file_, progress_) : parseYaml(text_, file_, progress_);
    }
    return {*tree_, file_};
}

} // namespace forerun
