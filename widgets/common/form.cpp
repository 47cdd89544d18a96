#include "widgets/common/form.h"

#include "widgets/common/appearance.h"
#include "widgets/common/controls.h"
#include "widgets/common/facts/words.h"

#include <QKeyEvent>
#include <QPlainTextEdit>

namespace forerun {
namespace {

QString textOfField(const QWidget* field) {
    const auto* line = qobject_cast<const QLineEdit*>(field);
    return line != nullptr ? line->text()
                           : static_cast<const QPlainTextEdit*>(field)->toPlainText();
}

void setTextOfField(QWidget* field, const QString& text) {
    if (textOfField(field) == text) {
        return;
    }
    if (auto* line = qobject_cast<QLineEdit*>(field)) {
        line->setText(text);
        line->setCursorPosition(0);
    } else {
        static_cast<QPlainTextEdit*>(field)->setPlainText(text);
    }
}

} // namespace

Form::Form() : rows_(new QFormLayout(this)), fault_(plainLabel()) {
    rows_->setContentsMargins(8, 8, 8, 8);
    rows_->setVerticalSpacing(4);
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    fault_->setParent(this);
    fault_->setWordWrap(true);
    fault_->setAccessibleName(tr("Fault"));
    fault_->hide();
}

void Form::addRow(const QString& label, QWidget* widget) {
    if (label.isEmpty()) {
        rows_->addRow(widget);
        return;
    }
    widget->setAccessibleName(label);
    if (qobject_cast<QPlainTextEdit*>(widget) !=
        nullptr) { // Commands and paths need the whole width.
        rows_->addRow(mutedLabel(label));
        rows_->addRow(widget);
    } else {
        rows_->addRow(mutedLabel(label), widget);
    }
}

void Form::addField(const QString& label, const QString& hint, QWidget* field, Commit commit) {
    addRow(label, field);
    field->setToolTip(plainToolTip(hint));
    field->setProperty("placeholderText", hint);
    field->installEventFilter(this);
    entries_[field] = {std::move(commit), hint};
}

QLineEdit* Form::addLine(const QString& label, const QString& hint, Commit commit) {
    auto* line = new QLineEdit;
    addField(label, hint, line, std::move(commit));
    connect(line, &QLineEdit::editingFinished, this, [this, line] { this->commit(line); });
    return line;
}

FormulaEdit* Form::addFormula(const QString& label, const QString& hint, Commit commit) {
    auto* line = new FormulaEdit;
    addField(label, hint, line, std::move(commit));
    connect(line, &QLineEdit::editingFinished, this, [this, line] { this->commit(line); });
    connect(line, &FormulaEdit::checked, this, [this, line] {
        if (line->fault() || faulty_ == line) {
            showFault(line, line->fault() ? line->fault()->message : QString());
        }
    });
    return line;
}

QWidget* Form::addText(const QString& label, const QString& hint, Commit commit) {
    auto* text = new QPlainTextEdit;
    text->setTabChangesFocus(true);
    text->setFixedHeight((4 * fontMetrics().lineSpacing()) + 12);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addField(label, hint, text, std::move(commit));
    return text;
}

void Form::setValue(QWidget* field, const std::optional<std::string>& value) {
    Entry& entry = entries_.at(field);
    const bool beingChanged = textOfField(field) != entry.shown;
    entry.shown = qt(value.value_or(""));
    field->setProperty("placeholderText", value ? entry.hint : tr("differs"));
    if (!beingChanged) {
        setTextOfField(field, entry.shown);
    }
}

void Form::setRowVisible(QWidget* field, bool visible) {
    rows_->setRowVisible(field, visible);
    if (qobject_cast<QPlainTextEdit*>(field) != nullptr) { // Its label has a row of its own.
        int row = 0;
        rows_->getWidgetPosition(field, &row, nullptr);
        rows_->setRowVisible(row - 1, visible);
    }
}

void Form::commit(QWidget* field) {
    Entry& entry = entries_.at(field);
    const QString typed = textOfField(field);
    if (!entry.commit || typed == entry.shown) {
        return;
    }
    // The edit comes back as a new value, which must not be taken for a clash with the typing.
    const QString before = std::exchange(entry.shown, typed);
    const QString refusal = entry.commit(typed.toStdString());
    if (!refusal.isEmpty()) {
        entry.shown = before;
    }
    showFault(field, refusal);
}

void Form::finishEditing() {
    for (auto& [field, entry] : entries_) {
        if (field != faulty_) {
            commit(field);
        }
        setTextOfField(field, entry.shown);
    }
    showFault(nullptr, {});
}

void Form::showFault(QWidget* field, const QString& message) {
    if (faulty_ != nullptr) {
        delete rows_->takeRow(fault_).fieldItem;
    }
    faulty_ = message.isEmpty() ? nullptr : field;
    fault_->setVisible(faulty_ != nullptr);
    if (faulty_ == nullptr) {
        return;
    }
    QPalette colours = fault_->palette();
    colours.setColor(QPalette::WindowText, errorColourOf(palette()));
    fault_->setPalette(colours);
    fault_->setText(message);
    int row = 0;
    QFormLayout::ItemRole role{};
    rows_->getWidgetPosition(field, &row, &role);
    rows_->insertRow(row + 1, fault_);
}

bool Form::eventFilter(QObject* watched, QEvent* event) {
    auto* field = static_cast<QWidget*>(watched);
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key != nullptr && key->key() == Qt::Key_Escape && entries_.at(field).commit) {
        setTextOfField(field, entries_.at(field).shown);
        showFault(nullptr, {});
        return true;
    }
    const bool controlEnter = key != nullptr && key->key() == Qt::Key_Return &&
                              key->modifiers().testFlag(Qt::ControlModifier);
    if (qobject_cast<QPlainTextEdit*>(field) != nullptr &&
        (controlEnter || event->type() == QEvent::FocusOut)) {
        commit(field);
        return controlEnter;
    }
    return false;
}

} // namespace forerun
