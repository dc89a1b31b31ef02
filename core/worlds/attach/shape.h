#pragma once

#include "core/observe/view/view.h"

namespace vitrine::attach {

/// A cluster file for the same nodes, racks, settings and topics, without any record or secret. Its comments
/// name what a local cluster cannot have.
std::string shapeOf(const cluster::ClusterView& view);

} // namespace vitrine::attach
