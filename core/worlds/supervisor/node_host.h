#pragma once

#include "core/kafka/node/node.h"

namespace vitrine::live {

using NodeFactory = Result<std::unique_ptr<node::Node>> (*)(Env&, const node::NodeSpec&);

/// The life of a node's process: runs the node that its supervisor describes, and ends the process.
/// The status is 0 after a controlled shutdown. Otherwise standard error says why.
/// `notebookId` names the `SharedMemory` for its notes. Without one, it notes no ranges.
[[noreturn]] void hostNode(NodeFactory start, const std::string& logDirectory, std::optional<int> notebookId);

} // namespace vitrine::live
