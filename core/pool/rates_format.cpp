#include "core/pool/rates_format.h"

namespace forerun {

Rates readRates(const Field& field) {
    field.allowOnly({"cpu", "memory", "disk"});
    Rates rates{field.require("cpu").positiveAmount(),
                field.require("memory").positiveAmount(dimension::rate)};
    if (const auto disk = field.find("disk")) {
        rates.disk = disk->positiveAmount(dimension::rate);
    }
    return rates;
}

Tree toTree(const Rates& rates) {
    Tree tree = Tree::map();
    tree.set("cpu", Tree::number(rates.cpu));
    tree.set("memory", Tree::text(exactQuantity(rates.memory, dimension::rate)));
    tree.setIfAny("disk",
                  rates.disk ? Tree::text(exactQuantity(*rates.disk, dimension::rate)) : Tree());
    return tree;
}

} // namespace forerun
