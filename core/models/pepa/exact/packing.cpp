#include "core/models/pepa/exact/packing.h"

#include <bit>

namespace forerun::pepa {

Packing::Packing(const System& system) : weights_(system.allSlots.size()) {
    for (const Component& component : system.components) {
        parts_.push_back({component.first, component.end, component.size, fields_.size()});
        const bool isSingle = component.size == 1;
        Field field = isSingle ? addField(component.end - component.first - 1) : Field();
        for (Index slot = component.first + 1; slot < component.end; ++slot) {
            field = isSingle ? field : addField(static_cast<Word>(component.size));
            weights_[slot] = {field.word,
                              Word{isSingle ? slot - component.first : 1} << field.shift};
        }
    }
}

Packing::Field Packing::addField(Word largest) {
    const int bits = static_cast<int>(std::bit_width(largest));
    if (usedBits_ + std::max(bits, 1) > 64) {
        ++words_;
        usedBits_ = 0;
    }
    fields_.push_back({static_cast<Index>(words_ - 1), usedBits_, (Word{1} << bits) - 1});
    usedBits_ += bits;
    return fields_.back();
}

std::vector<Word> Packing::pack(std::span<const double> counts) const {
    std::vector<Word> key(words_);
    for (std::size_t slot = 0; slot < counts.size(); ++slot) {
        key[weights_[slot].word] += weights_[slot].amount * static_cast<Word>(counts[slot]);
    }
    return key;
}

void Packing::unpack(const Word* key, Marking& marking) const {
    marking.counts.resize(weights_.size());
    for (const Index slot : marking.occupied) {
        marking.counts[slot] = 0;
    }
    marking.occupied.clear();
    const auto put = [&](Index slot, double count) {
        if (count > 0) {
            marking.counts[slot] = count;
            marking.occupied.push_back(slot);
        }
    };
    for (const Part& part : parts_) {
        const Field* field = fields_.data() + part.firstField;
        if (part.size == 1) {
            put(part.first + static_cast<Index>(field->in(key)), 1);
            continue;
        }
        double rest = part.size;
        for (Index slot = part.first + 1; slot < part.end; ++slot) {
            const auto count = static_cast<double>(static_cast<std::int64_t>(field++->in(key)));
            put(slot, count);
            rest -= count;
        }
        put(part.first, rest);
    }
}

} // namespace forerun::pepa
