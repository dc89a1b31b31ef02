#include "core/control/scenario/course.h"

#include "core/base/letter_case.h"
#include "core/base/random.h"
#include "core/control/scenario/built_in.h"

#include <algorithm>
#include <fmt/format.h>
#include <numeric>

namespace vitrine::scenario {

namespace {

constexpr std::string_view lessonSuffix = ".yaml";
constexpr const char* outlineFile = "course.yaml";
constexpr const char* glossaryFile = "glossary.yaml";

std::string lessonNameOf(std::string_view file) {
    return std::string(
        file.substr(0, file.size() - (file.ends_with(lessonSuffix) ? lessonSuffix.size() : 0)));
}

/// Sorts as a file manager does: without case, and `2-keys` before `10-lag`.
std::pair<std::string, std::string> placeByName(const std::string& file) {
    constexpr std::string_view digits = "0123456789";
    const std::string name = lowerCase(lessonNameOf(file));
    std::string padded;
    for (size_t at = 0; at < name.size();) {
        const size_t length = std::min(name.find_first_not_of(digits, at), name.size()) - at;
        padded += length == 0 ? name.substr(at, 1) : fmt::format("{:0>20}", name.substr(at, length));
        at += std::max<size_t>(length, 1);
    }
    return {padded, file};
}

class FolderReader {
public:
    explicit FolderReader(const CourseFolder& folder) : folder_(folder) {
        // Editors and archivers leave hidden files beside the real ones.
        std::ranges::copy_if(folder.files, std::back_inserter(lessonFiles_), [](const std::string& file) {
            return file.ends_with(lessonSuffix) && !file.starts_with('.') && file != outlineFile &&
                   file != glossaryFile;
        });
        std::ranges::sort(lessonFiles_, {}, placeByName);
    }

    Course read() {
        course_.glossary = Course::builtIn().glossary;
        if (has(glossaryFile)) {
            attempt(glossaryFile, [&] { course_.glossary.add(Glossary::parse(textOf(glossaryFile))); });
        }
        if (has(outlineFile)) {
            attempt(outlineFile, [&] { readOutline(); });
        }
        if (course_.chapters.empty()) {
            course_.chapters.emplace_back();
            std::ranges::for_each(lessonFiles_, [&](const std::string& file) { addFile(file); });
        }
        std::erase_if(course_.chapters, [](const Chapter& chapter) { return chapter.lessons.empty(); });
        return std::move(course_);
    }

private:
    bool has(std::string_view file) const { return std::ranges::count(folder_.files, file) > 0; }

    std::string textOf(const std::string& file) const {
        Result<std::string> text = folder_.read(file);
        return text ? std::move(*text) : throw std::runtime_error(text.error().text());
    }

    void attempt(std::string_view file, const std::function<void()>& take) try {
        take();
    } catch (const std::runtime_error& error) {
        course_.mistakes.push_back(fmt::format("{}: {}", file, error.what()));
    }

    void readOutline() {
        for (Tree& entry : Tree::parse(textOf(outlineFile)).list()) {
            entry.key = "a chapter";
            attempt(outlineFile, [&] { entry.allow({"title", "lessons"}); });
            if (entry.kind == Tree::Kind::Map) {
                attempt(outlineFile, [&] { readChapter(entry); });
            }
        }
    }

    void readChapter(const Tree& entry) {
        const std::vector<Tree> names = entry.at("lessons").list();
        Chapter& chapter = course_.chapters.emplace_back();
        if (const Tree* title = entry.find("title")) {
            attempt(outlineFile, [&] { chapter.title = Text(*title); });
        }
        for (const Tree& name : names) {
            attempt(outlineFile, [&] { addNamed(name); });
        }
    }

    void addNamed(const Tree& entry) {
        const std::string name = lessonNameOf(entry.scalar());
        const std::string file = name + std::string(lessonSuffix);
        if (name.contains('/') || name.contains('\\')) {
            entry.reject(fmt::format("'{}' is a path. Put the lesson in this folder, and give only its name.",
                                     entry.text));
        }
        if (!named_.insert(name).second) {
            entry.reject(fmt::format("The lesson '{}' is named twice. Keep one.", name));
        }
        if (std::ranges::count(lessonFiles_, file) > 0) {
            addFile(file);
        } else if (const Lesson* lesson = findLesson(name)) {
            course_.chapters.back().lessons.push_back(*lesson);
        } else {
            entry.reject(fmt::format("The folder has no lesson {}, and none of that name is built in.{}",
                                     file, nearestTo(name)));
        }
    }

    std::string nearestTo(const std::string& name) const {
        std::vector<std::string> known;
        std::ranges::transform(lessonFiles_, std::back_inserter(known), lessonNameOf);
        std::ranges::transform(Course::builtIn().lessons(), std::back_inserter(known), &Lesson::name);
        const std::string suggestion = suggestionFor(name, {known.begin(), known.end()});
        return suggestion.ends_with('?') ? ' ' + suggestion : "";
    }

    void addFile(const std::string& file) {
        attempt(file, [&] {
            Scenario scenario = Scenario::parse(textOf(file));
            if (scenario.comparison) {
                Scenario::parse(scenario.source, scenario.comparison->cure);
            }
            course_.chapters.back().lessons.push_back({lessonNameOf(file), std::move(scenario)});
        });
    }

    const CourseFolder& folder_;
    std::vector<std::string> lessonFiles_;
    Names named_;
    Course course_;
};

} // namespace

const Course& Course::builtIn() {
    static const Course whole = [] {
        Course all{.glossary = Glossary::parse(builtInFile("glossary"))};
        for (const Tree& entry : Tree::parse(builtInFile("course")).list()) {
            Chapter& chapter = all.chapters.emplace_back(Text(entry.at("title")));
            for (const Tree& name : entry.at("lessons").list()) {
                chapter.lessons.push_back(
                    {name.text, Scenario::parse(std::string(builtInFile(name.text))), true});
            }
        }
        return all;
    }();
    return whole;
}

Course Course::read(const CourseFolder& folder) {
    return FolderReader(folder).read();
}

const Lesson* Course::find(std::string_view name) const {
    const std::vector<const Lesson*> all = lessons();
    const auto found = std::ranges::find(all, name, &Lesson::name);
    return found != all.end() ? *found : nullptr;
}

std::vector<const Lesson*> Course::lessons() const {
    std::vector<const Lesson*> all;
    for (const Chapter& chapter : chapters) {
        for (const Lesson& lesson : chapter.lessons) {
            all.push_back(&lesson);
        }
    }
    return all;
}

const std::vector<Chapter>& course() {
    return Course::builtIn().chapters;
}

const Lesson* findLesson(std::string_view name) {
    return Course::builtIn().find(name);
}

std::vector<size_t> choiceOrder(size_t count, uint64_t seed, size_t step) {
    std::vector<size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    Random(seed).fork(std::to_string(step)).shuffle(order);
    return order;
}

} // namespace vitrine::scenario
