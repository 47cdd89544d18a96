// A model's flow of control, with each block's verdict, share and formula.
#pragma once

#include "core/models/demand/sums.h"
#include "core/models/symbolic/validation.h"
#include "widgets/models/symbolic/reading.h"
#include <QTreeWidget>

namespace forerun {

class BlockTree : public QTreeWidget {
    Q_OBJECT

public:
    BlockTree();

    void setOutline(const demand::Outline& outline, const symbolic::Validation& validation);
    void showFormulas(std::optional<demand::Amount> amount);
    void showValues(const Reading& reading, const Scope& point);

    std::size_t currentBlock() const;
    void chooseBlock(std::size_t block);
    const demand::BlockSums& sumsOf(std::size_t block) const { return sums_[block]; }

private:
    std::vector<QTreeWidgetItem*> items_; ///< For each block.
    std::vector<demand::BlockSums> sums_;
};

} // namespace forerun
