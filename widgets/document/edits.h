// The edits that the user can make to a project, each as one step of the undo history.
#pragma once

#include "widgets/document/document.h"

#include <QCoreApplication>
#include <QVariant>

namespace forerun {

struct Sounding;

class Edits {
    Q_DECLARE_TR_FUNCTIONS(forerun::Edits)

public:
    explicit Edits(Document& document) : document_(document), project_(document.project()) {}

    void chooseWorkflow(std::optional<EntryId> id);
    /// Nothing means this computer.
    void choosePool(std::optional<EntryId> id);
    void chooseAlgorithm(const std::string& name);
    void removeWorkflow(EntryId id);
    void removePool(EntryId id);
    void setParameter(const std::string& name, const QString& text);
    /// Adds a pool that comes from no file, and makes it active.
    void addPool(const QString& description, Pool pool);
    /// Replaces the active pool. This computer cannot be changed, so there it adds a pool.
    void changePool(Pool pool);
    /// To the project's own series of probes.
    void addSoundings(const std::vector<Sounding>& soundings);

private:
    void commit(const QString& description) { document_.edit(description, project_); }

    Document& document_;
    Project project_;
};

/// The id that an item of a list carries as a number, if it carries one.
inline std::optional<EntryId> entryIdOf(const QVariant& data) {
    return data.isValid() ? std::optional(EntryId(data.toUInt())) : std::nullopt;
}

} // namespace forerun
