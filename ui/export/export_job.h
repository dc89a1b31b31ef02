#pragma once

#include "ui/export/film.h"
#include "ui/export/studio.h"

namespace vitrine::ui {

class Coursework;

/// What `vitrine export` is asked for.
class ExportJob {
    Q_DECLARE_TR_FUNCTIONS(ExportJob)

public:
    enum class Kind : uint8_t { Png, Svg, Animation, Handout };

    /// Throws `std::runtime_error` with the cause.
    void run(const ExportProgress& progress) const;

    Kind kind = Kind::Png;
    QString output;
    /// A scenario file, or a lesson's name. Empty for the cluster that runs in `directory`.
    QString source;
    QString course;
    QString directory;
    bool showsCure = false;
    /// These three override the lesson's.
    std::string page;
    /// A topic, or one of its partitions.
    std::string topic;
    std::string group;
    /// From 1, as the window counts.
    std::optional<size_t> step;
    /// On the run's clock.
    std::optional<Milliseconds> at;
    std::optional<Milliseconds> from;
    std::optional<Milliseconds> to;
    std::optional<double> speed;
    QSize size{1100, 560};

private:
    void showRunningCluster(Studio& studio, Output& file) const;
    void showMoment(Studio& studio, const Take& take, const QString& title, Output& file) const;
    void showStretch(Studio& studio, const Take& take, Output& file, const ExportProgress& progress) const;
    void selectSubjects(Session& session) const;
    PictureFormat format() const { return kind == Kind::Png ? PictureFormat::Png : PictureFormat::Svg; }
    static Timestamp timeIn(const Take& take, Milliseconds clock);
    std::string textOfSource(const Coursework& coursework) const;
};

} // namespace vitrine::ui
