// Filled commands are run by bash itself, and every value must arrive as the text that it was.
#include "core/workflow/command.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

namespace forerun::test {
namespace {

// Any of these that bash ran would leave a file named "ran" in the scratch folder.
const Texts awkwardValues{"plain",
                          "2",
                          "",
                          "two  words",
                          "it's",
                          "say \"hi\"",
                          "$HOME",
                          "$(touch ran)",
                          "`touch ran`",
                          "; touch ran",
                          "'; touch ran; '",
                          "\"; touch ran; \"",
                          "a\ntouch ran",
                          "back\\",
                          "*",
                          "~",
                          "{v}",
                          "{a,b}",
                          "#x",
                          "größe",
                          ") touch ran"};

std::string filled(const std::string& command, const Texts& values) {
    Workflow workflow{.parameters = {{"v", values, values.size() != 1}}};
    workflow.steps.add({.id = "t", .command = command});
    Warnings warnings;
    return commandOf(expand(std::make_shared<const Workflow>(workflow), warnings), TaskId(0), 4);
}

std::string printedBy(const std::string& command, const Scratch& scratch) {
    return runProgram({"bash", "-o", "pipefail", "-c", command}, scratch.path()).out;
}

enum class Refusal : std::uint8_t { Fails, IsAllowed };

// `expected` has "{}" where the value should be.
void checkStaysText(const std::string& command, const std::string& expected,
                    Refusal refusal = Refusal::Fails) {
    const Scratch scratch;
    scratch.write("bait-for-the-star", "");
    for (const std::string& value : awkwardValues) {
        const Trace trace(command + " with " + value);
        std::string line;
        if (refusalOf([&] { line = filled(command, {value}); }) != "accepted") {
            QVERIFY(refusal == Refusal::IsAllowed && value != "plain");
            continue;
        }
        CHECK_EQUAL(printedBy(line, scratch), fmt::format(fmt::runtime(expected), value));
        QVERIFY(!std::filesystem::exists(scratch.path("ran")));
    }
}

} // namespace

class CommandTest : public QObject {
    Q_OBJECT

private slots:
    void noByteClosesWhatWasNeverOpened() {
        const Texts values{"v"};
        const auto valuesOf = [&](std::string_view name) {
            return name == "v" ? std::optional(std::span(values)) : std::nullopt;
        };
        for (int byte = 0; byte < 256; ++byte) {
            const std::string odd = std::string(4, static_cast<char>(byte)) + ' ';
            CHECK_EQUAL(fillCommand(odd + "{v}", valuesOf, {}, "t"), odd + 'v');
        }
    }

    void valuesStayTextBareAndInQuotes() {
        checkStaysText("printf '<%s>' {v}", "<{}>");
        checkStaysText("printf '<%s>' a{v}b", "<a{}b>");
        checkStaysText("printf '<%s>' 'a {v} \"b'", "<a {} \"b>");
        checkStaysText("printf '<%s>' \"it's \\\" {v}\"", "<it's \" {}>");
        checkStaysText("printf '<%s>' \"$(printf %s. {v} \"{v}\")\"", "<{0}.{0}.>");
        checkStaysText("x={v}; printf '<%s>' \"$x\" # it's {v}\nprintf '<%s>' {v}", "<{0}><{0}>");
    }

    void valuesDoNotMergeWithTheirNeighbours() {
        checkStaysText("x=1; printf '<%s>' $x{v} \"$x{v}\"", "<1{0}><1{0}>");
        checkStaysText("printf '<%s>' {v}>out; cat out", "<{}>");
    }

    void escapedSignsOpenNothing() {
        checkStaysText("printf '<%s>' \"\\$({v})\"", "<$({})>");
        checkStaysText("printf '<%s>' a\\ #{v}", "<a #{}>");
        checkStaysText("printf '<%s>' \\$'{v}'", "<${}>");
    }

    void aCommentMayFollowAnyOperator() {
        checkStaysText("true &&# it's\nprintf '<%s>' {v}", "<{}>");
        checkStaysText("(# it's\nprintf '<%s>' {v})", "<{}>");
        checkStaysText("(true)# it's\nprintf '<%s>' {v}", "<{}>");
        checkStaysText("printf '<%s>' $(echo a)#{v}", "<a#{}>");
    }

    void whereQuotingIsUnsureAValueIsTextOrRefused() {
        checkStaysText("cat <<END\n<{v}>\nEND", "<{}>\n", Refusal::IsAllowed);
        checkStaysText("printf %s \"`printf '<%s>' {v}`\"", "<{}>", Refusal::IsAllowed);
        checkStaysText("printf '<%s>' $'{v}'", "<{}>", Refusal::IsAllowed);
        checkStaysText("printf '<%s>' \"${unset:-{v}}\"", "<{}>", Refusal::IsAllowed);
        checkStaysText("printf %s \"$(case a in a) printf '<%s>' {v};; esac)\"", "<{}>",
                       Refusal::IsAllowed);
    }

    void aListIsWordsBareAndOneTextInQuotes() {
        const Scratch scratch;
        CHECK_EQUAL(printedBy(filled("printf '<%s>' {v} \"{v}\" '{v}'", {"a b", "c"}), scratch),
                    "<a b><c><a b c><a b c>");
    }

    void otherBracesAreLeftAlone() {
        const std::string others = "echo ${v} {w} {} {a,b} { v } | awk '{print $1}'";
        CHECK_EQUAL(filled(others, {"x"}), others);
        CHECK_EQUAL(filled("tool -t {cores} {v}.fq $(({cores}<8))", {"A"}),
                    "tool -t 4 A.fq $((4<8))");
    }
};

FORERUN_SUITE(CommandTest)

} // namespace forerun::test

#include "command_test.moc"
