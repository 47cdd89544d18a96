// Scripts and copies through a stand-in for ssh, which can chatter, fail and cut a stream.
#include "core/base/cancellation.h"
#include "core/base/files.h"
#include "core/execution/slurm/remote/copy.h"
#include "tests/support/trial_slurm.h"

#include <thread>

namespace forerun::test {
namespace {

namespace fs = std::filesystem;
using Way = slurm::Route::Way;

const std::string chattySsh = R"(printf 'Welcome, no line break'; exec sh -c "${@: -1}")";

std::string errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const slurm::HostError& error) {
        return (error.kind == slurm::HostError::Kind::Failed ? "failed: " : "unanswered: ") +
               std::string(error.what());
    }
    return "done";
}

struct Folders {
    explicit Folders(Way way)
        : route{host, way == Way::ToHost ? source.path() : target.path(),
                way == Way::ToHost ? target.path() : source.path(), way} {}

    std::vector<slurm::Delivery> copy(const std::vector<slurm::Parcel>& parcels) const {
        return slurm::copyChanged(route, parcels, {});
    }

    slurm::Host host{"far"};
    Scratch source;
    Scratch target;
    slurm::Route route;
};

} // namespace

class CopyTest : public QObject {
    Q_OBJECT

private slots:
    void everyByteSurvivesAScript() {
        const StandIn ssh("ssh", chattySsh);
        const Scratch scratch;
        std::string bytes = "\\0 \\c %s";
        for (int c = 0; c < 256; ++c) {
            bytes += {static_cast<char>(c), '7'};
        }
        slurm::Host("far").call(slurm::printing(bytes) + " >" + scratch.path("f").string(), {});
        QVERIFY(readFile(scratch.path("f")) == bytes);
    }

    void aHostThatLooksLikeAnOptionStaysAHost() {
        const StandIn ssh("ssh",
                          R"(printf '%s\n' "$@" >"$here/words"; echo refused >&2; exit 255)");
        CHECK_EQUAL(errorOf([] { slurm::Host("-V $x").call("true", {}); }),
                    "unanswered: ssh cannot reach the host '-V $x': refused");
        CHECK_CONTAINS(readFile(ssh.folder() / "words"), "\n--\n-V $x\nbash -s\n");
    }

    void aScriptThatIsCutOffDoesNothing() {
        const StandIn ssh("ssh", R"(head -c -20 | sh -c "${@: -1}")");
        const Scratch scratch;
        const std::string script = "touch " + scratch.path("f").string();
        QVERIFY(errorOf([&] { slurm::Host("far").call(script, {}); }) != "done");
        QVERIFY(!fs::exists(scratch.path("f")));
    }

    void aReplyTellsHowFarTheHostsClockIsAhead() {
        const StandIn date("date", "echo $(($(\"$real\" +%s) + 1000)).0");
        const StandIn ssh("ssh", R"(exec sh -c "${@: -1}")");
        CHECK_NEAR(slurm::Host("far").call("true", {}).skew, 950, 51);
    }

    void onlyWhatDiffersIsCopied() {
        const StandIn ssh("ssh", chattySsh);
        for (const Way way : {Way::ToHost, Way::FromHost}) {
            const Folders folders(way);
            const std::string odd = "-a b/'$(x)';\\n\n*";
            folders.source.write(odd, "12345");
            folders.source.write("set/new", "123");
            folders.source.write("shared/mine", "1");
            fs::create_symlink(folders.source.path(odd), folders.source.path("set/link"));
            fs::create_symlink("nowhere", folders.source.path("set/broken"));
            folders.target.write("set/stale", "");
            folders.target.write("shared/theirs", "");
            const std::vector<slurm::Parcel> parcels{{odd}, {"set"}, {"shared", true}, {"absent"}};
            const auto first = folders.copy(parcels);
            CHECK_EQUAL(first[0].bytes, 5);
            CHECK_EQUAL(first[1].bytes, 8);
            QVERIFY(!first[3].atSource && !first[3].atTarget);
            CHECK_EQUAL(readFile(folders.target.path(odd)), "12345");
            QVERIFY(fs::is_regular_file(fs::symlink_status(folders.target.path("set/link"))));
            QVERIFY(!fs::exists(folders.target.path("set/stale")));
            QVERIFY(fs::exists(folders.target.path("shared/mine")));
            QVERIFY(fs::exists(folders.target.path("shared/theirs")));

            folders.source.write("set/new", "1234");
            const auto second = folders.copy(parcels);
            QVERIFY(!second[0].bytes);
            CHECK_EQUAL(readFile(folders.target.path("set/new")), "1234");
        }
    }

    void aCopyThatIsCutLeavesTheOldFiles() {
        // The archive follows a line of 24 bytes, and its members begin at multiples of 512.
        for (const int bytes : {24, 24 + 512, 24 + 1024, 24 + 1536, 5000, 24 + 20480}) {
            const Trace trace(std::to_string(bytes));
            const StandIn ssh(
                "ssh",
                fmt::format(R"(sh -c "${{@: -1}}" >"$here/out"; head -c {} "$here/out")", bytes));
            const Folders folders(Way::FromHost);
            folders.source.write("set/a", "new");
            folders.source.write("set/b", std::string(10000, 'x'));
            folders.target.write("set/a", "old");
            QVERIFY(errorOf([&] { slurm::copyPresent(folders.route, {{"set"}}, {}); }) != "done");
            CHECK_EQUAL(readFile(folders.target.path("set/a")), "old");
            QVERIFY(!fs::exists(folders.target.path("set/b")));
        }
    }

    void aCopyThatHangsCanBeStopped() {
        const StandIn ssh("ssh", R"(touch "$here/began"; exec sleep 1000)");
        const Folders folders(Way::ToHost);
        std::stop_source stop;
        const std::jthread stopper([&] {
            waitUntil([&] { return fs::exists(ssh.folder() / "began"); });
            stop.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 slurm::copyPresent(folders.route, {{"f"}}, stop.get_token()));
    }
};

FORERUN_SUITE(CopyTest)

} // namespace forerun::test

#include "copy_test.moc"
