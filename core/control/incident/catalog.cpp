#include "core/control/incident/catalog.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::incident {

const Catalog& Catalog::builtIn() {
    static const Catalog all = [] {
        const std::map<std::string, std::string_view> files{
#include "core/control/incident/incidents.inc"
        };
        scenario::CourseFolder folder{.read = [&](const std::string& file) -> Result<std::string> {
            return std::string(files.at(file.substr(0, file.rfind('.'))));
        }};
        for (const auto& [name, text] : files) {
            folder.files.push_back(name + ".yaml");
        }
        return read(folder);
    }();
    return all;
}

Catalog Catalog::read(const scenario::CourseFolder& folder) {
    Catalog catalog;
    for (const std::string& file : folder.files) {
        // Editors and archivers leave hidden files beside the real ones.
        if (!file.ends_with(".yaml") || file.starts_with('.')) {
            continue;
        }
        try {
            const Result<std::string> text = folder.read(file);
            catalog.incidents.push_back(
                Incident::parse(file.substr(0, file.rfind('.')),
                                text ? *text : throw std::runtime_error(text.error().text())));
        } catch (const std::runtime_error& error) {
            catalog.mistakes.push_back(fmt::format("{}/{}: {}", folderName, file, error.what()));
        }
    }
    std::ranges::sort(catalog.incidents, {},
                      [](const Incident& each) { return std::tie(each.level, each.name); });
    return catalog;
}

const Incident* Catalog::find(std::string_view name) const {
    const auto found = std::ranges::find(incidents, name, &Incident::name);
    return found != incidents.end() ? &*found : nullptr;
}

} // namespace vitrine::incident
