#include "widgets/models/model_viewer.h"

#include "widgets/models/layered/layered_viewer.h"
#include "widgets/models/pepa/pepa_viewer.h"
#include "widgets/models/reuse/reuse_viewer.h"
#include "widgets/models/symbolic/symbolic_viewer.h"

namespace forerun {
namespace {

using ViewerMaker = ModelViewer* (*)(Workspace&);

template <class Viewer>
ModelViewer* newViewer(Workspace& workspace) {
    return new Viewer(workspace);
}

const std::map<std::string_view, ViewerMaker> viewerMakers{
    {LayeredModel::kindName, newViewer<LayeredViewer>},
    {PepaModel::kindName, newViewer<PepaViewer>},
    {ReuseModel::kindName, newViewer<ReuseViewer>},
    {SymbolicModel::kindName, newViewer<SymbolicViewer>}};

} // namespace

bool hasViewer(const Model& model) {
    return viewerMakers.contains(model.kind());
}

ModelViewer* makeViewer(const Model& model, Workspace& workspace) {
    return viewerMakers.at(model.kind())(workspace);
}

} // namespace forerun
