// What gcov counted in a run that the user made, and what that says of loops and branches.
#pragma once

#include "core/analysis/source/syntax.h"
#include <filesystem>
#include <map>

namespace forerun::analysis {

class Coverage {
public:
    struct Branch {
        double count = 0;
        bool fallsThrough = false;
    };
    struct Line {
        std::optional<double> count;
        std::vector<Branch> branches;
        std::optional<std::string> text; ///< As it was when gcov ran.
    };

    /// Adds the counts of a .gcov text, or of gcov's JSON. Throws `InputError`.
    void read(const std::filesystem::path& file);
    /// Throws `InputError` if a profile was made from another text than this.
    void checkAgainst(const std::string& file, const std::string& text) const;
    bool covers(const std::string& file) const;
    /// Null if nothing is known of it.
    const Line* lineAt(const Location& place) const;

private:
    void readText(const std::string& text, const std::string& file);
    void readJson(const std::string& text, const std::string& file);
    void add(const std::string& source, int number, const Line& line);

    /// By the name of the source without its folder, which depends on where it was compiled.
    std::map<std::string, std::map<int, Line>> files_;
};

} // namespace forerun::analysis
