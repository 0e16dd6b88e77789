#include "app/program/path_files.hpp"

#include "content/faults.hpp"
#include "content/rectangles.hpp"

#include <fmt/core.h>

#include <charconv>
#include <fstream>

namespace errant {
namespace {

using content::quote;

/// A text file, a line at a time.
class Lines {
public:
    explicit Lines(std::string path) : path_(std::move(path)), file_(path_, std::ios::binary) {
        if (file_.peek(); !file_.is_open() || file_.bad())
            refuse("cannot be read: " + std::generic_category().message(errno));
    }

    /// False at the end.
    bool next() {
        buffer_.resize(longest + 1);
        file_.getline(buffer_.data(), longest + 1);
        if (file_.gcount() == 0) return false;
        ++number_;
        if (file_.fail() && !file_.eof())
            refuse(fmt::format("the line is too long: the limit is {} bytes", longest));
        text_ = {buffer_.data(), static_cast<std::size_t>(file_.gcount() - (file_.eof() ? 0 : 1))};
        if (number_ == 1 && text_.starts_with("\xEF\xBB\xBF")) text_.remove_prefix(3);
        if (text_.contains('\0'))
            refuse("this is not UTF-8 text; save the file with the encoding UTF-8");
        text_ = text_.substr(0, text_.find_last_not_of(blanks) + 1);
        if (text_.contains('\r'))
            refuse("its lines end with CR alone; save the file with LF or CRLF line endings");
        return true;
    }
    /// The next that is neither blank nor a comment.
    bool nextWithWords() {
        while (next()) {
            text_ = text_.substr(0, text_.find('#'));
            if (hasWords()) return true;
        }
        return false;
    }

    [[nodiscard]] std::string_view text() const { return text_; }
    [[nodiscard]] bool hasWords() const {
        return text_.find_first_not_of(blanks) != std::string_view::npos;
    }
    std::string_view word() {
        text_.remove_prefix(std::min(text_.find_first_not_of(blanks), text_.size()));
        const std::string_view taken = text_.substr(0, text_.find_first_of(blanks));
        text_.remove_prefix(taken.size());
        return taken;
    }
    /// `what` is for the message.
    std::optional<double> number(std::string_view what) {
        const std::string_view typed = word();
        double value = 0;
        const auto [end, error] =
            std::from_chars(typed.begin() + (typed.starts_with('+') ? 1 : 0), typed.end(), value);
        if (error == std::errc() && end == typed.end() && std::abs(value) <= maxCoordinate)
            return value;
        fault(fmt::format("expected {}, a number within 1e9 of 0, but {}", what,
                          typed.empty() ? "the line ends" : "found " + quote(typed)));
        return std::nullopt;
    }
    std::optional<std::size_t> count(std::string_view what, std::size_t most) {
        const std::optional<double> value = number(what);
        if (value && *value >= 1 && *value <= static_cast<double>(most) &&
            *value == std::floor(*value))
            return static_cast<std::size_t>(*value);
        if (value)
            fault(
                fmt::format("{} must be a whole number from 1 to {}, not {}", what, most, *value));
        return std::nullopt;
    }
    std::optional<Vec2> point(std::string_view x, std::string_view y) {
        const std::optional<double> first = number(x);
        const std::optional<double> second = first ? number(y) : std::nullopt;
        return second ? std::optional(Vec2{*first, *second}) : std::nullopt;
    }

    void fault(std::string message) {
        constexpr int most = 100;
        faults_.add(path_, std::max<std::size_t>(1, number_), std::move(message));
        if (++faultCount_ == most) raise();
    }
    void refuse(std::string message) {
        fault(std::move(message));
        raise();
    }
    void raise() const { faults_.raise(); }

private:
    static constexpr std::streamsize longest = 1 << 20;
    static constexpr std::string_view blanks = " \t\r";

