#include "tests/support/annotated.h"

#include "core/base/text.h"
#include "core/execution/demo/examples.h"
#include "core/execution/sensors.h"
#include "tests/support/kernels.h"
#include <QJsonArray>
#include <QJsonObject>
#include <fmt/format.h>

namespace forerun::test {

std::string withLibraries(const std::string& line) {
    return fmt::format("export FORERUN_LIB='{}' PATH='{}':$PATH; {}",
                       sensorLibraryFolder().string(), FORERUN_BIN_DIR, line);
}

void compileAnnotated(const Scratch& folder, const std::string& source, const std::string& flags) {
    folder.write(
        "a.c",
        "#include <forerun/ma.h>\n"
        "volatile double sink = 1; void work(long n) { while (n-- > 0) sink = sink * 0.5 + 1; }\n" +
            source);
    runInShell(
        folder,
        withLibraries(
            "cc -O1 -Wall -Werror -include stdlib.h a.c -o a " + flags +
            R"( -I"$FORERUN_LIB/include" -L"$FORERUN_LIB" -Wl,-rpath,"$FORERUN_LIB" -lforerun-ma)"));
}

void compileExample(const Scratch& folder, const std::string& name, const std::string& flags) {
    copyExample(examplePath(name), folder.path());
    runInShell(folder, withLibraries("./compile " + flags));
}

Exited validate(const Scratch& folder, const std::string& words) {
    return runForerun(split("validate --json " + words, ' '), folder.path());
}

QJsonObject verdictIn(const QJsonObject& answer, const QString& block, const QString& of) {
    for (const char* list : {"assertions", "sums"}) {
        for (const auto& entry : answer[list].toArray()) {
            if (entry[u"block"].toString() == block && entry[u"of"] == of) {
                return entry.toObject();
            }
        }
    }
    return {};
}

} // namespace forerun::test
