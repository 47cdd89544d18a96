// What every view owes to a small screen, to a screen reader, and to a user without a mouse.
#include "tests/support/checks.h"
#include "tests/widgets/driver.h"

#include <QAccessible>
#include <QDialog>
#include <QLabel>
#include <QTabWidget>
#include <QTimer>

namespace forerun::test {
namespace {

QList<QWidget*> tabStopsOf(const QWidget& window) {
    QList<QWidget*> stops;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->isEnabled() && widget->window() == &window &&
            (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr) {
            stops += widget;
        }
    }
    return stops;
}

std::string pathOfWidget(const QWidget* widget) {
    QStringList classes;
    for (; widget != nullptr && classes.size() < 5; widget = widget->parentWidget()) {
        classes += widget->metaObject()->className();
    }
    return classes.join(" in ").toStdString();
}

void addUnnamed(std::set<std::string>& faults, const QWidget& window) {
    for (QWidget* stop : tabStopsOf(window)) {
        if (QAccessible::queryAccessibleInterface(stop)->text(QAccessible::Name).isEmpty()) {
            faults.insert("no name: " + pathOfWidget(stop));
        }
    }
}

void addUnreached(std::set<std::string>& faults, QWidget& window) {
    const QList<QWidget*> stops = tabStopsOf(window);
    QSet<QWidget*> reached;
    stops.first()->setFocus();
    // A text has a stop at each of its links.
    for (int presses = 0;
         presses < 200 && !std::ranges::all_of(
                              stops, [&](QWidget* stop) { return reached.contains(stop); });
         ++presses) {
        reached += QApplication::focusWidget();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
    }
    for (QWidget* stop : stops) {
        if (!reached.contains(stop) && stop->isVisible()) {
            faults.insert("not reached: " + pathOfWidget(stop));
        }
    }
}

class Inspection {
public:
    explicit Inspection(Driver& driver) : driver_(driver) {}

    /// What is on show within `parent`, and every page that its tabs lead to.
    void ofPagesIn(const QWidget& parent) {
        driver_.settle();
        look(driver_.window);
        for (QTabWidget* tabs : parent.findChildren<QTabWidget*>()) {
            if (!tabs->isVisible() || tabs->tabBar()->isHidden() || entered_.contains(tabs)) {
                continue;
            }
            entered_ += tabs;
            const int first = tabs->currentIndex();
            for (int page = 0; page < tabs->count(); ++page) {
                if (tabs->isTabEnabled(page) && tabs->isTabVisible(page)) {
                    tabs->setCurrentIndex(page);
                    ofPagesIn(*tabs->widget(page));
                }
            }
            tabs->setCurrentIndex(first);
        }
    }

    /// Opens each that a command of the window leads to, and closes it again.
    void ofDialogs() {
        QTimer closer;
        QObject::connect(&closer, &QTimer::timeout, [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeWindow());
            if (dialog != nullptr && dialog->isVisible() &&
                driver_.workspace.activity.current() == nullptr) {
                if (!dialog->inherits("QFileDialog")) {
                    look(*dialog);
                }
                dialog->reject();
            }
        });
        closer.start(20);
        for (const QPointer<QAction> action : driver_.window.findChildren<QAction*>()) {
            if (action && action->isEnabled() && action->text().endsWith("…")) {
                action->trigger();
                driver_.settle();
                QTRY_VERIFY(std::ranges::none_of(driver_.window.findChildren<QDialog*>(),
                                                 &QWidget::isVisible));
            }
        }
    }

    Texts faults() const { return {faults_.begin(), faults_.end()}; }
    int looks = 0;

private:
    void look(QWidget& window) {
        ++looks;
        const QSize least = window.minimumSizeHint();
        if (least.width() > 1280 || least.height() > 680) { // Some is left for a notice.
            faults_.insert(fmt::format("{} needs {}x{}", pathOfWidget(&window), least.width(),
                                       least.height()));
        }
        addUnnamed(faults_, window);
        addUnreached(faults_, window);
    }

    Driver& driver_;
    QSet<QTabWidget*> entered_;
    std::set<std::string> faults_;
};

} // namespace

class FinishTest : public QObject {
    Q_OBJECT

private slots:
    void everyPageFitsAndIsNamedAndReached() {
        Driver driver;
        driver.workspace.forecaster.setEffort(0);
        Inspection inspection(driver);
        inspection.ofPagesIn(driver.window);
        driver.openExample("six-kinds");
        driver.workspace.selection.select(Selection::Type::Task, "grow");
        inspection.ofPagesIn(driver.window);

        driver.window.showView("models");
        for (const char* kind : {"compile", "grow", "compare", "erode", "rough", "rain"}) {
            driver.workspace.selection.select(Selection::Type::Kind, kind);
            driver.settle();
            inspection.ofPagesIn(driver.window);
        }

        driver.window.showView("monitor");
        QTest::keyClick(&driver.window, Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(driver.workspace.monitor.shown());
        driver.settle();
        inspection.ofPagesIn(driver.window);
        const int pages = inspection.looks;
        QVERIFY(pages > 40);
        inspection.ofDialogs();
        QVERIFY(inspection.looks > pages + 5);
        CHECK_EQUAL(inspection.faults(), Texts{});
    }

    void aSelectionFromBeforeTheOpeningIsFollowed() {
        Driver driver;
        driver.workspace.selection.select(Selection::Type::Task, "rough");
        driver.window.showView("models");
        driver.openExample("six-kinds");
        VERIFY_CONTAINS(driver.named<QLabel>("Prediction").text(), "rough takes");
    }

    void aPlanThatRunsRarelyKeepIsNotPromised() {
        Driver driver;
        driver.open(
            {driver.write("p.yaml", "clusters: [{name: c, nodes: 50}]"),
             driver.write("w.yaml",
                          "tasks: [{id: a, foreach: {i: 1..50}, time: 100, spread: 0.3}]")});
        VERIFY_CONTAINS(driver.headline(), "Planned for 100 s");
        driver.open({driver.write("one.yaml", "tasks: [{id: a, time: 100, spread: 0.3}]")});
        VERIFY_CONTAINS(driver.headline(), "Finishes in 100 s");
    }
};

FORERUN_SUITE(FinishTest)

} // namespace forerun::test

#include "finish_test.moc"
