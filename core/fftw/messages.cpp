#include "core/fftw/messages.h"

#include <limits>

namespace forerun::fftw {
namespace {

Tree mapOf(std::initializer_list<std::pair<const char*, Tree>> entries) {
    Tree tree = Tree::map();
    for (const auto& [name, value] : entries) {
        tree.set(name, value);
    }
    return tree;
}

template <class Item, class Write>
Tree listTree(const std::vector<Item>& items, const Write& write) {
    Tree tree = Tree::list();
    for (const Item& item : items) {
        tree.children.push_back(write(item));
    }
    return tree;
}

template <class Read>
auto listFrom(const Field& field, std::string_view name, const Read& read) {
    std::vector<decltype(read(field))> items;
    for (const Field& item : field.itemsOf(name)) {
        items.push_back(read(item));
    }
    return items;
}

int countFrom(const Field& field) {
    return field.whole(0, std::numeric_limits<int>::max());
}

int sizeFrom(const Field& field) {
    return field.whole(2, largestTransform);
}

Tree candidateTree(const Candidate& candidate) {
    return mapOf({{"plan", Tree::text(candidate.plan)},
                  {"predicted_s", Tree::number(candidate.predicted)},
                  {"measured_s", Tree::number(candidate.measured)}});
}

Candidate candidateFrom(const Field& field) {
    return {field.textOf("plan"), field.require("predicted_s").amount(),
            field.require("measured_s").amount()};
}

Tree rivalTree(const Rival& rival) {
    return mapOf({{"planner", Tree::text(rival.planner)},
                  {"plan", Tree::text(rival.plan)},
                  {"planning_s", Tree::number(rival.planningSeconds)},
                  {"time_s", Tree::number(rival.seconds)}});
}

Rival rivalFrom(const Field& field) {
    return {field.textOf("planner"), field.textOf("plan"), field.require("planning_s").amount(),
            field.require("time_s").amount()};
}

Tree transformTree(const PlannedTransform& transform) {
    const Candidate* chosen = transform.chosen();
    return mapOf({{"size", Tree::number(transform.size)},
                  {"plan", Tree::text(transform.plan)},
                  {"planning_s", Tree::number(transform.planningSeconds)},
                  {"predicted_s", chosen != nullptr ? Tree::number(chosen->predicted) : Tree()},
                  {"time_s", Tree::number(transform.seconds)},
                  {"error", Tree::number(transform.error)},
                  {"candidates", listTree(transform.candidates, candidateTree)},
                  {"rivals", listTree(transform.rivals, rivalTree)}});
}

PlannedTransform transformFrom(const Field& field) {
    return {.size = sizeFrom(field.require("size")),
            .plan = field.textOf("plan"),
            .planningSeconds = field.require("planning_s").amount(),
            .seconds = field.require("time_s").amount(),
            .error = field.require("error").amount(),
            .candidates = listFrom(field, "candidates", candidateFrom),
            .rivals = listFrom(field, "rivals", rivalFrom)};
}

} // namespace

Tree treeOf(const Diagnostic& diagnostic) {
    return mapOf({{"file", Tree::text(diagnostic.location.file)},
                  {"line", Tree::number(diagnostic.location.line)},
                  {"problem", Tree::text(diagnostic.problem)},
                  {"remedy", Tree::text(diagnostic.remedy)}});
}

Diagnostic diagnosticFrom(const Field& field, Severity severity) {
    return {severity,
            {field.textOf("file"), countFrom(field.require("line"))},
            field.textOf("problem"),
            field.textOf("remedy")};
}

Tree treeOf(const CalibrationRequest& request) {
    return mapOf({{"codelets", Tree::text(request.codeletFile)},
                  {"largest", Tree::number(request.largest)},
                  {"held_out", listTree(request.heldOut, Tree::number)}});
}

CalibrationRequest calibrationRequestFrom(const Field& field) {
    return {field.textOf("codelets"),
            field.require("largest").whole(CalibrationRequest::leastLargest, largestTransform),
            listFrom(field, "held_out", sizeFrom)};
}

Tree treeOf(const Calibration& calibration) {
    return mapOf({{"fftw", Tree::text(calibration.library)},
                  {"codelets", Tree::text(calibration.codeletFile)},
                  {"sizes", Tree::number(calibration.sizes)},
                  {"plans", Tree::number(calibration.plans)},
                  {"calibration_s", Tree::number(calibration.seconds)},
                  {"median_error", Tree::number(calibration.medianError)}});
}

Calibration calibrationFrom(const Field& field) {
    return {.library = field.textOf("fftw"),
            .codeletFile = field.textOf("codelets"),
            .sizes = countFrom(field.require("sizes")),
            .plans = countFrom(field.require("plans")),
            .seconds = field.require("calibration_s").amount(),
            .medianError = field.require("median_error").amount()};
}

Tree treeOf(const PlanRequest& request) {
    return mapOf({{"sizes", listTree(request.sizes, Tree::number)},
                  {"codelets", Tree::text(request.codeletFile)},
                  {"shortlist", Tree::number(request.shortlist)},
                  {"in_place", Tree::truth(request.isInPlace)},
                  {"backward", Tree::truth(request.isBackward)},
                  {"rivals", Tree::listOfText(request.rivals)}});
}

PlanRequest planRequestFrom(const Field& field) {
    return {.sizes = listFrom(field, "sizes", sizeFrom),
            .codeletFile = field.textOf("codelets"),
            .shortlist = field.require("shortlist").whole(1, longestShortlist),
            .isInPlace = field.require("in_place").truth(),
            .isBackward = field.require("backward").truth(),
            .rivals = listFrom(field, "rivals", [](const Field& item) { return item.text(); })};
}

Tree findingsOf(const Study& study) {
    return mapOf({{"fftw", Tree::text(study.library)},
                  {"predicted", Tree::truth(study.isPredicted)},
                  {"calibration", study.calibration ? treeOf(*study.calibration) : Tree()},
                  {"transforms", listTree(study.transforms, transformTree)}});
}

Tree treeOf(const Study& study) {
    Tree tree = findingsOf(study);
    tree.set("wisdom", Tree::text(study.wisdom));
    tree.set("warnings",
             listTree(study.warnings, [](const Diagnostic& item) { return treeOf(item); }));
    return tree;
}

Study studyFrom(const Field& field) {
    const auto calibration = field.find("calibration");
    return {.library = field.textOf("fftw"),
            .isPredicted = field.require("predicted").truth(),
            .calibration =
                calibration ? std::optional(calibrationFrom(*calibration)) : std::nullopt,
            .transforms = listFrom(field, "transforms", transformFrom),
            .wisdom = field.textOf("wisdom"),
            .warnings = listFrom(field, "warnings", [](const Field& item) {
                return diagnosticFrom(item, Severity::Warning);
            })};
}

} // namespace forerun::fftw
