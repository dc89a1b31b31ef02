#pragma once

#include "core/observe/clients/evidence.h"

namespace vitrine::clients {

// Each adds to its list, or to the like entry in it, and keeps the list within its bound.

void addEvidence(Evidence& evidence, Refusal refusal);
void addEvidence(Evidence& evidence, MemberChange change);
void addEvidence(Evidence& evidence, MissingTopic missing);
void addEvidence(Evidence& evidence, Takeover takeover);
void addEvidence(Evidence& evidence, Stranger stranger);

} // namespace vitrine::clients
