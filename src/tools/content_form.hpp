#pragma once

#include "tools/field_value.hpp"

#include <errant/geometry/convex_polygon.hpp>

namespace errant::tools {

/// Names, each with the JSON of its value.
using JsonFields = std::vector<std::pair<std::string, std::string>>;

// Values as content has them, each on one line, and rounded so that they read well.

std::string textJson(std::string_view text);
std::string numberJson(double number, double step = 1e-6);
std::string pointJson(Vec2 point);
std::string shapeJson(const ConvexPolygon& shape);
/// It leaves out the fields that content cannot set.
std::string valueJson(const FieldValue& value);
std::string lookJson(const FieldValue& look);
/// `{"name": value, ...}`
std::string objectJson(const JsonFields& fields);

/// The template that the editor derived this one from; else itself.
inline std::string_view baseOf(std::string_view id) { return id.substr(0, id.find('#')); }

/// False for one that only the running game sets.
inline bool isAuthored(const FieldValue& field) {
    return !field.facts.isInternal && !field.facts.isNote;
}

}  // namespace errant::tools
