// One HTML file that needs no other file, no network and no script. All that it is given is text.
#pragma once

#include "core/chart/gantt_picture.h"

namespace forerun {

class HtmlPage {
public:
    using Row = std::vector<std::string>;

    explicit HtmlPage(std::string title) : title_(std::move(title)) {}

    void addHeading(std::string_view text);
    void addParagraph(std::string_view text);
    /// Names with their values, side by side.
    void addFigures(const std::vector<std::pair<std::string, std::string>>& figures);
    /// A heading that starts with '>' is of a column of numbers. Beyond some hundred rows, it says
    /// how many more there are. With none, it adds nothing, not even its title.
    void addTable(std::string_view title, const Row& headings, const std::vector<Row>& rows);
    void addChart(const GanttPicture& picture);

    std::string text() const;

private:
    std::string title_;
    std::string body_;
};

} // namespace forerun
