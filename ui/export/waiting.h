#pragma once

#include "ui/model/session.h"

#include <QWidget>

#include <stop_token>

// Each of these handles events while it waits. It throws `ExportCancelled` as soon as `stop` is requested,
// without touching its other arguments again, and `ExportError` if the cluster has ended.

namespace vitrine::ui {

struct ExportCancelled {};

void waitUntil(const Viewer& viewer, const std::function<bool()>& condition,
               const std::stop_token& stop = {});

/// Until the session shows that moment.
void travel(Session& session, Timestamp time, const std::stop_token& stop = {});

/// Until the page has all that it reads in the background, and is laid out. A live cluster may never let it
/// rest, so there the wait ends after a few seconds.
void settle(QWidget& page, const Viewer& viewer, const std::stop_token& stop = {});

/// Settles, and calls `paint`. It does both again if the painting has set more work going.
void paintSettled(QWidget& page, const Viewer& viewer, const std::function<void()>& paint,
                  const std::stop_token& stop = {});

} // namespace vitrine::ui
