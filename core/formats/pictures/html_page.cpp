#include "core/formats/pictures/html_page.h"

#include "core/base/version.h"
#include "core/formats/pictures/gantt_export.h"
#include "core/formats/pictures/markup.h"

namespace forerun {
namespace {

constexpr std::string_view pageStyle = R"(
:root { color-scheme: light dark; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 1200px; margin: 2em auto; padding: 0 1em; }
h1 { font-size: 1.5em; } h2 { font-size: 1.15em; margin: 1.6em 0 0.4em; }
dl { display: flex; flex-wrap: wrap; gap: 0.8em 2.5em; }
dt, footer { opacity: 0.7; font-size: 0.9em; } dd { margin: 0; font-size: 1.15em; font-weight: 600; }
svg { width: 100%; height: auto; border: 1px solid #8884; }
table { border-collapse: collapse; }
th, td { padding: 0.25em 1.4em 0.25em 0; text-align: left; border-bottom: 1px solid #8884; overflow-wrap: anywhere; }
.number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
footer { margin-top: 2.5em; }
)";

} // namespace

void HtmlPage::addHeading(std::string_view text) {
    body_ += fmt::format("<h2>{}</h2>\n", markupText(text));
}

void HtmlPage::addParagraph(std::string_view text) {
    body_ += fmt::format("<p>{}</p>\n", markupText(text));
}

void HtmlPage::addFigures(const std::vector<std::pair<std::string, std::string>>& figures) {
    body_ += "<dl>\n";
    for (const auto& [name, value] : figures) {
        body_ +=
            fmt::format("<div><dt>{}</dt><dd>{}</dd></div>\n", markupText(name), markupText(value));
    }
    body_ += "</dl>\n";
}

void HtmlPage::addTable(std::string_view title, const Row& headings, const std::vector<Row>& rows) {
    constexpr std::size_t mostRows = 200;
    if (rows.empty()) {
        return;
    }
    const auto addRow = [&](std::string_view tag, const Row& cells) {
        body_ += "<tr>";
        for (std::size_t column = 0; const std::string_view cell : cells) {
            const bool isNumber = headings.at(column++).starts_with('>');
            body_ += fmt::format("<{0}{1}>{2}</{0}>", tag, isNumber ? R"( class="number")" : "",
                                 markupText(cell.substr(isNumber && tag == "th" ? 1 : 0)));
        }
        body_ += "</tr>\n";
    };
    addHeading(title);
    body_ += "<table>\n";
    addRow("th", headings);
    for (const Row& row : std::span(rows).first(std::min(rows.size(), mostRows))) {
        addRow("td", row);
    }
    body_ += "</table>\n";
    if (rows.size() > mostRows) {
        addParagraph(fmt::format("And {}.", counted(rows.size() - mostRows, "more row")));
    }
}

void HtmlPage::addChart(const GanttPicture& picture) {
    const std::string svg = toSvg(picture);
    body_ += svg.substr(svg.find("<svg"));
}

std::string HtmlPage::text() const {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width"/>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"/>
<title>{0}</title>
<style>{1}</style>
</head>
<body>
<h1>{0}</h1>
{2}<footer>Written by Forerun {3}.</footer>
</body>
</html>
)",
                       markupText(title_), pageStyle, body_, version());
}

} // namespace forerun
