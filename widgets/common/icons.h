// The icons of resources/icons, tinted to suit the palette at the time they are drawn.
#pragma once

#include "core/workflow/ids.h"

#include <QIcon>

namespace forerun {

enum class Tint : std::uint8_t { None, Text, Muted, Accent, Success, Warning, Error };

QIcon icon(const QString& name, Tint tint = Tint::Text);
/// A square in the kind's colour.
QIcon swatchOf(KindId kind);

} // namespace forerun
