// A PEPA model: its text and state diagrams, and its solutions for the values of sliders.
#pragma once

#include "widgets/document/workspace.h"
#include "widgets/models/model_viewer.h"
#include "widgets/models/pepa/pepa_pictures.h"

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QScrollArea;
class QTabWidget;

namespace forerun {

class ChainPage;
class CodeEditor;
class ParameterSliders;
class Plot;
class StateDiagram;

class PepaViewer : public ModelViewer {
    Q_OBJECT

public:
    explicit PepaViewer(Workspace& workspace);

    void setModel(const ModelPointer& model, const Scope& values) override;

private:
    void makePages();
    QWidget* makeTools();
    void offerConstants(const Scope& values);
    void offerComponents();
    void adoptText();
    void turnPage();
    PepaScene scene() const;
    void refresh();
    void solveHeadline(const PepaScene& scene);
    void solvePopulations(const PepaScene& scene);
    void solveFailures(const PepaScene& scene);
    void showNote(const QString& note);
    void showFailure(const Diagnostic& error);

    Workspace& workspace_;
    std::shared_ptr<const PepaModel> model_;
    Scope valuesOfTask_;
    Scope valuesOfInputs_; ///< Those of the task that the model takes.
    Scope slidersAtStart_;
    ParameterSliders* sliders_;
    QScrollArea* sliderArea_;
    QLabel* headline_;
    QLabel* note_;
    QComboBox* component_;
    QComboBox* method_;
    QComboBox* swept_;
    QComboBox* limit_;
    QTabWidget* pages_;
    CodeEditor* editor_;
    StateDiagram* diagram_;
    Plot* populations_;
    std::array<Plot*, 2> compared_{}; ///< Without failures, and with.
    Plot* sweep_;
    ChainPage* chain_;
    QPlainTextEdit* equations_;
    BackgroundJob finishing_;
    BackgroundJob solving_;
};

} // namespace forerun
