#include "core/execution/assertions/sources.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/execution/profile/binaries.h"
#include "core/formats/text/source.h"
#include <fmt/format.h>
#include <set>

namespace forerun::symbolic {
namespace {

namespace fs = std::filesystem;

void forEachSite(std::vector<RankTrace>& traces,
                 const std::function<void(reuse::Site&, const RankTrace&)>& visit) {
    for (RankTrace& trace : traces) {
        for (Mark& mark : trace.declarations) {
            visit(mark.site, trace);
        }
        for (RankTrace::Node& node : trace.nodes) {
            visit(node.start.site, trace);
            visit(node.end, trace);
        }
        for (RankTrace::Fault& fault : trace.faults) {
            visit(fault.where.site, trace);
        }
    }
}

void lookUpAddresses(std::vector<RankTrace>& traces, Warnings& warnings) {
    std::map<std::pair<std::string, std::uint64_t>, reuse::Site> byAddress;
    std::vector<reuse::Site*> distinct;
    forEachSite(traces, [&](const reuse::Site& site, const RankTrace& /*trace*/) {
        if (const auto [entry, isNew] = byAddress.try_emplace({site.object, site.offset}, site);
            isNew && !site.object.empty()) {
            distinct.push_back(&entry->second);
        }
    });
    reuse::nameSites(distinct);
    forEachSite(traces, [&](reuse::Site& site, const RankTrace& /*trace*/) {
        site = site.object.empty() ? site : byAddress.at({site.object, site.offset});
    });
    if (const auto lost = std::ranges::find(distinct, 0, &reuse::Site::line);
        lost != distinct.end()) {
        warnings.push_back(
            warning({(*lost)->object}, "the lines of its annotations are not known",
                    "compile it with -g, keep it in its place, and install binutils"));
    }
}

struct SourceFile {
    std::string name;
    std::string text;
    std::vector<std::string> lines;
    std::size_t sites = 0;
    std::size_t found = 0;

    SourceFile(const fs::path& path, const fs::path& base) {
        constexpr std::uintmax_t largestSource = 4 << 20;
        const fs::path relative = absolutePath(path).lexically_relative(absolutePath(base));
        name = relative.empty() || *relative.begin() == ".." ? absolutePath(path) : relative;
        try {
            if (std::error_code no;
                fs::is_regular_file(path, no) && fs::file_size(path, no) <= largestSource) {
                text = Source(path, readFile(path)).text();
                lines = split(lowerCase(text), '\n');
            }
        } catch (const InputError&) {
            text.clear(); // It is shown without its source.
        }
    }

    // Compilers give a statement of several lines its first or its last.
    void settle(reuse::Site& site) {
        constexpr int longestStatement = 8;
        site.file = name;
        ++sites;
        for (int line = site.line; line > std::max(0, site.line - longestStatement) &&
                                   std::cmp_less_equal(line, lines.size());
             --line) {
            if (lines[line - 1].find("ma_") != std::string::npos) {
                site.line = line;
                ++found;
                return;
            }
        }
    }
};

} // namespace

SymbolicModel::Sources locate(std::vector<RankTrace>& traces, const fs::path& base,
                              Warnings& warnings) {
    lookUpAddresses(traces, warnings);
    std::map<std::string, SourceFile> files;
    forEachSite(traces, [&](reuse::Site& site, const RankTrace& trace) {
        if (site.file.empty()) {
            return;
        }
        auto known = files.find(site.file);
        if (std::error_code no; known == files.end()) {
            known =
                files
                    .try_emplace(site.file,
                                 (fs::exists(trace.folder / site.file, no) ? trace.folder : base) /
                                     site.file,
                                 base)
                    .first;
        }
        known->second.settle(site);
    });
    SymbolicModel::Sources sources;
    for (const auto& [path, file] : files) {
        if (2 * file.found > file.sites) {
            sources[file.name] = file.text;
        } else {
            warnings.push_back(warning(
                {file.name},
                "this source is not there or has changed, so the model goes without it",
                "check from the folder that it was compiled in, or compile it by its full path"));
        }
    }
    return sources;
}

} // namespace forerun::symbolic
