#include "tools/content_form.hpp"

#include <errant/playground/playground.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace errant::tools {
namespace {

// A ten-thousandth of a metre does not show, even where two walls meet.
constexpr double placeStep = 1e-4;

double roundedTo(double number, double step) {
    const double scale = std::round(1 / step);
    return std::abs(number) < 1e9 ? std::round(number * scale) / scale + 0.0 : number;
}

std::string listJson(const std::vector<std::string>& items) {
    return fmt::format("[{}]", fmt::join(items, ", "));
}

// Content links to the hero, or to the nearest of a kind.
std::string linkJson(const FieldValue& link) {
    const detail::Row row = link.facts.row.value_or(detail::Row{});
    const auto* target = row.current() ? dynamic_cast<const Sprite*>(row.entity()) : nullptr;
    if (target == nullptr) return "null";
    if (target == target->playground().hero()) return textJson("hero");
    const std::string_view id = target->templateId();
    return id.empty() ? "null" : textJson(baseOf(id));
}

std::string recordJson(const FieldValue& record, std::size_t first = 0) {
    JsonFields fields;
    for (const FieldValue& each : std::span(record.parts).subspan(first)) {
        if (!isAuthored(each)) continue;
        std::string json = each.name == "look" ? lookJson(each) : valueJson(each);
        if (json != "null") fields.emplace_back(each.name, std::move(json));
    }
    return objectJson(fields);
}

}  // namespace

std::string textJson(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string numberJson(double number, double step) {
    return std::isfinite(number) ? fmt::to_string(roundedTo(number, step)) : "null";
}

std::string pointJson(Vec2 point) {
    return listJson({numberJson(point.x, placeStep), numberJson(point.y, placeStep)});
}

std::string shapeJson(const ConvexPolygon& shape) {
    const Vec2 size = shape.bounds().size();
    if (shape.vertices().size() == 4 && shape.bounds().center() == Vec2{} &&
        std::abs(shape.area() - size.x * size.y) < 1e-9)
        return objectJson({{"size", pointJson(size)}});
    // Rounding could make it concave by a hair.
    std::vector<Vec2> corners;
    for (const Vec2 corner : shape.vertices())
        corners.push_back({roundedTo(corner.x, placeStep), roundedTo(corner.y, placeStep)});
    std::vector<std::string> points;
    for (const Vec2 corner : convexHull(corners)) points.push_back(pointJson(corner));
    return listJson(points);
}

std::string objectJson(const JsonFields& fields) {
    std::string json;
    for (const auto& [name, value] : fields)
        json += fmt::format("{}{}: {}", json.empty() ? "" : ", ", textJson(name), value);
    return "{" + json + "}";
}

std::string valueJson(const FieldValue& value) {
    using enum FieldValue::Kind;
    std::vector<std::string> items;
    switch (value.kind) {
        case flag:
        case integer: return value.text;
        case number: {
            const auto exact = numberIn<double>(value.text);
            return value.facts.meaning == Inspecting::Hint::angle
                       ? numberJson(Angle::radians(exact).inDegrees(), 0.01)
                       : numberJson(exact);
        }
        case numbers:
            for (const double each : numbersIn(value.text)) items.push_back(numberJson(each));
            return listJson(items);
        case text:
        case color: return textJson(typedText(value));
        case link: return linkJson(value);
        case record:
            return value.text.empty() ? recordJson(value)
                                      : objectJson({{value.text, recordJson(value)}});
        case list: break;
        default: return "null";
    }
    if (value.facts.meaning == Inspecting::Hint::table) {
        JsonFields entries;
        entries.reserve(value.parts.size());
        for (const FieldValue& pair : value.parts)
            entries.emplace_back(pair.parts.at(0).text, valueJson(pair.parts.at(1)));
        return objectJson(entries);
    }
    for (const FieldValue& each : value.parts) items.push_back(valueJson(each));
    return listJson(items);
}

// A part that is stored as {"kind": "wall", ...} is typed as {"wall": {...}}.
std::string lookJson(const FieldValue& look) {
    const FieldValue* parts = look.part("parts");
    if (parts == nullptr) return look.kind == FieldValue::Kind::none ? "[]" : valueJson(look);
    std::vector<std::string> items;
    items.reserve(parts->parts.size());
    for (const FieldValue& each : parts->parts)
        items.push_back(objectJson({{each.parts.at(0).text, recordJson(each, 1)}}));
    return listJson(items);
}

}  // namespace errant::tools
