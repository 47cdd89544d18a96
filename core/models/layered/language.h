// Reads the PACE-style language. docs/layered.md describes it.
#pragma once

#include "core/models/layered/objects.h"

namespace forerun::layered {

/// A model's text with all that it names, so that it needs no file.
struct Texts {
    std::string main;
    std::map<std::string, std::string> included; ///< By the path as it is written.
    ModelLibrary models;                         ///< Likewise.
};

/// Brings in what `Texts` lacks. Each throws `InputError`.
struct Fetchers {
    std::function<std::string(const std::string& path, const Location& place)> text;
    std::function<StoredModel(const std::string& path, const Location& place)> model;
};

/// Throws `InputError`. `file` is what the main text is called.
Objects readObjects(Texts& texts, const std::string& file, const Fetchers& fetchers = {});

/// The templates that every model has, in the language itself.
std::string_view standardTemplates();
/// The file that their places name.
inline constexpr std::string_view standardFile = "standard templates";

} // namespace forerun::layered
