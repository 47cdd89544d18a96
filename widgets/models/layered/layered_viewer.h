// A layered model: its objects and their text, its predicted trace, and how it scales and chooses.
#pragma once

#include "core/models/layered/layered_model.h"
#include "widgets/common/gantt/time_window.h"
#include "widgets/document/background_job.h"
#include "widgets/document/selection.h"
#include "widgets/models/layered/layered_pictures.h"
#include "widgets/models/model_viewer.h"

class QComboBox;
class QLabel;
class QTabWidget;

namespace forerun {

class CodeEditor;
class GanttCanvas;
class LayerDiagram;
class LegendBar;
class Plot;

class LayeredViewer : public ModelViewer {
    Q_OBJECT

public:
    explicit LayeredViewer(Workspace& workspace);

    void setModel(const ModelPointer& model, const Scope& values) override;
    /// As Chrome's trace JSON.
    void exportTrace(const QString& file);

private:
    struct Findings;
    struct Wish;

    QWidget* makeChoices();
    void makePages();
    void offerParameters(const Scope& values);
    void offerTargets();
    void showFile(const Location& place);
    void adoptText();
    void refresh();
    static Findings find(const Wish& wish, const Progress& progress);
    void present(const Findings& findings);

    Workspace& workspace_;
    std::shared_ptr<const LayeredModel> model_;
    std::shared_ptr<const layered::Outcome> outcome_;
    std::vector<layered::Target> targets_;
    Scope valuesOfTask_;
    bool hasChosen_ = false; ///< Whether the user has touched the boxes.
    TimeWindow window_;
    Selection barSelection_; ///< Its bars are no tasks of the project.
    ParameterSliders* sliders_;
    QComboBox* way_;
    QComboBox* machine_;
    QComboBox* ranks_;
    QComboBox* axis_;
    QLabel* headline_;
    QLabel* advice_;
    QTabWidget* pages_;
    LayerDiagram* diagram_;
    CodeEditor* editor_;
    LegendBar* legend_;
    GanttCanvas* chart_;
    std::array<Plot*, 3> plots_{};
    BackgroundJob evaluating_;
    BackgroundJob exporting_;
};

} // namespace forerun
