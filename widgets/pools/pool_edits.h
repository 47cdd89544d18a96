// The edits of the Resources view, each one step of the undo history. One that is refused is
// reported to the document and changes nothing.
#pragma once

#include "core/base/tree.h"
#include "widgets/document/document.h"

#include <QCoreApplication>

namespace forerun {

class PoolEdits {
    Q_DECLARE_TR_FUNCTIONS(forerun::PoolEdits)

public:
    explicit PoolEdits(Document& document)
        : document_(document), pool_(document.project().pool()) {}

    void newPool();
    void duplicatePool();
    void renamePool(const QString& name);

    /// These two return the new cluster's name.
    std::string addCluster();
    std::string duplicateCluster(ClusterId id);
    void removeCluster(ClusterId id);
    void renameCluster(ClusterId id, const QString& name);
    void setAvailable(ClusterId id, bool available);
    /// Returns whether it was accepted.
    bool setTarget(ClusterId id, bool local, std::optional<SlurmTarget> slurm);
    /// Adds this computer to a pool that lacks it. Returns its cluster's name.
    std::string setOwnMeasures(const Rates& rates, const Processor& processor);

    /// Joins two clusters that have no link yet, starting with `from` if it can.
    void addLink(ClusterId from);
    void removeLink(std::size_t link);
    void setLinkEnd(std::size_t link, std::size_t end, const QString& cluster);

    void setQueue(ClusterId id, Queue queue);
    /// For every job. Empty text removes it.
    void setUsualWait(ClusterId id, const QString& text);

    /// By the names of their clusters.
    void setFailures(const std::map<std::string, Failures>& failures);
    void addReservation(ClusterId id);
    void removeReservation(ClusterId id, std::size_t index);
    void moveReservation(ClusterId id, std::size_t index, const QString& cluster);

    // `key` is as in a pool file, and empty text removes it. No link means the network.
    void setClusterValue(ClusterId id, const std::string& key, const QString& text);
    void setFailureValue(ClusterId id, const std::string& key, const QString& text);
    void setReservationValue(ClusterId id, std::size_t index, const std::string& key,
                             const QString& text);
    void setChannelValue(std::optional<std::size_t> link, const std::string& key,
                         const QString& text);

private:
    std::string append(Cluster cluster);
    bool commit(const Tree& root);
    bool commit(const std::function<Pool()>& read);
    void refuse(const QString& problem, const QString& remedy);

    Document& document_;
    Pool pool_;
};

} // namespace forerun
