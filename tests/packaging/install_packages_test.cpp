// The set-up scripts, on a PATH that holds only mocks: nothing here reaches apt or a service.
#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

#include <QStandardPaths>

namespace forerun::test {
namespace {

namespace fs = std::filesystem;

const fs::path packagingFolder = fs::path(FORERUN_SOURCE_DIR) / "packaging";

class MockSystem : public Scratch {
public:
    MockSystem() {
        script("packaging/install-packages", readFile(packagingFolder / "install-packages"));
        write("packaging/packages.txt", "# product comment\nproduct present\nproduct "
                                        "absent\n\nproduct removed\ntest checker\nlint present\n");
        write("log", "");
        mock("apt-get");
        mock("sudo", "exec \"$@\"");
        script("bin/dpkg-query", "#!/bin/sh\ncase $3 in present) echo installed;; removed) echo "
                                 "config-files;; *) exit 1;; esac");
        for (const char* tool : {"bash", "env", "dirname"}) {
            fs::create_symlink(QStandardPaths::findExecutable(tool).toStdString(),
                               path("bin") / tool);
        }
    }

    void script(const std::string& file, const std::string& text) const {
        fs::permissions(write(file, text), fs::perms::owner_all);
    }

    /// A program that notes its call in the log.
    void mock(const std::string& name, const std::string& then = "") const {
        script("bin/" + name, fmt::format("#!/bin/sh\necho \"{} $*\" >>log\n{}\n", name, then));
    }

    /// Bash takes EUID from the environment, which lets any user test both ways.
    Exited run(const std::string& command, int user = 0) const {
        return runProgram(
            split(fmt::format("env|-i|PATH={}|EUID={}|{}", path("bin").string(), user, command),
                  '|'),
            path());
    }

    std::string log() const { return readFile(path("log")); }
};

} // namespace

class InstallPackagesTest : public QObject {
    Q_OBJECT

private slots:
    void installsOnlyWhatIsMissingWithServicesHeldBack() {
        const MockSystem system;
        CHECK_EQUAL(system.run("packaging/install-packages|product").status, 0);
        const Texts calls = split(trim(system.log()), '\n');
        CHECK_EQUAL(calls.size(), 2U);
        QVERIFY(calls[0].ends_with(" update"));
        QVERIFY(calls[1].ends_with(" install --yes --no-install-recommends absent removed"));
        CHECK_CONTAINS(calls[1],
                       "DPkg::Path=" + system.path("packaging/no-services").string() + ":");
    }

    void needsNoRightsWhenNothingIsMissing() {
        const MockSystem system;
        CHECK_EQUAL(system.run("packaging/install-packages|lint", 1000).status, 0);
        CHECK_EQUAL(system.log(), "");
    }

    void goesThroughSudoOrSaysWhatToDo() {
        const MockSystem system;
        CHECK_EQUAL(system.run("packaging/install-packages|product|test", 1000).status, 0);
        CHECK_CONTAINS(system.log(), "sudo env DEBIAN_FRONTEND=noninteractive apt-get");
        CHECK_CONTAINS(system.log(), "absent removed checker\n");

        fs::remove(system.path("bin/sudo"));
        const Exited refused = system.run("packaging/install-packages|test", 1000);
        CHECK_EQUAL(refused.status, 2);
        CHECK_CONTAINS(refused.err, "as root, run: packaging/install-packages test");
    }

    void onlyAFailedInstallationIsAFailure() {
        const MockSystem system;
        system.mock("apt-get", "case $* in *\\ update) exit 100;; esac");
        CHECK_EQUAL(system.run("packaging/install-packages|test").status, 0);
        system.mock("apt-get", "exit 100");
        CHECK_EQUAL(system.run("packaging/install-packages|test").status, 100);
    }

    void elsewhereItListsThePackages() {
        const MockSystem system;
        fs::remove(system.path("bin/apt-get"));
        const Exited outcome = system.run("packaging/install-packages|product");
        CHECK_EQUAL(outcome.status, 0);
        CHECK_CONTAINS(outcome.err, "present absent removed");
    }

    void theStandInsStartAndEnableNothing() {
        const std::vector<Texts> cases{
            {"invoke-rc.d", "daemon|start", ""},
            {"deb-systemd-invoke", "restart|daemon.service", ""},
            {"update-rc.d", "daemon|defaults", "update-rc.d daemon defaults-disabled\n"},
            {"update-rc.d", "-f|daemon|remove", "update-rc.d -f daemon remove\n"},
            {"deb-systemd-helper", "--quiet|enable|daemon.service",
             "deb-systemd-helper --quiet update-state daemon.service\n"}};
        for (const Texts& call : cases) {
            const MockSystem system;
            system.mock(call[0]);
            const fs::path standIn = packagingFolder / "no-services" / call[0];
            QVERIFY((fs::status(standIn).permissions() & fs::perms::owner_exec) != fs::perms::none);
            // The stand-ins name the real helpers by their full paths, so a copy without those is
            // run.
            QString text = QString::fromStdString(readFile(standIn)).remove("#!/bin/sh\n");
            text.remove("/usr/sbin/").remove("/usr/bin/");
            QVERIFY(!text.contains('/'));
            system.script("stand-in", "#!/bin/sh\n" + text.toStdString());
            CHECK_EQUAL(system.run("./stand-in|" + call[1]).status, 0);
            CHECK_EQUAL(system.log(), call[2]);
        }
    }
};

FORERUN_SUITE(InstallPackagesTest)

} // namespace forerun::test

#include "install_packages_test.moc"
