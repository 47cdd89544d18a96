// The manual, the command search, the list of tools, and reports.
#include "app/workbench/help/command_search.h"
#include "app/workbench/help/manual_window.h"
#include "core/base/files.h"
#include "tests/support/checks.h"
#include "tests/widgets/driver.h"

#include <QDirIterator>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTabBar>
#include <QTextBrowser>

namespace forerun::test {
namespace {

QString textOfPage(const QString& file) {
    return qt(readFile(file.toStdString()));
}

QStringList anchorsOfPage(const QString& file) {
    static const QRegularExpression heading("^#+ (.*)$", QRegularExpression::MultilineOption);
    static const QRegularExpression punctuation("[^\\w -]");
    QStringList anchors;
    for (const auto& match : heading.globalMatch(textOfPage(file))) {
        anchors += match.captured(1).toLower().remove(punctuation).replace(' ', '-');
    }
    return anchors;
}

void findCommand(Driver& user, const QString& words) {
    user.window.activateWindow();
    static_cast<void>(QTest::qWaitForWindowActive(&user.window));
    QTest::keyClick(&user.window, Qt::Key_P, Qt::ControlModifier);
    auto& field = user.named<QLineEdit>("Words of a command");
    QTest::keyClicks(&field, words);
    QTest::keyClick(&field, Qt::Key_Return);
    user.settle();
}

} // namespace

class HelpTest : public QObject {
    Q_OBJECT

private slots:
    void everyLinkOfTheManualLeadsSomewhere() {
        static const QRegularExpression link(R"(\]\(([^)#]*)#?([^)]*)\))");
        QStringList pages{FORERUN_SOURCE_DIR "/README.md"};
        for (QDirIterator files(FORERUN_SOURCE_DIR "/docs", {"*.md"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            pages += files.next();
        }
        Texts broken;
        for (const QString& page : pages) {
            for (const auto& match : link.globalMatch(textOfPage(page))) {
                const QString target = match.captured(1).isEmpty()
                                           ? page
                                           : QFileInfo(page).dir().filePath(match.captured(1));
                if (!QFile::exists(target) ||
                    (!match.captured(2).isEmpty() &&
                     !anchorsOfPage(target).contains(match.captured(2)))) {
                    broken.push_back((QFileInfo(page).fileName() + match.captured()).toStdString());
                }
            }
        }
        CHECK_EQUAL(broken, Texts());
    }

    void everyPageThatAWidgetNamesExists() {
        static const QRegularExpression call(R"re(setManualPage\(\*this, "(.*)"\))re");
        int calls = 0;
        for (QDirIterator files(FORERUN_SOURCE_DIR "/widgets", {"*.cpp"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            for (const auto& match : call.globalMatch(textOfPage(files.next()))) {
                QVERIFY2(QFile::exists(FORERUN_SOURCE_DIR "/docs/" + match.captured(1) + ".md"),
                         qPrintable(match.captured()));
                ++calls;
            }
        }
        QVERIFY(calls > 20);
    }

    void aCommandIsFoundAndHelpFollowsThePage() {
        Driver user;
        user.openDiamond();
        findCommand(user, "resources queu");
        QVERIFY(user.named<QTabBar>("Pages of the resources").currentIndex() == 1);
        findCommand(user, "help on");
        auto& manual = user.named<QTextBrowser>("Manual");
        QVERIFY(manual.source().path().endsWith("docs/queues.md"));
        QTest::keyClicks(&user.named<QLineEdit>("Search the manual"), "rosenbrock\r");
        QVERIFY(manual.source().path().endsWith("docs/pepa.md"));
        QCOMPARE(manual.textCursor().selectedText(), "Rosenbrock");
        emit manual.anchorClicked(QUrl("failures.md#during-a-run"));
        VERIFY_CONTAINS(manual.toPlainText(), "During a run");
    }

    void listsTheToolsAndExportsAReport() {
        Driver user;
        user.openDiamond();
        user.window.files().exportReport(qt(user.scratch.path("plan.html").string()), false);
        findCommand(user, "optional");
        QVERIFY(user.named<QTableView>("Optional Tools").model()->rowCount() > 5);
        CHECK_CONTAINS(readFile(user.scratch.path("plan.html")), "<h1>diamond on two finishes in");
    }
};

FORERUN_SUITE(HelpTest)

} // namespace forerun::test

#include "help_test.moc"
