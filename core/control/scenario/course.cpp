#include "core/control/scenario/course.h"

#include "core/control/scenario/built_in.h"

namespace vitrine::scenario {

const std::vector<Chapter>& course() {
    static const std::vector<Chapter> chapters = [] {
        std::vector<Chapter> all;
        for (const Tree& entry : Tree::parse(builtInFile("course")).list()) {
            Chapter& chapter = all.emplace_back(Text(entry.at("title")));
            for (const Tree& name : entry.at("lessons").list()) {
                chapter.lessons.push_back({name.text, Scenario::parse(std::string(builtInFile(name.text)))});
            }
        }
        return all;
    }();
    return chapters;
}

const Lesson* findLesson(std::string_view name) {
    for (const Chapter& chapter : course()) {
        if (const auto found = std::ranges::find(chapter.lessons, name, &Lesson::name);
            found != chapter.lessons.end()) {
            return &*found;
        }
    }
    return nullptr;
}

} // namespace vitrine::scenario
