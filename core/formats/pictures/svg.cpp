#include "core/base/text.h"
#include "core/formats/pictures/gantt_export.h"
#include "core/formats/pictures/markup.h"

#include <fmt/format.h>

namespace forerun {
namespace {

std::string hex(Colour colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

std::string attributesOf(const Box& box) {
    return fmt::format(R"(x="{:.7g}" y="{:.7g}" width="{:.7g}" height="{:.7g}")", box.x, box.y,
                       box.width, box.height);
}

std::string attributesOf(const Stroke& stroke) {
    return fmt::format(R"(fill="none" stroke="{}" stroke-width="{}"{})", hex(stroke.colour),
                       stroke.width, stroke.dashed ? R"( stroke-dasharray="6 4")" : "");
}

// The viewer chooses the font, so these are generous widths, in ems, of DejaVu Sans: a wide one.
double estimatedWidth(char byte) {
    const auto among = [&](std::string_view group) {
        return group.find(byte) != std::string_view::npos;
    };
    const auto code = static_cast<unsigned char>(byte);
    if (code >= 0xE0 || among("mwMW%@")) {
        return 1;
    }
    if (code >= 0x80 && code < 0xC0) {
        return 0; // The rest of a character that was counted at its first byte.
    }
    if (among(" .,:;'|()[]/-fijlrtIJ")) {
        return 0.38;
    }
    return code >= 0xC0 || (byte >= 'A' && byte <= 'Z') ? 0.76 : 0.64;
}

class SvgSurface final : public Surface {
public:
    void fill(const Box& box, Colour colour) override {
        add(R"(<rect {} fill="{}"/>)", attributesOf(box), hex(colour));
    }
    void outline(const Box& box, const Stroke& stroke) override {
        add("<rect {} {}/>", attributesOf(box), attributesOf(stroke));
    }
    void line(Point from, Point to, const Stroke& stroke) override {
        add(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" {}/>)", from.x, from.y, to.x, to.y,
            attributesOf(stroke));
    }
    void polygon(std::span<const Point> corners, Colour colour) override {
        std::string points;
        for (const Point corner : corners) {
            points += fmt::format("{:.1f},{:.1f} ", corner.x, corner.y);
        }
        add(R"(<polygon points="{}" fill="{}"/>)", trim(points), hex(colour));
    }
    void clip(const Box& box) override {
        add(R"svg(</g><clipPath id="c{0}"><rect {1}/></clipPath><g clip-path="url(#c{0})">)svg",
            ++clips_, attributesOf(box));
    }
    double textWidth(std::string_view text, bool bold) const override {
        double ems = 0;
        for (const char byte : text) {
            ems += estimatedWidth(byte);
        }
        return ems * fontSize * (bold ? 1.12 : 1);
    }

    const std::string& body() const { return body_; }

private:
    void text(Point at, const std::string& text, const TextStyle& style) override {
        constexpr double middleToBaseline = 0.36 * fontSize;
        add(R"(<text x="{:.1f}" y="{:.1f}" fill="{}"{}>{}</text>)", at.x, at.y + middleToBaseline,
            hex(style.colour), style.bold ? R"( font-weight="bold")" : "", markupText(text));
    }

    template <class... Arguments>
    void add(fmt::format_string<Arguments...> element, Arguments&&... arguments) {
        fmt::format_to(std::back_inserter(body_), element, std::forward<Arguments>(arguments)...);
        body_ += '\n';
    }

    std::string body_;
    int clips_ = 0;
};

} // namespace

std::string toSvg(const GanttPicture& picture) {
    SvgSurface surface;
    picture.paint(surface);
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="DejaVu Sans, Verdana, sans-serif" font-size="{2}">
<title>{3}</title>
<g>
{4}</g>
</svg>
)",
                       picture.width, picture.height(surface), Surface::fontSize,
                       markupText(picture.panels.front().title), surface.body());
}

} // namespace forerun
