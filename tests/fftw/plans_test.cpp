// `forerun fftw` on the real FFTW, with an ordinary C program as the judge of its wisdom.
#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/fftw/installation.h"
#include "tests/support/checks.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace forerun::test {

class FftwPlansTest : public QObject {
    Q_OBJECT

    /// Crashes if anyone but FFTW itself asks for the private planner.
    static inline const std::string guardedPlanner =
        "#define _GNU_SOURCE\n#include <dlfcn.h>\n#include <string.h>\n"
        "void* fftw_the_planner(void) {\n"
        "    Dl_info caller;\n"
        "    dladdr(__builtin_return_address(0), &caller);\n"
        "    if (!strstr(caller.dli_fname, \"libfftw3\")) __builtin_trap();\n"
        "    return ((void* (*)(void))dlsym(RTLD_NEXT, \"fftw_the_planner\"))();\n"
        "}\n";

    Exited fftw(const std::string& arguments, const std::string& library = {}) const {
        Texts command{"env", "FORERUN_FFTW=" + library,
                      "XDG_CACHE_HOME=" + folder_.path("cache").string(),
                      std::string(FORERUN_BIN_DIR) + "/forerun", "fftw"};
        std::ranges::copy(split(arguments, ' '), std::back_inserter(command));
        return runProgram(command, folder_.path());
    }

    Exited useWisdom(const std::string& arguments) const {
        return runProgram(split(folder_.path("user").string() + " my.wisdom " + arguments, ' '),
                          folder_.path());
    }

    static std::string plansIn(const Exited& answer) {
        std::string plans;
        for (const auto& transform : answer.json()["transforms"].toArray()) {
            plans += transform.toObject()["plan"].toString().toStdString() + "\n";
        }
        return plans;
    }

    static QJsonObject firstTransformIn(const Exited& answer) {
        return answer.json()["transforms"].toArray().first().toObject();
    }

    void writeModelWith(const QString& key, const QJsonValue& value) const {
        QJsonObject model =
            QJsonDocument::fromJson(readFile(folder_.path("codelets.json")).c_str()).object();
        model[key] = value;
        folder_.write("changed.json", QJsonDocument(model).toJson().toStdString());
    }

    Scratch folder_;

private slots:
    void initTestCase() {
        SKIP_WITHOUT_FFTW();
        const std::string source = FORERUN_SOURCE_DIR "/tests/fftw/wisdom_user.c";
        CHECK_EQUAL(
            runProgram({"cc", "-O2", source, "-o", "user", "-lfftw3", "-lm"}, folder_.path()).err,
            "");
        const Exited calibration =
            fftw("calibrate --largest 64 --hold-out 32 -o codelets.json --json");
        CHECK_EQUAL(calibration.err, "");
        QVERIFY(calibration.json()["plans"].toInt() > 100);
    }

    void anOrdinaryProgramGetsTheChosenPlans_data() {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QString>("signAndPlace");
        QTest::newRow("forward") << "" << "-1 0";
        QTest::newRow("backward") << " --backward" << "1 0";
        QTest::newRow("in place") << " --in-place" << "-1 1";
        QTest::newRow("both") << " --in-place --backward" << "1 1";
    }

    void anOrdinaryProgramGetsTheChosenPlans() {
        QFETCH(QString, flags);
        QFETCH(QString, signAndPlace);
        // Primes, a large prime factor, and sizes that are parts of each other's plans.
        const std::string sizes = "2 37 256 257 1009 2025 1000 2048 1018";
        const Exited answer = fftw("plan " + sizes + " --codelets codelets.json --shortlist 6" +
                                   flags.toStdString() + " --json -o my.wisdom");
        CHECK_EQUAL(answer.status, 0);
        const Exited user = useWisdom(signAndPlace.toStdString() + " " + sizes);
        CHECK_EQUAL(user.status, 0);
        CHECK_EQUAL(user.out, plansIn(answer));
        for (const auto& transform : answer.json()["transforms"].toArray()) {
            QVERIFY(transform.toObject()["predicted_s"].toDouble() > 0);
        }
        CHECK_EQUAL(useWisdom(signAndPlace.toStdString() + " 360").status, 3);
    }

    void theFastestOfTheShortlistIsChosen() {
        const QJsonObject transform = firstTransformIn(
            fftw("plan 960 --codelets codelets.json --shortlist 9 --compare --json"));
        std::multimap<double, QString> byTime;
        for (const auto& entry : transform["candidates"].toArray()) {
            const QJsonObject candidate = entry.toObject();
            byTime.emplace(candidate["measured_s"].toDouble(), candidate["plan"].toString());
        }
        CHECK_EQUAL(byTime.size(), 9U);
        QCOMPARE(transform["plan"].toString(), byTime.begin()->second);
        QCOMPARE(transform["rivals"][1]["planner"].toString(), "MEASURE");
        QVERIFY(transform["rivals"][1]["time_s"].toDouble() > 0);
    }

    void withoutAShortlistTheModelDecides() {
        for (const char* radix : {"4", "8", "16"}) {
            const QString codelet = QString("t1_") + radix;
            writeModelWith("weights", QJsonObject{{"work", 5}, {"call", -10}, {codelet, -10}});
            const Exited answer = fftw("plan 256 --codelets changed.json --shortlist 1 --json");
            CHECK_CONTAINS(plansIn(answer), codelet.toStdString() + '"');
        }
    }

