// A symbolic model at any values of its parameters: its blocks beside their source, and three
// plots.
#pragma once

#include "core/models/symbolic/symbolic_model.h"
#include "widgets/document/background_job.h"
#include "widgets/models/model_viewer.h"
#include "widgets/models/symbolic/symbolic_pictures.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QTabWidget;

namespace forerun {

class BlockTree;
class Plot;
class SourcePane;

class SymbolicViewer : public ModelViewer {
    Q_OBJECT

public:
    explicit SymbolicViewer(Workspace& workspace);

    void setModel(const ModelPointer& model, const Scope& values) override;

private:
    QWidget* makeChoices();
    void makePages();
    void offerParameters(const Scope& values);
    void offerMeasures();
    void offerMachines();
    Scope point() const { return sliders_->point(); }
    Reading reading() const;
    void showMeasure();
    void refresh();
    void showHeadline();
    void showBlock();
    void findFewestRanks();

    Workspace& workspace_;
    std::shared_ptr<const SymbolicModel> model_;
    std::optional<demand::Calculator> calculator_;
    Scope valuesOfTask_;

    std::vector<Machine> machines_;
    ParameterSliders* sliders_;
    QComboBox* measure_;
    QComboBox* machine_;
    QComboBox* axis_;
    QLineEdit* memory_;
    QLabel* fewest_;
    QLabel* headline_;
    QLabel* notes_;
    QTabWidget* pages_;
    BlockTree* tree_;
    SourcePane* source_;
    std::array<Plot*, 3> plots_{};
    BackgroundJob searching_;
};

} // namespace forerun
