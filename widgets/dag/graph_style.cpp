#include "widgets/dag/graph_style.h"

namespace forerun {
namespace {

using Role = GraphStyle::Role;

// For a folded card, that of its most pressing task: the longest, or the one with the least slack.
std::vector<std::optional<double>> secondsOfCards(const GraphPicture& picture,
                                                  const Forecast* forecast, ColourBy by) {
    std::vector<std::optional<double>> values(picture.cards().size());
    for (const TaskId task : picture.tasks().tasks.ids()) {
        const auto slack = forecast != nullptr ? forecast->analysis.slack[task] : std::nullopt;
        const auto own = by == ColourBy::Time ? picture.workload().referenceSeconds(task) : slack;
        auto& value = values[picture.graph().vertexOf[task]];
        if (own && (!value || (by == ColourBy::Time) == (*own > *value))) {
            value = own;
        }
    }
    return values;
}

void colourByScale(GraphStyle& style, const std::vector<std::optional<double>>& values,
                   ColourBy by) {
    constexpr Colour unknown = Colour::of(0x999999);
    const double most = values.empty() ? 0 : std::ranges::max(values).value_or(0);
    for (const auto& value : values) {
        // The root spreads out the many short times beside a few long ones.
        const double share = most > 0 ? std::sqrt(value.value_or(0) / most) : 0;
        style.colours.push_back(value ? GraphStyle::ramp(by == ColourBy::Time ? share : 1 - share)
                                      : unknown);
    }
    style.scale = by == ColourBy::Time ? Interval{0, most} : Interval{most, 0};
}

void markRelatives(GraphStyle& style, const GraphPicture& picture, int start, Role side,
                   std::vector<bool>& related) {
    std::vector<bool> seen(related.size());
    std::vector<int> pending{start};
    while (!pending.empty()) {
        const GraphPicture::Card& card = picture.cards()[pending.back()];
        pending.pop_back();
        for (const int edge : side == Role::Upstream ? card.incoming : card.outgoing) {
            const auto [from, to] = picture.graph().edges[edge];
            const int other = side == Role::Upstream ? from : to;
            style.edges[edge] = side;
            related[other] = true;
            if (!seen[other]) {
                seen[other] = true;
                pending.push_back(other);
            }
        }
    }
}

void markSelection(GraphStyle& style, const GraphPicture& picture, const Selection& selection) {
    const FoldedGraph& graph = picture.graph();
    for (const TaskId task : selection.tasksIn(picture.tasks())) {
        style.currentCard = graph.vertexOf[task];
        style.selected[graph.vertexOf[task]] = true;
    }
    if (const auto arc = selection.edgeIn(picture.tasks())) {
        const auto found = std::ranges::find(
            graph.edges, LayoutEdge{graph.vertexOf[arc->from], graph.vertexOf[arc->to]});
        if (found != graph.edges.end()) {
            style.selectedEdge = static_cast<int>(found - graph.edges.begin());
            style.edges[*style.selectedEdge] = Role::Selected;
        }
    }
}

} // namespace

// From sky blue through yellow to vermilion, which colour-blind eyes can order too.
Colour GraphStyle::ramp(double share) {
    constexpr Colour middle = Colour::of(0xE8C93A);
    return share < 0.5 ? mix(Colour::of(0x56B4E9), middle, 2 * share)
                       : mix(middle, Colour::of(0xD53E00), (2 * share) - 1);
}

GraphStyle::GraphStyle(const GraphPicture& picture, const Forecast* forecast,
                       const Selection& selection, const Options& options)
    : selected(picture.cards().size()), faded(picture.cards().size()),
      edges(picture.routes().size()) {
    if (options.colourBy != ColourBy::Kind) {
        colourByScale(*this, secondsOfCards(picture, forecast, options.colourBy), options.colourBy);
    }
    for (int card = static_cast<int>(colours.size()); card < std::ssize(selected); ++card) {
        colours.push_back(kindColour(picture.kindOf(card)));
    }
    markSelection(*this, picture, selection);
    if (options.showRelatives && currentCard && std::ranges::count(selected, true) == 1) {
        std::vector<bool> related = selected;
        markRelatives(*this, picture, *currentCard, Role::Upstream, related);
        markRelatives(*this, picture, *currentCard, Role::Downstream, related);
        // A lone card is about to be connected, so the others stay as they are.
        if (std::ranges::count(related, true) > 1) {
            faded = std::move(related);
            faded.flip();
        }
    }
    if (options.matches) {
        faded.assign(faded.size(), true);
        for (const TaskId task : picture.tasks().tasks.ids()) {
            if (options.matches(task)) {
                faded[picture.graph().vertexOf[task]] = false;
            }
        }
    }
}

} // namespace forerun
