// JSON objects of one line each, whose values are scalars or lists of them. A run's files hold
// hundreds of thousands, so no tree is built and storage is used again.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace forerun {

class FlatObject {
public:
    /// A scalar is a list of one. Truth values are the numbers 1 and 0.
    struct Member {
        std::string key;
        std::vector<double> numbers;
        std::vector<std::string> texts;
    };

    /// False unless `line` is one whole object. Objects inside it are passed over.
    bool parse(std::string_view line);
    /// Null if there is no such key.
    const Member* find(std::string_view key) const;

private:
    class Handler;

    Member& addMember(std::string_view key);
    bool scan(std::string_view line);

    std::vector<Member> members_;
    std::size_t used_ = 0;
};

/// Appends `text` as a JSON string.
void appendJsonText(std::string& out, std::string_view text);

} // namespace forerun
