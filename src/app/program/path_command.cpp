#include "app/program/path_command.hpp"

#include "app/program/path_files.hpp"

#include <errant/core/files.hpp>
#include <errant/motion/cartographer.hpp>
#include <errant/playground/playground.hpp>

#include <fmt/core.h>

#include <filesystem>

namespace errant {
namespace {

Rect spawnMap(const PathRequest& request, const TypeRegistry& types, Playground& playground) {
    std::vector<ContentFolder> folders{{request.map}};
    for (const std::string& path : request.mods) folders.push_back({path});
    const auto content = Content::load(folders, types);
    playground.setTypes(types);
    playground.setContent(content);
    if (const std::vector<std::string> maps = content->maps();
        !request.id.empty() || (!content->manifest() && maps.size() == 1)) {
        if (!request.id.empty() && std::ranges::count(maps, request.id) == 0)
            throw ContentError({{request.map, 1, fmt::format("it has no map \"{}\"", request.id)}});
        playground.trySpawn(request.id.empty() ? maps.front() : request.id, {});
    } else if (content->manifest()) {
        content->start(playground);
    } else {
        throw ContentError(
            {{request.map, 1,
              fmt::format("it has {} maps and no manifest; name one with --id", maps.size())}});
    }
    std::optional<Rect> bounds;
    for (const Morph* each : playground.submorphs())
        bounds = bounds.value_or(each->bounds()).joined(each->bounds());
    return bounds.value_or(Rect{}).grown(request.radius + 2);
}

std::string svgPoints(std::span<const Vec2> points, Vec2 origin) {
    std::string text;
    for (const Vec2 point : points)
        text += fmt::format("{:.3f},{:.3f} ", point.x - origin.x, point.y - origin.y);
    return text;
}

// It holds only numbers, so no name from a file can become markup.
std::string svgOf(NavMesh& mesh, const Rect& bounds, std::span<const NavPath> paths) {
    constexpr double largestArea = 1e8;
    const Vec2 size = bounds.size();
    if (size.x * size.y > largestArea)
        throw Error("cannot draw the SVG: the limit is a map of 100 square kilometres");
    const double pixel = std::max(size.x, size.y) / 1400;
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{2:.0f}" height="{3:.0f}" stroke-linejoin="round">)"
        "\n"
        R"(<rect width="{0}" height="{1}" fill="#1c2230"/>)"
        "\n"
        R"(<g fill="#dfe6d5" stroke="#8fa08f" stroke-width="{4:.4f}">)"
        "\n",
        size.x, size.y, size.x / pixel, size.y / pixel, pixel / 2);
    mesh.forEachPolygon(bounds, [&](std::span<const Vec2> corners, double cost) {
        const char* const terrain = cost > 1 ? R"( fill="#b9c9a8")" : R"( fill="#f5e3b3")";
        svg += fmt::format("<polygon points=\"{}\"{}/>\n", svgPoints(corners, bounds.min),
                           cost == 1 ? "" : terrain);
    });
    svg += fmt::format("</g>\n<g fill=\"none\" stroke=\"#cf4a3c\" stroke-width=\"{:.4f}\">\n",
                       1.6 * pixel);
    for (const NavPath& path : paths)
        svg += fmt::format("<polyline points=\"{}\"/>\n", svgPoints(path.points, bounds.min));
    return svg + "</g>\n</svg>\n";
}

}  // namespace

std::string findPaths(const PathRequest& request, const TypeRegistry& types) {
    std::string extension = std::filesystem::path(request.map).extension();
    std::ranges::transform(extension, extension.begin(), [](unsigned char letter) {
        return static_cast<char>(std::tolower(letter));
    });
    const bool isContent = extension == ".json" || std::filesystem::is_directory(request.map);
    if (!isContent && extension != ".map" && extension != ".obst")
        throw ContentError(
            {{request.map, 1,
              R"(a map is a ".map", an ".obst", a ".json" or a folder of content)"}});

    if (!isContent && !(request.id.empty() && request.mods.empty()))
        throw Error("--id and --mods are only for a map that is content");

    NavChart chart;
    Playground playground;
    const auto readFile = extension == ".map" ? readGridMap : readObstacles;
    const Rect bounds =
        isContent ? spawnMap(request, types, playground) : readFile(request.map, chart);
    const std::vector<PathQuery> queries = readQueries(request.queries);
    if (!request.svg.empty()) requireWritable(request.svg);
    const NavProfile profile{.radius = request.radius, .usesBridges = true};
    NavMesh& mesh =
        isContent ? Cartographer::of(playground).meshFor(profile) : chart.meshFor(profile);

    // Only content has no edge, where a search could go on for ever.
    const PathOptions options{.workLimit = isContent ? 20'000'000 : INT64_MAX,
                              .settlesForNearest = false};
    std::string lines;
    std::vector<NavPath> paths;
    for (const auto& [from, to] : queries) {
        NavPath path = mesh.isFree(from) ? mesh.findPath(from, to, options) : NavPath{};
        if (path.status == PathStatus::partial)
            throw Error(fmt::format("the way from ({}, {}) to ({}, {}) is too long to search",
                                    from.x, from.y, to.x, to.y));
        if (path.status == PathStatus::unreachable) {
            lines += "none\n";
            continue;
        }
        lines += fmt::format("{}", path.length());
        for (const Vec2 point : path.points) lines += fmt::format(" {} {}", point.x, point.y);
        lines += '\n';
        if (!request.svg.empty()) paths.push_back(std::move(path));
    }
    if (!request.svg.empty()) writeFile(request.svg, svgOf(mesh, bounds, paths));
    return lines;
}

}  // namespace errant
