// A spec is a series of words, each a letter for its role, a value and a null character. Only a
// keeper of the same build reads it.
#include "core/base/text.h"
#include "core/execution/keeper/attempt.h"

namespace forerun {
namespace {

enum class SpecRole : char {
    Mark = 'm',
    Stem = 's',
    Workdir = 'w',
    Command = 'c',
    TimeLimit = 't',
    Input = 'i',
    Output = 'o',
    SamplingShare = 'p',
    End = '.',
};

} // namespace

std::string encoded(const AttemptSpec& spec) {
    std::string bytes;
    const auto add = [&](SpecRole role, std::string_view value) {
        bytes.append(1, static_cast<char>(role)).append(value).append(1, '\0');
    };
    add(SpecRole::Mark, spec.mark);
    add(SpecRole::Stem, spec.stem.native());
    add(SpecRole::Workdir, spec.workdir.native());
    add(SpecRole::Command, spec.command);
    if (spec.timeLimit) {
        add(SpecRole::TimeLimit, exactNumber(*spec.timeLimit));
    }
    for (const std::string& path : spec.inputs) {
        add(SpecRole::Input, path);
    }
    for (const std::string& path : spec.outputs) {
        add(SpecRole::Output, path);
    }
    add(SpecRole::SamplingShare, exactNumber(spec.samplingShare));
    add(SpecRole::End, {});
    return bytes;
}

std::optional<AttemptSpec> decodedSpec(std::string_view bytes) {
    AttemptSpec spec;
    for (const std::string& word : split(bytes, '\0')) {
        if (word.empty()) {
            break;
        }
        const std::string value = word.substr(1);
        switch (static_cast<SpecRole>(word.front())) {
        case SpecRole::Mark:
            spec.mark = value;
            break;
        case SpecRole::Stem:
            spec.stem = value;
            break;
        case SpecRole::Workdir:
            spec.workdir = value;
            break;
        case SpecRole::Command:
            spec.command = value;
            break;
        case SpecRole::TimeLimit:
            spec.timeLimit = parseNumber(value);
            break;
        case SpecRole::Input:
            spec.inputs.push_back(value);
            break;
        case SpecRole::Output:
            spec.outputs.push_back(value);
            break;
        case SpecRole::SamplingShare:
            spec.samplingShare = parseNumber(value).value_or(spec.samplingShare);
            break;
        case SpecRole::End:
            return spec;
        default:
            return std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace forerun
