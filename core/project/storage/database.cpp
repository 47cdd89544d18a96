#include "core/project/storage/database.h"

#include "core/base/diagnostic.h"
#include "core/base/files.h"

#include <QFile>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QVariant>

#include <atomic>

namespace forerun {
namespace {

QVariant variantOf(const Database::Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return QString::fromUtf8(text->c_str(), std::ssize(*text));
    }
    return std::get<long long>(value);
}

// Qt keeps connections in one table for all threads, by name.
QString newConnectionName() {
    static std::atomic<int> count;
    return QStringLiteral("forerun-%1").arg(++count);
}

} // namespace

Database::Database(const std::filesystem::path& path, Access access, std::string shownAs)
    : access_(access), shownAs_(std::move(shownAs)) {
    const QString driver = QStringLiteral("QSQLITE");
    if (!QSqlDatabase::isDriverAvailable(driver)) {
        throw InputError({shownAs_}, "projects need Qt's SQLite driver, which is missing",
                         "install the package libqt6sql6-sqlite");
    }
    connection_ =
        std::make_unique<QSqlDatabase>(QSqlDatabase::addDatabase(driver, newConnectionName()));
    connection_->setDatabaseName(QFile::decodeName(absolutePath(path).c_str()));
    if (access == Access::Read) {
        connection_->setConnectOptions(QStringLiteral("QSQLITE_OPEN_READONLY"));
    }
    if (!connection_->open()) {
        const std::string reason = connection_->lastError().databaseText().toStdString();
        close();
        fail(reason);
    }
}

Database::~Database() {
    close();
}

void Database::close() {
    const QString name = connection_->connectionName();
    connection_.reset();
    QSqlDatabase::removeDatabase(name);
}

void Database::fail(const std::string& reason) const {
    if (reason.find("is locked") != std::string::npos) {
        throw InputError({shownAs_}, "another program has locked this project", "close it there");
    }
    if (access_ == Access::Read) {
        throw InputError({shownAs_}, "the project is damaged: " + reason,
                         "restore it from a copy, or import its files into a new project");
    }
    throw InputError({shownAs_}, "cannot save the project: " + reason,
                     "free some space, or save it elsewhere");
}

std::vector<Database::Row> Database::run(std::string_view statement,
                                         const std::vector<Value>& values) {
    QSqlQuery query(*connection_);
    query.setForwardOnly(true);
    const bool prepared = query.prepare(QString::fromUtf8(statement));
    for (const Value& value : values) {
        query.addBindValue(variantOf(value));
    }
    std::vector<Row> rows;
    if (prepared && query.exec()) {
        const int columns = query.record().count();
        while (query.next()) {
            Row& row = rows.emplace_back();
            for (int column = 0; column < columns; ++column) {
                row.push_back(query.value(column).toString().toStdString());
            }
        }
    }
    if (query.lastError().isValid()) {
        fail(query.lastError().databaseText().toStdString());
    }
    return rows;
}

} // namespace forerun
