// A file is replaced whole or not at all.
#include "core/base/files.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"

#include <fstream>

namespace forerun::test {
namespace {

namespace fs = std::filesystem;

auto entriesIn(const Scratch& scratch) {
    return std::distance(fs::directory_iterator(scratch.path()), fs::directory_iterator());
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void keepsTheOldContentUntilTheNewIsWhole() {
        const Scratch scratch;
        const fs::path file = scratch.write("file", "old");
        std::string meanwhile;
        replaceFile(file, [&](const fs::path& draft) {
            std::ofstream(draft) << "new";
            meanwhile = readFile(file);
        });
        CHECK_EQUAL(meanwhile, "old");
        CHECK_EQUAL(readFile(file), "new");
        CHECK_EQUAL(entriesIn(scratch), 1);
    }

    void aFailureLeavesNoTrace() {
        const Scratch scratch;
        const fs::path file = scratch.write("file", "old");
        const auto fail = [](const fs::path& draft) {
            std::ofstream(draft) << "half";
            throw std::runtime_error("no space");
        };
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, replaceFile(file, fail));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, replaceFile(scratch.path("new"), fail));
        CHECK_EQUAL(readFile(file), "old");
        CHECK_EQUAL(entriesIn(scratch), 1);
    }

    void keepsPermissionsAndLinks() {
        const Scratch scratch;
        const fs::path file = scratch.write("file", "a longer old text");
        fs::permissions(file, fs::perms::owner_all);
        fs::create_symlink("file", scratch.path("link"));
        writeFile(scratch.path("link"), std::string("a\0b", 3));
        QVERIFY(fs::is_symlink(scratch.path("link")));
        QVERIFY(fs::status(file).permissions() == fs::perms::owner_all);
        CHECK_EQUAL(readFile(file), std::string("a\0b", 3));
    }

    void namesTheFileThatFails() {
        const Scratch scratch;
        scratch.write("folder/kept", "x");
        CHECK_REFUSED(readFile(scratch.path("absent")), "absent: error: cannot read");
        CHECK_REFUSED(readFile(scratch.path("folder")), "inside the folder");
        CHECK_REFUSED(writeFile(scratch.path("absent/file"), "x"),
                      "absent/file: error: cannot write");
        CHECK_REFUSED(writeFile(scratch.path("folder"), "x"), "folder: error: cannot write");
        CHECK_EQUAL(entriesIn(scratch), 1);
    }
};

FORERUN_SUITE(FilesTest)

} // namespace forerun::test

#include "files_test.moc"
