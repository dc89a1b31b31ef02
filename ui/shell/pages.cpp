#include "ui/shell/pages.h"

#include "ui/applications/applications_page.h"
#include "ui/cluster/cluster_page.h"
#include "ui/groups/groups_page.h"
#include "ui/health/health_page.h"
#include "ui/partitions/partitions_page.h"
#include "ui/quorum/quorum_page.h"
#include "ui/records/records_page.h"
#include "ui/schemas/schemas_page.h"
#include "ui/topic/topic_page.h"
#include "ui/wire/wire_page.h"

namespace vitrine::ui {

namespace {

template <typename Page>
SessionWidget* newPage(Session& session) {
    return new Page(session);
}

} // namespace

SessionWidget* makePage(std::string_view name, Session& session) {
    static const std::map<std::string_view, SessionWidget* (*)(Session&)> makers{
        {"cluster", newPage<ClusterPage>},
        {"topic", newPage<TopicPage>},
        {"partitions", newPage<PartitionsPage>},
        {"groups", newPage<GroupsPage>},
        {"applications", newPage<ApplicationsPage>},
        {"quorum", newPage<QuorumPage>},
        {"records", newPage<RecordsPage>},
        {"wire", newPage<WirePage>},
        {"health", newPage<HealthPage>},
        {"schemas", newPage<SchemasPage>}};
    const auto found = makers.find(name);
    return found == makers.end() ? nullptr : found->second(session);
}

} // namespace vitrine::ui
