#pragma once

#include "ui/model/diagnosis.h"

namespace vitrine::ui {

/// One client in a few words, for its card and its heading. Each is empty where nothing is known.
class ClientText {
    Q_DECLARE_TR_FUNCTIONS(ClientText)

public:
    /// Its process has ended or, where that is unknown, it has no connection.
    static bool hasLeft(const cluster::Client& client);
    static bool writes(const cluster::Client& client);
    static bool reads(const cluster::Client& client);

    static Status state(const cluster::ClusterView& view, const cluster::Client& client);
    /// `python checkout.py`
    static QString program(const cluster::ClientProcess& process);
    static QString pid(const cluster::ClientProcess& process);
    /// `librdkafka 2.16`
    static QString library(const cluster::Client& client);
    /// `94 records/s to orders`, or `reads orders · lag 340`.
    static QString activity(const cluster::ClusterView& view, const cluster::Client& client);
    /// The settings that decide how safe its records are: `acks=1`, `not idempotent` and so on.
    static QStringList habits(const cluster::Client& client);
    /// The backlog of its groups. Nothing if it has none.
    static std::optional<int64_t> lag(const cluster::ClusterView& view, const cluster::Client& client);
    static QString names(const std::set<std::string>& names);
};

} // namespace vitrine::ui
