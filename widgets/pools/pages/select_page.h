// A query for nodes, with the clusters that match it and the grids that it finds, as you type.
#pragma once

#include "core/pool/query/select.h"
#include "widgets/pools/pages/pool_page.h"

class QPlainTextEdit;
class QPushButton;

namespace forerun {

class TableSection;

class SelectPage : public PoolPage {
    Q_OBJECT

public:
    explicit SelectPage(Workspace& workspace);

private:
    struct Finding {
        Pool pool;
        query::Selection selection;
        std::optional<Diagnostic> fault;
        std::optional<std::size_t> faultOffset;
    };

    static Finding find(Pool pool, const std::string& text, const Workload* workload);

    void study(const Project& project) override;
    void draw() override;

    QPushButton* addButton(const QString& text, const QString& tip,
                           const std::function<void()>& slot);
    std::string queryText() const;
    void followWorkflow();
    void planOn(const std::string& query);
    void derive();
    void sayFinding();
    void underlineFault();
    void listClusters();
    void listGrids();

    QPlainTextEdit* editor_;
    TableSection* clusters_;
    TableSection* grids_;
    QPushButton* planOn_;
    QPushButton* derive_;
    QPushButton* planOnAll_;
    std::string planned_; ///< The workflow's own `select`.
    Finding finding_;
    Project poolSource_; ///< Of the finding's pool, which is kept so that typing replays no log.
};

} // namespace forerun
