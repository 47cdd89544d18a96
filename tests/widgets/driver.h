// A workbench window for a test to drive.
#pragma once

#include "app/workbench/main_window.h"
#include "tests/support/files.h"
#include "widgets/common/facts/words.h"
#include "widgets/panels/details_page.h"
#include "widgets/panels/headline.h"
#include "widgets/panels/problems_panel.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QTableView>
#include <QTest>
#include <QToolBar>

namespace forerun::test {

// Small enough to plan by hand. On `twoNodes`, `split` runs 0-10 on the fast node, `left` follows
// it there until 30, `right` gets its data on the slow node at 12 and ends at 32, and `join` starts
// on the fast node when the data of `right` arrives at 33, and ends at 38.
inline constexpr std::string_view diamond =
    "name: diamond\n"
    "parameters: {n: 40}\n"
    "tasks:\n"
    "  - {id: split, time: 20}\n"
    "  - {id: left, kind: work, time: n, after: [{task: split, data: 2MB}]}\n"
    "  - {id: right, kind: work, time: 20, after: [{task: split, data: 2MB}]}\n"
    "  - {id: join, time: 10, after: [left, {task: right, data: 1MB}]}\n";
inline constexpr std::string_view twoNodes = "name: two\n"
                                             "clusters:\n"
                                             "  - {name: fast, nodes: 1, speed: 2}\n"
                                             "  - {name: slow, nodes: 1}\n"
                                             "network: {bandwidth: 1MB/s}\n";

class Driver {
public:
    Driver() {
        window.show();
        window.activateWindow();
        static_cast<void>(QTest::qWaitForWindowActive(&window));
    }

    QString write(std::string_view name, std::string_view content) const {
        return qt(scratch.write(name, content).string());
    }
    void open(const QStringList& files) {
        window.files().open(files);
        settle();
    }
    void openDiamond() { open({write("diamond.yaml", diamond), write("two.yaml", twoNodes)}); }
    void openExample(const std::string& name) {
        open({qt(examplePath(name + "/workflow.yaml").string()),
              qt(examplePath(name + "/pool.yaml").string())});
    }

    void settle() const {
        QApplication::processEvents();
        if (!QTest::qWaitFor([this] { return workspace.activity.current() == nullptr; }, 120'000)) {
            qFatal("the window never became idle");
        }
        QApplication::processEvents();
    }

    template <class Widget>
    Widget& the() const {
        return *window.findChild<Widget*>();
    }
    /// The visible widget with that accessible name, as a screen reader would find it.
    template <class Widget>
    Widget& named(const QString& name) const {
        for (Widget* widget : window.findChildren<Widget*>()) {
            if (widget->accessibleName() == name && widget->isVisible()) {
                return *widget;
            }
        }
        qFatal("no widget is named %s", qPrintable(name));
    }

    void press(int key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(QApplication::focusWidget(), static_cast<Qt::Key>(key), modifiers);
        settle();
    }
    void clickTool(const QString& text) const {
        for (QToolBar* bar : window.findChildren<QToolBar*>()) {
            for (QAction* action : bar->actions()) {
                if (action->text() == text && bar->isVisible()) {
                    QTest::mouseClick(bar->widgetForAction(action), Qt::LeftButton);
                    settle();
                    return;
                }
            }
        }
        qFatal("no tool is called %s", qPrintable(text));
    }
    void choose(const QString& box, const QString& item) const {
        auto& combo = named<QComboBox>(box);
        const int index = combo.findText(item);
        combo.setFocus();
        for (int presses = 0; presses < combo.count() && combo.currentIndex() != index; ++presses) {
            QTest::keyClick(&combo, combo.currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
        }
        QCOMPARE(combo.currentText(), item);
        settle();
    }
    void editCell(const QString& tableName, int row, int column, const QString& text) const {
        auto& table = named<QTableView>(tableName);
        const QPoint cell = table.visualRect(table.model()->index(row, column)).center();
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, cell);
        QTest::mouseDClick(table.viewport(), Qt::LeftButton, {}, cell);
        press(Qt::Key_Backspace);
        QTest::keyClicks(QApplication::focusWidget(), text);
        press(Qt::Key_Return);
    }

    QString headline() const { return the<Headline>().text(); }
    QString inspector() const { return the<DetailsPage>().toPlainText().remove(QChar(0x200B)); }
    const Warnings& problems() const { return the<ProblemsPanel>().problems(); }

    Scratch scratch;
    Workspace workspace;
    MainWindow window{workspace};
};

inline void turnWheel(QWidget* widget, QPointF position, int notches,
                      Qt::KeyboardModifiers modifiers = {}) {
    QWheelEvent event(position, widget->mapToGlobal(position), {}, {0, 120 * notches}, {},
                      modifiers, Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &event);
}

inline void drag(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton) {
    QTest::mousePress(widget, button, {}, from);
    QTest::mouseMove(widget, (from + to) / 2);
    QTest::mouseMove(widget, to);
    QTest::mouseRelease(widget, button, {}, to);
}

} // namespace forerun::test

#define VERIFY_CONTAINS(text, part) QVERIFY2((text).contains(part), qPrintable(text))
