#include "core/base/text.h"
#include "core/formats/text/cell_values.h"

#include <algorithm>
#include <array>
#include <chrono>

namespace forerun {
namespace {

constexpr auto monthNames =
    std::to_array<std::string_view>({"january", "february", "march", "april", "may", "june", "july",
                                     "august", "september", "october", "november", "december"});
constexpr auto weekdayNames = std::to_array<std::string_view>(
    {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"});

std::string_view takeAll(std::string_view& text, std::string_view characters) {
    const std::string_view taken = text.substr(0, text.find_first_not_of(characters));
    text.remove_prefix(taken.size());
    return taken;
}

// Collects the numbers and words of a date in lower case, in whichever order they come.
class DateParts {
public:
    bool read(std::string_view text) {
        while (!text.empty()) {
            const std::size_t digits = text.find_first_not_of("0123456789");
            bool understood = true;
            if (isLetter(text[0])) {
                understood = addWord(takeAll(text, "abcdefghijklmnopqrstuvwxyz"));
            } else if (clock_ && text.find_first_of("+-") == 0) {
                understood = takeZone(text);
            } else if (digits == 0) {
                dotted_ = dotted_ || text[0] == '.';
                understood = text.find_first_of(" -/.,") == 0;
                text.remove_prefix(1);
            } else if (text.find(':') == digits && digits != std::string_view::npos) {
                understood = setClock(takeAll(text, "0123456789:.,"));
            } else {
                numbers_.push_back(takeAll(text, "0123456789"));
                understood = numbers_.back().size() <= 4;
            }
            if (!understood) {
                return false;
            }
        }
        return numbers_.size() == (month_ == 0 ? 3U : 2U);
    }

    std::optional<double> unixTime(DateOrder order) const {
        const bool yearFirst = numbers_.front().size() == 4;
        const std::string_view yearText = yearFirst ? numbers_.front() : numbers_.back();
        const int year = whole(yearText) + (yearText.size() == 2 ? 2000 : 0);
        int day = whole(yearFirst ? numbers_.back() : numbers_.front());
        int month = month_ == 0 ? whole(numbers_[1]) : month_;
        if (month_ == 0 && !yearFirst && !dotted_ && order == DateOrder::MonthFirst) {
            std::swap(day, month);
        }
        const auto date = std::chrono::year(year) / month / day;
        if (year < 1970 || month > 12 || day > 31 || !date.ok()) {
            return std::nullopt;
        }
        const auto days = std::chrono::sys_days(date).time_since_epoch().count();
        return (static_cast<double>(days) * 86'400) + clock_.value_or(0) - zone_;
    }

private:
    static int whole(std::string_view digits) {
        return static_cast<int>(parseNumber(digits).value_or(0));
    }

    bool addWord(std::string_view word) {
        const auto abbreviates = [&](std::string_view name) {
            return word.size() >= 3 && name.starts_with(word);
        };
        if (const auto* name = std::ranges::find_if(monthNames, abbreviates);
            name != monthNames.end()) {
            month_ = static_cast<int>(name - monthNames.begin()) + 1;
            return true;
        }
        if (clock_ && (word == "am" || word == "pm")) {
            constexpr double noon = 12 * 3600;
            *clock_ += (word == "pm" ? noon : 0) - (*clock_ >= noon ? noon : 0);
            return true;
        }
        constexpr auto fillers =
            std::to_array<std::string_view>({"t", "z", "utc", "gmt", "at", "st", "nd", "rd", "th"});
        return std::ranges::find(fillers, word) != fillers.end() ||
               std::ranges::any_of(weekdayNames, abbreviates);
    }

    bool setClock(std::string_view text) {
        const bool withSeconds = std::ranges::count(text, ':') > 1;
        const auto amount = cellAmount(text, DecimalMark::Point);
        if (!amount || clock_) {
            return false;
        }
        clock_ = amount->value * (withSeconds ? 1 : 60);
        return *clock_ <= 86'401;
    }

    bool takeZone(std::string_view& text) {
        const int sign = text[0] == '-' ? -1 : 1;
        text.remove_prefix(1);
        std::string digits(takeAll(text, "0123456789:"));
        std::erase(digits, ':');
        if (digits.size() != 2 && digits.size() != 4) {
            return false;
        }
        zone_ = sign * ((whole(digits.substr(0, 2)) * 3600) + (whole(digits.substr(2)) * 60));
        return true;
    }

    std::vector<std::string_view> numbers_;
    int month_ = 0; ///< Where it is given by name.
    bool dotted_ = false;
    std::optional<double> clock_;
    int zone_ = 0;
};

} // namespace

std::optional<double> cellDate(std::string_view cell, DateOrder order) {
    constexpr std::size_t longestDate = 64;
    if (cell.size() > longestDate) {
        return std::nullopt;
    }
    const std::string text = lowerCase(cell);
    DateParts parts;
    return parts.read(text) ? parts.unixTime(order) : std::nullopt;
}

} // namespace forerun