    std::string path_;
    std::ifstream file_;
    std::string buffer_;
    std::string_view text_;
    std::size_t number_ = 0;
    content::Faults faults_;
    int faultCount_ = 0;
};

void addBlock(NavChart& chart, std::uint64_t id, const Rect& block) {
    const std::array corners = block.corners();
    chart.set(id, {.outline = {corners.begin(), corners.end()}});
}

// Returns how many ids it took.
std::uint64_t fenceIn(NavChart& chart, const Rect& bounds) {
    const Rect outer = Rect::around({}, maxCoordinate);
    addBlock(chart, 0, {outer.min, {outer.max.x, bounds.min.y}});
    addBlock(chart, 1, {outer.min, {bounds.min.x, outer.max.y}});
    addBlock(chart, 2, {{outer.min.x, bounds.max.y}, outer.max});
    addBlock(chart, 3, {{bounds.max.x, outer.min.y}, outer.max});
    return 4;
}

// Its width and height.
std::pair<std::size_t, std::size_t> readGridHeader(Lines& lines) {
    constexpr std::size_t longestSide = 8192;
    std::map<std::string, std::size_t, std::less<>> sizes;
    for (std::string key; key != "map";) {
        if (!lines.nextWithWords()) lines.refuse(R"(the header must end with a line "map")");
        key = lines.word();
        if (key == "height" || key == "width") {
            sizes[key] = lines.count("the " + key, longestSide).value_or(0);
        } else if (key != "type" && key != "map") {
            lines.fault(
                fmt::format(R"(expected "type", "height", "width" or "map", not {})", quote(key)));
        }
        lines.raise();
    }
    if (sizes.size() < 2) lines.refuse(R"(the header needs a "height" and a "width")");
    return {sizes["width"], sizes["height"]};
}

bool isConvex(std::span<const Vec2> points) {
    const std::vector<Vec2> hull = convexHull(points);
    const auto perimeter = [](std::span<const Vec2> outline) {
        double sum = 0;
        for (Vec2 last = outline.back(); const Vec2 point : outline)
            sum += std::exchange(last, point).distanceTo(point);
        return sum;
    };
    // Rounding the corners of a convex outline can dent it a little.
    return perimeter(points) <= perimeter(hull) * (1 + 1e-4) + 1e-3;
}

}  // namespace

Rect readGridMap(const std::string& path, NavChart& chart) {
    Lines lines(path);
    const auto [width, height] = readGridHeader(lines);
    std::vector<std::uint32_t> blocked;
    for (std::size_t y = 0; y < height; ++y) {
        if (!lines.next())
            lines.refuse(
                fmt::format("the map ends after {} rows, but its height is {}", y, height));
        const std::string_view row = lines.text();
        if (const std::size_t odd = row.find_first_not_of(".GS@OTW");
            odd != std::string_view::npos) {
            lines.fault(fmt::format(
                "unknown character {} in column {}: . G and S are free, and @ O T and W blocked",
                quote(row.substr(odd, 1)), odd + 1));
        } else if (row.size() != width) {
            lines.fault(
                fmt::format("this row has {} characters, but the width is {}", row.size(), width));
        }
        for (std::size_t x = 0; x < std::min(width, row.size()); ++x) {
            if (row[x] != '.' && row[x] != 'G' && row[x] != 'S')
                blocked.push_back(static_cast<std::uint32_t>(y * width + x));
        }
    }
    if (lines.nextWithWords())
        lines.fault(fmt::format("there are more rows than the height, {}", height));
    lines.raise();

    const auto place = [](std::size_t x, std::size_t y) {
        return Vec2{static_cast<double>(x), static_cast<double>(y)};
    };
    const Rect bounds{{}, place(width, height)};
    std::uint64_t id = fenceIn(chart, bounds);
    for (const content::CellBlock& block : content::BlockFinder(width, height).cover(blocked, 128))
        addBlock(chart, id++,
                 Rect::sized(place(block.x, block.y), place(block.width, block.height)));
    return bounds;
}

Rect readObstacles(const std::string& path, NavChart& chart) {
    constexpr Rect bounds{{0, 0}, {1000, 1000}};
    constexpr std::size_t mostCorners = 1000;
    std::uint64_t id = fenceIn(chart, bounds);
    Lines lines(path);
    while (lines.nextWithWords()) {
        const std::optional<std::size_t> count = lines.count("the count of corners", mostCorners);
        std::vector<Vec2> outline;
        while (count && outline.size() < *count) {
            const std::optional<Vec2> corner =
                lines.point("the x of a corner", "the y of a corner");
            if (!corner) break;
            outline.push_back(*corner);
        }
        if (outline.size() != count) continue;
        if (*count < 3) {
            lines.fault(fmt::format("an obstacle needs at least 3 corners, not {}", *count));
        } else if (lines.hasWords()) {
            lines.fault(fmt::format("there are more numbers than {} corners have", *count));
        } else if (!isConvex(outline)) {
            lines.fault("this obstacle is not convex; split it into parts that are");
        }
        chart.set(id++, {.outline = std::move(outline)});
    }
    lines.raise();
    return bounds;
}

std::vector<PathQuery> readQueries(const std::string& path) {
    std::vector<PathQuery> queries;
    Lines lines(path);
    while (lines.nextWithWords()) {
        const std::optional<Vec2> from = lines.point("sx", "sy");
        const std::optional<Vec2> to = from ? lines.point("gx", "gy") : std::nullopt;
        if (to) queries.push_back({*from, *to});
    }
    lines.raise();
    return queries;
}

}  // namespace errant
