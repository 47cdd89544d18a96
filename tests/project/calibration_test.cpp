// What becomes of a written time when records of few sizes arrive.
#include "core/models/binding.h"
#include "core/project/open.h"
#include "tests/support/builders.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"

namespace forerun::test {

class CalibrationTest : public QObject {
    Q_OBJECT

    struct Case : Scratch {
        explicit Case(const std::string& timing, const std::string& parameters = "n: 10") {
            import("w.yaml", fmt::format("parameters: {{{}}}\ntasks: [{{id: a{}}}]", parameters,
                                         timing.empty() ? "" : ", " + timing));
        }
        void import(const std::string& name, const std::string& text) {
            warnings.clear();
            project = importFiles({{write(name, text)}}, path("p.forerun"), warnings);
        }
        double secondsAt(const std::string& n) const {
            Warnings ignored;
            const auto workflow =
                std::make_shared<Workflow>(withParameter(*project.workflows.active(), "n", n));
            return workloadOf(workflow, *project.models, ignored)
                .referenceSeconds(TaskId(0))
                .value_or(-1);
        }

        Project project;
        Warnings warnings;
    };

private slots:
    void oneSizeScalesTheFormulaUntilMoreSizesReplaceIt() {
        Case study("time: n^2");
        study.import("one.csv", "kind,n,time\na,10,300\n");
        CHECK_NEAR(study.secondsAt("10"), 300, 1);
        CHECK_NEAR(study.secondsAt("20"), 1200, 4);
        study.import("again.csv", "kind,n,time\na,10,500\n");
        CHECK_NEAR(study.secondsAt("20"), 1600, 4); // Scaled once, by the mean of both.
        study.import("more.csv", "kind,n,time\na,20,800\na,40,1600\na,80,3200\na,160,6400\n");
        CHECK_NEAR(study.secondsAt("320"), 12800, 1300);
    }

    void sizesThatHardlyDifferShowNoTrend() {
        Case study("time: n");
        study.import("r.csv", "kind,n,time\na,1000,2050\na,1001,2000\na,1002,1950\n");
        CHECK_NEAR(study.secondsAt("10000"), 20000, 100);
    }

    void theStartOfATinyRunIsNotMultiplied() {
        Case study("time: 1e-6 * n");
        study.import("r.csv", "kind,n,time\na,10,0.02\n");
        CHECK_NEAR(study.secondsAt("10"), 0.02, 0.001);
        CHECK_NEAR(study.secondsAt("1e9"), 1000, 1);
    }

    void aFormulaThatTheRecordsRefuteGoesWithAWarning() {
        Case study("time: n * m", "n: 10, m: 2");
        study.import("r.csv",
                     "kind,n,m,time\na,1,2,1\na,2,2,8\na,4,2,64\na,8,2,512\na,16,2,4096\n");
        CHECK_NEAR(study.secondsAt("32"), 32768, 300);
        CHECK_CONTAINS(textOf(study.warnings), "do not follow 'm'");
    }

    void aConstantInPlaceOfNoTimeIsNotSilent() {
        Case study("");
        study.import("r.csv", "kind,n,time\na,10,300\n");
        CHECK_NEAR(study.secondsAt("10"), 300, 1);
        CHECK_CONTAINS(textOf(study.warnings), "do not follow 'n'");
    }

    void aCancelledAttemptLeavesTheWrittenTime() {
        Case study("time: 100");
        study.import("r.csv", "kind,n,time,outcome\na,10,1,cancelled\n");
        CHECK_EQUAL(study.secondsAt("10"), 100);
    }

    void fixedParametersDoNotHideTheOneThatVaries() {
        Case study("", "p: 1, q: 1, r: 1, s: 1, n: 10");
        study.import("r.csv", "kind,p,q,r,s,n,time\na,1,1,1,1,1,3\na,1,1,1,1,2,6\n"
                              "a,1,1,1,1,4,12\na,1,1,1,1,8,24\n");
        CHECK_NEAR(study.secondsAt("16"), 48, 1);
    }
};

FORERUN_SUITE(CalibrationTest)

} // namespace forerun::test

#include "calibration_test.moc"
