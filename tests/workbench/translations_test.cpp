// The catalogues are complete, and change nothing but words.
#include "core/base/files.h"
#include "tests/support/checks.h"
#include "tests/support/process.h"
#include "tests/widgets/driver.h"
#include "widgets/common/appearance.h"

#include <QRegularExpression>
#include <QTabWidget>
#include <QTranslator>
#include <QXmlStreamReader>

namespace forerun::test {
namespace {

const std::filesystem::path catalogueFolder =
    std::filesystem::path(FORERUN_SOURCE_DIR) / "translations";

QStringList placeholdersOf(const QString& text) {
    static const QRegularExpression placeholder(R"(%L?[1-9n]|\{\d?\}|</?\w+>|\*\.\w+)");
    QStringList found;
    for (const auto& match : placeholder.globalMatch(text)) {
        found += match.captured();
    }
    found.sort();
    found.removeDuplicates();
    return found;
}

Texts faultsInCatalogue(const std::filesystem::path& file) {
    Texts faults;
    QString source;
    QXmlStreamReader xml(QByteArray::fromStdString(readFile(file)));
    for (bool isPlural = false;
         xml.readNext() != QXmlStreamReader::EndDocument && !xml.hasError();) {
        const QStringView tag = xml.isStartElement() ? xml.name() : QStringView();
        isPlural = tag == u"message" ? xml.attributes().hasAttribute("numerus") : isPlural;
        if (tag == u"source") {
            source = xml.readElementText();
        } else if (tag == u"translation" && xml.attributes().hasAttribute("type")) {
            faults.push_back("untranslated: " + source.toStdString());
        } else if (tag == (isPlural ? u"numerusform" : u"translation")) {
            if (const QString text = xml.readElementText();
                text.isEmpty() || placeholdersOf(text) != placeholdersOf(source)) {
                faults.push_back("other placeholders: " + source.toStdString());
            }
        }
    }
    return xml.hasError() ? Texts{xml.errorString().toStdString()} : faults;
}

/// Notes what the window asks of the German catalogue in vain, as when lupdate has mistaken a
/// class.
class WatchedCatalogue : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* comment,
                      int count) const override {
        const QString text = QTranslator::translate(context, source, comment, count);
        const std::string_view owner = context;
        if (text.isEmpty() && (owner.starts_with("forerun") || owner == "QObject")) {
            const std::scoped_lock lock(mutex_);
            missing_.insert(fmt::format("{}: {}", context, source));
        }
        return text;
    }

    Texts missing() const { return {missing_.begin(), missing_.end()}; }

private:
    mutable std::mutex mutex_;
    mutable std::set<std::string> missing_;
};

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void everyTextOfTheSourceIsTranslated() {
        const Scratch folder;
        std::filesystem::copy(catalogueFolder, folder.path());
        const Exited update =
            runProgram({catalogueFolder / "update", folder.path()}, folder.path());
        CHECK_EQUAL(update.err, "");
        CHECK_EQUAL(update.status, 0);
        for (const QString& language : languages()) {
            CHECK_EQUAL(faultsInCatalogue(folder.path("forerun_" + language.toStdString() + ".ts")),
                        Texts());
        }
    }

    void theWindowFindsItsTextsAndSavesTheSameFile() {
        const auto savedText = [](Driver& user) {
            user.window.files().exportWorkflow(qt(user.scratch.path("w.yaml").string()), "yaml");
            user.settle();
            return readFile(user.scratch.path("w.yaml"));
        };
        Driver english;
        english.openExample("weather");
        WatchedCatalogue catalogue;
        QVERIFY(catalogue.load(":/translations/forerun_de"));
        QApplication::installTranslator(&catalogue);
        QLocale::setDefault(QLocale::German);
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::system()); });
        Driver german;
        german.openExample("weather");
        for (QTabWidget* pages : german.window.findChildren<QTabWidget*>()) {
            for (int page = 0; page < pages->count(); ++page) {
                pages->setCurrentIndex(page);
                german.settle();
            }
        }
        QVERIFY(german.headline() != english.headline());
        CHECK_EQUAL(catalogue.missing(), Texts());
        CHECK_EQUAL(savedText(german), savedText(english));
    }
};

FORERUN_SUITE(TranslationsTest)

} // namespace forerun::test

#include "translations_test.moc"
