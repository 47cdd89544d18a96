#include "app/workbench/help/manual_window.h"

#include "core/execution/spawn.h"
#include "widgets/common/controls.h"

#include <QDirIterator>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace forerun {
namespace {

QDir manualFolder() {
    return {siblingProgram("../share/forerun").lexically_normal()};
}

/// Qt's Markdown, with pictures that fit, roomy tables, and links to headings.
class MarkdownBrowser : public QTextBrowser {
public:
    MarkdownBrowser() {
        setFrameShape(QFrame::NoFrame);
        setOpenLinks(false);
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            if (const QUrl target = source().resolved(link);
                target.isLocalFile() && target.path().endsWith(".md")) {
                setSource(target);
            }
        });
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/) override {
        document()->setBaseUrl(name);
        QTextBrowser::doSetSource(name, QTextDocument::MarkdownResource);
        document()->setDocumentMargin(16);
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat look = table->format();
                look.setCellPadding(4);
                look.setCellSpacing(0);
                look.setBorderCollapse(true);
                look.setBorderBrush(palette().mid());
                table->setFormat(look);
            }
        }
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            dress(block);
        }
        scrollToAnchor(name.fragment());
    }

    QVariant loadResource(int type, const QUrl& name) override {
        const QUrl file = document()->baseUrl().resolved(name);
        if (type != QTextDocument::ImageResource) {
            return QTextBrowser::loadResource(type, name);
        }
        constexpr int pictureWidth = 720;
        QImage image =
            QImage(file.toLocalFile())
                .scaledToWidth(qRound(pictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
        return image;
    }

private:
    static void dress(const QTextBlock& block) {
        static const QRegularExpression punctuation(QStringLiteral("[^\\w -]"));
        QTextBlockFormat look = block.blockFormat();
        if (look.headingLevel() == 0) {
            return;
        }
        QTextCursor cursor(block);
        look.setTopMargin(16);
        cursor.setBlockFormat(look);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({block.text().toLower().remove(punctuation).replace(u' ', u'-')});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    }
};

} // namespace

void ManualWindow::turnTo(QWidget& over, const QString& page) {
    auto* window = qobject_cast<ManualWindow*>(&over);
    window =
        window != nullptr ? window : over.findChild<ManualWindow*>({}, Qt::FindDirectChildrenOnly);
    window = window != nullptr ? window : new ManualWindow(over);
    const QString file = manualFolder().filePath(page.isEmpty() ? QStringLiteral("README.md")
                                                                : "docs/" + page + ".md");
    window->show();
    if (QFile::exists(file)) {
        window->browser_->setSource(QUrl::fromLocalFile(file));
    } else {
        window->browser_->setPlainText(
            tr("The manual is not at %1. Install Forerun again.").arg(file));
    }
    window->raise();
    window->activateWindow();
}

ManualWindow::ManualWindow(QWidget& parent)
    : QDialog(&parent), browser_(new MarkdownBrowser), wanted_(new QLineEdit),
      hits_(new QListWidget) {
    setWindowTitle(tr("Forerun Manual"));
    resize(880, 640);
    browser_->setAccessibleName(tr("Manual"));
    wanted_->setAccessibleName(tr("Search the manual"));
    wanted_->setPlaceholderText(wanted_->accessibleName());
    wanted_->setClearButtonEnabled(true);
    hits_->setAccessibleName(tr("Pages that match"));
    hits_->setMaximumHeight(110);
    hits_->hide();
    auto* tools = new QWidget;
    auto* row = new QHBoxLayout(tools);
    auto* back = new QPushButton(tr("&Back"));
    auto* contents = new QPushButton(tr("&Contents"));
    for (QPushButton* button : {back, contents}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    row->addWidget(wanted_, 1);
    back->setEnabled(false);
    tightColumn(this, {tools, hits_, browser_})->setStretch(2, 1);
    browser_->setFocus();
    connect(browser_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(back, &QPushButton::clicked, browser_, &QTextBrowser::backward);
    connect(contents, &QPushButton::clicked, this, [this] {
        turnTo(*this, {});
        browser_->scrollToAnchor(QStringLiteral("manual"));
    });
    connect(wanted_, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(wanted_, &QLineEdit::returnPressed, this, &ManualWindow::findOnPage);
    connect(hits_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* hit) {
        if (hit != nullptr) {
            browser_->setSource(hit->data(Qt::UserRole).toUrl());
            findOnPage();
        }
    });
}

// The pages that have it most often come first.
void ManualWindow::search() {
    const QString wanted = wanted_->text().trimmed();
    std::multimap<qsizetype, QListWidgetItem*, std::greater<>> found;
    for (QDirIterator files(manualFolder().filePath("docs"), {"*.md"}, QDir::Files,
                            QDirIterator::Subdirectories);
         wanted.size() > 1 && files.hasNext();) {
        QFile file(files.next());
        const QString text =
            file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
        if (const qsizetype count = text.count(wanted, Qt::CaseInsensitive); count > 0) {
            found.emplace(count, new QListWidgetItem(text.section(u'\n', 0, 0).mid(2)))
                ->second->setData(Qt::UserRole, QUrl::fromLocalFile(file.fileName()));
        }
    }
    const QSignalBlocker blocker(hits_);
    hits_->clear();
    for (const auto& [count, hit] : found) {
        hits_->addItem(hit);
    }
    hits_->setVisible(!found.empty());
}

void ManualWindow::findOnPage() {
    if (browser_->find(wanted_->text().trimmed())) {
        return;
    }
    browser_->moveCursor(QTextCursor::Start);
    if (!browser_->find(wanted_->text().trimmed()) && hits_->currentRow() < 0) {
        hits_->setCurrentRow(0);
    }
}

} // namespace forerun
