// Each line opens with a keyword. The DATA lines below a REGION or METRIC belong to the POINTS in
// their order, so one line too few would shift every value after it.
#include "core/base/text.h"
#include "core/formats/extrap/experiment.h"
#include "core/formats/extrap/extrap.h"
#include "core/formats/imported/text_scan.h"

#include <fmt/format.h>

#include <algorithm>

namespace forerun {
namespace {

struct KeywordLine {
    std::string keyword; ///< In lower case.
    std::string_view rest;
    int number = 0;
};

KeywordLine keywordLineOf(const NumberedLine& line) {
    const std::string_view text = trim(line.text);
    const std::string_view word = text.substr(0, text.find_first_of(" \t("));
    return {lowerCase(word), trim(text.substr(word.size())), line.number};
}

class ExtrapTextReader {
public:
    explicit ExtrapTextReader(const Source& source) : source_(source), experiment_(source) {}

    Contents read() {
        for (const NumberedLine& line : contentLines(source_.text())) {
            readLine(keywordLineOf(line));
        }
        endSeries();
        return experiment_.finish("extrap-text");
    }

private:
    void readLine(const KeywordLine& line) {
        if (line.keyword == "parameter") {
            for (const std::string& name : blankSeparated(line.rest)) {
                experiment_.addParameter(name, line.number);
            }
        } else if (line.keyword == "points") {
            readPoints(line);
        } else if (line.keyword == "region" || line.keyword == "metric") {
            endSeries();
            (line.keyword == "region" ? series_.region : series_.metric) =
                join(blankSeparated(line.rest), " ");
        } else if (line.keyword == "data") {
            readData(line);
        } else {
            throw InputError({source_.file(), line.number},
                             fmt::format("Extra-P has no keyword {}", inQuotes(line.keyword)),
                             "start the line with PARAMETER, POINTS, REGION, METRIC, DATA or #");
        }
    }

    std::vector<double> numbersIn(std::string_view text, int line) const {
        std::vector<double> numbers;
        for (const std::string& word : blankSeparated(text)) {
            numbers.push_back(experiment_.number(word, line));
        }
        return numbers;
    }

    void readPoints(const KeywordLine& line) {
        for (std::string_view rest = line.rest; !rest.empty();) {
            const bool bracketed = rest.starts_with('(');
            const std::size_t end = bracketed ? rest.find(')') : rest.find_first_of(" \t");
            if (bracketed && end == std::string_view::npos) {
                throw InputError({source_.file(), line.number}, "a point's bracket is not closed",
                                 "write points as in 'POINTS (2 10) (4 10)'");
            }
            points_.push_back(
                numbersIn(rest.substr(0, end).substr(bracketed ? 1 : 0), line.number));
            experiment_.addPoint(points_.back(), line.number);
            rest = end == std::string_view::npos ? "" : trim(rest.substr(end + 1));
        }
    }

    void readData(const KeywordLine& line) {
        const Location where{source_.file(), line.number};
        if (dataLines_ == points_.size()) {
            throw InputError(
                where, "there are more DATA lines than the " + counted(points_.size(), "point"),
                "give one DATA line for each of the POINTS, with its repeats side by side");
        }
        if (line.rest.empty()) {
            throw InputError(where, "this DATA line has no value", "add what was measured");
        }
        for (const double value : numbersIn(line.rest, line.number)) {
            experiment_.addValue(series_, points_[dataLines_], value, line.number);
        }
        ++dataLines_;
        lastDataLine_ = line.number;
    }

    void endSeries() {
        if (dataLines_ != 0 && dataLines_ != points_.size()) {
            throw InputError({source_.file(), lastDataLine_},
                             fmt::format("the values end after {} for {}",
                                         counted(dataLines_, "DATA line"),
                                         counted(points_.size(), "point")),
                             "give one DATA line for each of the POINTS");
        }
        dataLines_ = 0;
    }

    const Source& source_;
    extrap::Experiment experiment_;
    std::vector<extrap::Coordinate> points_;
    extrap::Series series_;
    std::size_t dataLines_ = 0;
    int lastDataLine_ = 0;
};

} // namespace

// A table may have a column called 'parameter' or 'region', so it takes two different keywords.
bool isExtrapText(const Source& source) {
    constexpr std::size_t opening = 200;
    std::set<std::string> keywords;
    for (const NumberedLine& line : contentLines(source.text(), opening)) {
        const KeywordLine parts = keywordLineOf(line);
        const bool numeric = parts.rest.find_first_of("(-.0123456789") == 0;
        if (parts.keyword == "parameter" ||
            (numeric && (parts.keyword == "points" || parts.keyword == "data"))) {
            keywords.insert(parts.keyword);
        }
    }
    return keywords.size() > 1 && !hasNativeKey(source.text());
}

Contents readExtrapText(const Source& source, Warnings& /*warnings*/) {
    return ExtrapTextReader(source).read();
}

} // namespace forerun