    void theTableSetsThePlannersSideBySide() {
        const Exited answer = fftw("plan 64 --codelets codelets.json --patient --candidates");
        CHECK_EQUAL(answer.err, "");
        for (const char* part : {"Forerun", "ESTIMATE", "MEASURE", "PATIENT", "Plan for size 64"}) {
            CHECK_CONTAINS(answer.out, part);
        }
    }

    void theUsualModelIsKeptInTheCache() {
        CHECK_CONTAINS(fftw("calibrate --largest 64").out, "cache/forerun/fftw-codelets-");
        const Exited answer = fftw("plan 1K --json");
        QVERIFY(answer.json()["calibration"].isNull());
        CHECK_CONTAINS(answer.err, "above size 64 are extrapolated");
    }

    void anUnknownVersionFallsBackToItsOwnPlanner() {
        const std::string library = alteredFftw(
            folder_, guardedPlanner + "const char fftw_version[] = \"fftw-3.3.100-avx\";");
        const Exited answer = fftw("plan 60 128 -o my.wisdom --json", library);
        CHECK_EQUAL(answer.status, 0);
        CHECK_CONTAINS(answer.err, "this is fftw-3.3.100-avx, so FFTW_MEASURE chose the plans");
        QCOMPARE(answer.json()["predicted"], QJsonValue(false));
        QVERIFY(firstTransformIn(answer)["predicted_s"].isNull());
        const Exited user = useWisdom("-1 0 60 128");
        CHECK_EQUAL(user.status, 0);
        CHECK_EQUAL(user.out, plansIn(answer));
        CHECK_CONTAINS(fftw("calibrate", library).err, "fftw-3.3.10 only");
    }

    void faultsOfTheLibraryAreReportedAndLeaveNoWisdom() {
        const std::string plan = "plan 60 --codelets codelets.json -o never.wisdom";
        const Exited absent = fftw(plan, folder_.path("absent.so"));
        CHECK_EQUAL(absent.status, 2);
        CHECK_CONTAINS(absent.err, "libfftw3-dev");
        CHECK_CONTAINS(fftw(plan, alteredFftw(folder_, guardedPlanner)).err,
                       "forerun-fftw died of signal");
        CHECK_CONTAINS(fftw(plan, alteredFftw(folder_, "void fftw_execute_dft(void) {}")).err,
                       "gives wrong results");
        QVERIFY(!exists(folder_.path("never.wisdom")));
    }

    void badInputIsRefusedWithARemedy() {
        folder_.write("other.json", "{\"kind\": \"pool\"}");
        const std::map<std::string, std::string> refusals{
            {"plan 1", "'1' is not the size of a transform; give a whole number"},
            {"plan 1,000", "is not the size"},
            {"plan 65M", "is not the size"},
            {"plan 64 --shortlist 0", "--shortlist is '0'"},
            {"plan 64 --codelets absent.json", "absent.json: error:"},
            {"plan 64 --codelets other.json", "other.json:1: error: this is not a model"},
            {"calibrate -o absent/codelets.json", "its folder is absent"},
            {"calibrate --largest 8", "give at least 64"},
            {"plan", "forerun fftw --help"}};
        for (const auto& [arguments, message] : refusals) {
            const Exited answer = fftw(arguments);
            CHECK_CONTAINS(answer.err, message);
            CHECK_EQUAL(answer.status, 2);
        }
    }

    void noOutputReplacesAProjectOrAnInput() {
        const std::string workflow =
            FORERUN_SOURCE_DIR "/resources/examples/variant-calling/workflow.yaml";
        const std::string program = FORERUN_BIN_DIR "/forerun";
        QCOMPARE(
            runProgram({program, "import", workflow, "-o", "p.forerun"}, folder_.path()).status, 0);
        const std::string plan = "plan 64 --codelets codelets.json -o ";
        for (const auto& [command, file] : {std::pair(plan, "p.forerun"),
                                            {"calibrate --largest 64 -o ", "p.forerun"},
                                            {plan, "codelets.json"}}) {
            const std::string before = readFile(folder_.path(file));
            CHECK_CONTAINS(fftw(command + file).err, "writing here would replace");
            QVERIFY(readFile(folder_.path(file)) == before);
        }
    }

    void aModelFromElsewhereIsNoticed() {
        const auto errorWith = [&](const QString& key, const QJsonValue& value) {
            writeModelWith(key, value);
            return fftw("plan 64 --codelets changed.json").err;
        };
        CHECK_CONTAINS(errorWith("version", 2), "a newer Forerun");
        CHECK_CONTAINS(errorWith("fftw", "fftw-3.3.10-neon"),
                       "error: the model is of fftw-3.3.10-neon");
        CHECK_CONTAINS(errorWith("processor", "Z80"), "warning: the model is of another processor");
        CHECK_CONTAINS(errorWith("weights", QJsonObject{{"work", 1e9}}), "the model is damaged");
    }
};

FORERUN_SUITE(FftwPlansTest)

} // namespace forerun::test

#include "plans_test.moc"
