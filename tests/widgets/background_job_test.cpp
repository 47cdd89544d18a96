#include "tests/support/suite.h"
#include "widgets/document/background_job.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>
#include <QThread>

namespace forerun::test {

class BackgroundJobTest : public QObject {
    Q_OBJECT

private slots:
    void workLeavesTheGuiThreadAndTheResultReturnsToIt() {
        Activity activity;
        BackgroundJob job(activity, "Working");
        QThread* worked = nullptr;
        QThread* finished = nullptr;
        job.start([&](const Progress&) {
            worked = QThread::currentThread();
            return [&] { finished = QThread::currentThread(); };
        });
        QCOMPARE(activity.current(), &job);
        QTRY_VERIFY(activity.current() == nullptr);
        QVERIFY(worked != nullptr && worked != thread());
        QCOMPARE(finished, thread());
    }

    void aStaleResultIsDropped() {
        Activity activity;
        BackgroundJob job(activity, "Working");
        std::vector<int> results;
        for (const int run : {1, 2, 3}) {
            job.start([&, run](const Progress&) { return [&, run] { results.push_back(run); }; });
        }
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(results, std::vector{3});
    }

    void cancellingStopsTheWorkButNotASave() {
        Activity activity;
        QSemaphore mayEnd;
        bool saved = false;
        BackgroundJob endless(activity, "Planning");
        BackgroundJob saving(activity, "Saving", BackgroundJob::Stopping::Never);
        const QSignalSpy cancelled(&endless, &BackgroundJob::cancelled);
        endless.start([](const Progress& progress) -> BackgroundJob::Finish {
            for (;;) {
                progress.check();
                QThread::msleep(1);
            }
        });
        saving.start([&](const Progress&) {
            mayEnd.acquire();
            return [&] { saved = true; };
        });
        activity.cancelAll();
        const BackgroundJob* left = activity.current();
        mayEnd.release();
        QCOMPARE(cancelled.count(), 1);
        QCOMPARE(left, &saving);
        QTRY_VERIFY(saved);
    }

    void anyExceptionBecomesADiagnostic() {
        Activity activity;
        BackgroundJob job(activity, "Working");
        std::vector<std::string> told;
        connect(&job, &BackgroundJob::failed, this,
                [&](const Diagnostic& error) { told.push_back(error.text()); });
        job.start([](const Progress&) -> BackgroundJob::Finish {
            throw InputError({"f", 3}, "bad", "mend it");
        });
        QTRY_VERIFY(!job.isRunning());
        job.start([](const Progress&) -> BackgroundJob::Finish { throw std::logic_error("oops"); });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(told, (std::vector<std::string>{
                           "f:3: error: bad; mend it",
                           "forerun: error: internal error: oops; please report it"}));
    }
};

FORERUN_SUITE(BackgroundJobTest)

} // namespace forerun::test

#include "background_job_test.moc"
