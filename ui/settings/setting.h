#pragma once

#include "core/control/actions/action.h"
#include "core/observe/view/view.h"

#include <QCoreApplication>
#include <QStringList>

namespace vitrine::ui {

/// One setting of a topic, a broker, a group or a built-in application, as the cluster has it.
struct Setting {
    std::string name;
    /// What the subject sets for itself.
    std::optional<std::string> own;
    /// The value without that, and who gives it. Empty if it has none.
    QString inherited;
    QString source;
    QString byDefault;
    QStringList choices;
    QString help;
    /// Why it cannot be changed here, in two or three words. Empty if it can.
    QString lock;
    bool isIgnored = false;
    bool isSecret = false;
};

/// Each list has the most useful settings first.
class SettingLists {
    Q_DECLARE_TR_FUNCTIONS(SettingLists)

public:
    using Subject = decltype(cluster::actions::Configure::subject);

    /// Of a topic that sets `own` for itself. It need not exist yet.
    static std::vector<Setting> ofTopic(const cluster::ClusterView& view, const Settings& own);
    static std::vector<Setting> ofBroker(const cluster::ClusterView& view, NodeId broker);
    /// Those of its own kind come first. It need not exist yet.
    static std::vector<Setting> ofGroup(const cluster::ClusterView& view, const std::string& group);
    /// All but its topic.
    static std::vector<Setting> ofApp(const workload::AppSpec& app);
    /// For a name that Kafka 4.4 lacks. Another version, or a plug-in, may have it.
    static Setting unknown(const std::string& name);

    /// Whether Vitrine would let the subject set `own` for itself.
    static Result<> check(const cluster::ClusterView& view, const Subject& subject, const Settings& own);

    /// The cleanup.policy of topics that do not set their own.
    static QString inheritedCleanup(const cluster::ClusterView& view);
    /// `7 days` for a retention.ms of 604800000. Empty where the value needs no such help.
    static QString reading(std::string_view name, const QString& value);
};

} // namespace vitrine::ui
