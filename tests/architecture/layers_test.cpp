// Holds every include to the layers that the CMake files declare, and those to the design.
#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

#include <QLibraryInfo>
#include <QRegularExpression>

#include <set>

namespace forerun::test {
namespace {

namespace fs = std::filesystem;

/// What each layer may include, itself too.
using Layers = std::map<std::string, std::set<std::string>>;

const Texts layeredFolders{"core", "widgets", "app"};

Texts capturesIn(const std::string& text, const char* pattern) {
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    Texts captures;
    for (const auto& match : expression.globalMatch(QString::fromStdString(text))) {
        captures.push_back(match.captured(1).toStdString());
    }
    return captures;
}

bool matchesWhole(const std::string& text, const std::string& pattern) {
    return !capturesIn(text, ("^(" + pattern + ")$").c_str()).empty();
}

void addDeclaredLayers(const fs::path& root, const std::string& top, Layers& layers) {
    for (const std::string& call :
         capturesIn(readFile(root / top / "CMakeLists.txt"), "^\\s*forerun_layer\\(([^)]*)\\)")) {
        const Texts words = capturesIn(call, "(\\S+)");
        const std::string name = top + "/" + words.front();
        layers[name].insert(name);
        bool uses = false;
        for (const std::string& word : words) {
            if (matchesWhole(word, "[A-Z]+")) {
                uses = word == "USES";
            } else if (uses) {
                layers[name].insert(word);
            }
        }
    }
}

// Closed under "uses" by Warshall's algorithm.
Layers layersOf(const fs::path& root) {
    Layers layers;
    for (const std::string& top : layeredFolders) {
        if (fs::exists(root / top / "CMakeLists.txt")) {
            addDeclaredLayers(root, top, layers);
        }
    }
    for (const auto& [middle, beyond] : layers) {
        for (auto& [name, reached] : layers) {
            if (name != middle && reached.contains(middle)) {
                reached.insert(beyond.begin(), beyond.end());
            }
        }
    }
    return layers;
}

// These hold whatever the CMake files say.
bool designForbids(const std::string& user, const std::string& used) {
    const std::string views = "widgets/(dag|pools|models|gantt|monitor)";
    const std::vector<std::pair<std::string, std::string>> forbidden{
        {"core/(scheduling|planning|contracts)", "core/models"},
        {"core/.*", "(widgets|app)/.*"},
        {"widgets/.*", "app/.*"},
        {"app/cli", "widgets/.*|app/workbench"},
        {views, views}};
    return user != used && std::ranges::any_of(forbidden, [&](const auto& rule) {
               return matchesWhole(user, rule.first) && matchesWhole(used, rule.second);
           });
}

bool mayIncludeQt(const std::string& layer, const std::string& header) {
    if (!matchesWhole(layer, "core/.*|app/cli")) {
        return true;
    }
    const auto isIn = [&](const std::string& module) {
        const fs::path headers = QLibraryInfo::path(QLibraryInfo::HeadersPath).toStdString();
        return header.starts_with(module + "/") || fs::exists(headers / module / header);
    };
    return matchesWhole(layer, "core/(project|execution)|app/cli") &&
           (isIn("QtCore") || isIn("QtSql"));
}

std::string layerOf(const std::string& path) {
    const Texts parts = split(path, '/');
    return parts.size() > 2 ? parts[0] + "/" + parts[1] : "";
}

void addIncludeFaults(const fs::path& root, const std::string& file, const Layers& layers,
                      Texts& faults) {
    const std::string layer = layerOf(file);
    if (!layers.contains(layer)) {
        faults.push_back(file + " is in no layer");
        return;
    }
    for (const std::string& include :
         capturesIn(readFile(root / file), "^\\s*#\\s*include\\s*([<\"][^>\"]+)")) {
        const std::string header = fs::path(include.substr(1)).lexically_normal().string();
        const bool isOurs = include.front() != '<' || fs::exists(root / header);
        const bool isQt = matchesWhole(header, "Q[tA-Z].*|q[a-z]+\\.h");
        if (isOurs ? !layers.at(layer).contains(layerOf(header))
                   : isQt && !mayIncludeQt(layer, header)) {
            faults.push_back(file + " includes " + header);
        }
    }
}

Texts layerFaultsOf(const fs::path& root) {
    const Layers layers = layersOf(root);
    Texts faults;
    for (const auto& [name, reached] : layers) {
        for (const std::string& used : reached) {
            if (designForbids(name, used)) {
                faults.push_back(name + " reaches " + used);
            }
        }
    }
    for (const std::string& top : layeredFolders) {
        std::error_code absent;
        for (const auto& entry : fs::recursive_directory_iterator(root / top, absent)) {
            if (entry.path().extension() == ".h" || entry.path().extension() == ".cpp") {
                addIncludeFaults(root, entry.path().lexically_relative(root).string(), layers,
                                 faults);
            }
        }
    }
    std::ranges::sort(faults);
    return faults;
}

std::string includeOf(const std::string& header) {
    return "#include " + (header.front() == '<' ? header : "\"" + header + "\"") + "\n";
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void theSourcesKeepToTheLayers() {
        QVERIFY(layersOf(FORERUN_SOURCE_DIR).at("app/cli").contains("core/base"));
        CHECK_EQUAL(layerFaultsOf(FORERUN_SOURCE_DIR), Texts());
    }

    void theCheckFindsIncludesAgainstTheLayers() {
        const Scratch tree;
        tree.write("core/CMakeLists.txt",
                   "forerun_layer(base)\nforerun_layer(math USES core/base)\n"
                   "forerun_layer(project\n  USES core/math PRIVATE Qt6::Core)");
        tree.write("core/project/fine.h",
                   includeOf("core/base/a.h") + includeOf("<QFile>") + includeOf("<queue>"));
        tree.write("core/project/gui.h", includeOf("<QColor>"));
        tree.write("core/base/up.cpp",
                   includeOf("core/math/qt.h") + includeOf("<core/project/fine.h>"));
        tree.write("core/base/deep/round.h", includeOf("core/base/../math/qt.h"));
        tree.write("core/math/qt.h", includeOf("<QString>"));
        tree.write("core/stray/a.h", "");
        CHECK_EQUAL(layerFaultsOf(tree.path()),
                    Texts{"core/base/deep/round.h includes core/math/qt.h",
                          "core/base/up.cpp includes core/math/qt.h",
                          "core/base/up.cpp includes core/project/fine.h",
                          "core/math/qt.h includes QString", "core/project/gui.h includes QColor",
                          "core/stray/a.h is in no layer"});
    }

    void theCheckFindsLayersAgainstTheDesign() {
        const Scratch tree;
        tree.write("core/CMakeLists.txt",
                   "forerun_layer(models)\nforerun_layer(formats USES core/models)\n"
                   "forerun_layer(scheduling USES core/formats)");
        tree.write("widgets/CMakeLists.txt",
                   "forerun_layer(dag)\nif(A)\n    forerun_layer(gantt USES widgets/dag)\nendif()");
        tree.write("app/CMakeLists.txt", "forerun_layer(cli USES widgets/dag)");
        CHECK_EQUAL(layerFaultsOf(tree.path()),
                    Texts{"app/cli reaches widgets/dag", "core/scheduling reaches core/models",
                          "widgets/gantt reaches widgets/dag"});
    }

    void theCommandLineLinksNoGuiLibrary() {
        const Exited libraries = runProgram({"ldd", "./forerun"}, FORERUN_BIN_DIR);
        CHECK_CONTAINS(libraries.out, "libQt6Core");
        CHECK_EQUAL(capturesIn(libraries.out, "(lib(?:Qt6(?:Gui|Widgets|Svg|Charts)|X11|GL|xcb))"),
                    Texts());
    }
};

FORERUN_SUITE(LayersTest)

} // namespace forerun::test

#include "layers_test.moc"
