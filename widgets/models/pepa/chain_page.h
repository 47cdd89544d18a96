// The exact analysis of a PEPA model: its states, and its steady state or how it ends.
#pragma once

#include "widgets/common/text_table_model.h"
#include "widgets/models/pepa/pepa_pictures.h"

#include <QWidget>

class QLabel;

namespace forerun {

class TableSection;

class ChainPage : public QWidget {
    Q_OBJECT

public:
    struct Findings {
        QString text;
        std::vector<TextTableModel::Row> throughputs;
        std::vector<TextTableModel::Row> utilisations;
        std::vector<TextTableModel::Row> trace;
    };

    ChainPage();

    /// On any thread. Throws `InputError`.
    static Findings find(const PepaScene& scene, std::size_t mostStates, const Progress& progress);
    void present(const Findings& findings);

private:
    QLabel* text_;
    TableSection* throughputs_;
    TableSection* utilisations_;
    TableSection* trace_;
};

} // namespace forerun
