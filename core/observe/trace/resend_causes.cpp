// Why a client sent a write again, in words.

#include "core/observe/trace/judge.h"

namespace vitrine::trace {

using cluster::Phrase;
using cluster::phrase;

Phrase whyDuplicated(const Store& store, const Resend& resend) {
    if (resend.lateAt != noNode) {
        return phrase("Events", "The producer stopped waiting for a reply, and sent the write again. Broker "
                                "%1 then carried out the first request too.")
            .with(resend.lateAt);
    }
    const Span& original = resend.original;
    const Phrase why =
        original.error != ErrorCode::None
            ? phrase("Events", "Broker %1 stored the write, but answered %2. The producer sent it again, and "
                               "the broker could not tell the retry from a new write.")
        : original.kind == Kind::Doubted
            ? phrase("Events", "Broker %1 stored the write, but the connection broke before the reply was "
                               "read. The producer sent it again, and the broker could not tell the retry "
                               "from a new write.")
        : store.incidents.during(original.node, original.last, original.last + 100,
                                 {Mishap::Killed, Mishap::Ended}) != Mishap::None
            ? phrase("Events",
                     "Broker %1 stored the write, but went down before it answered. The producer "
                     "sent it again, and the next leader could not tell the retry from a new write.")
            : phrase("Events", "Broker %1 stored the write, but its reply was lost. The producer sent it "
                               "again, and the broker could not tell the retry from a new write.");
    return why.with(original.node, errorName(original.error));
}

Phrase whyUnanswered(const Store& store, const Span& span) {
    if (span.kind == Kind::Doubted) {
        return phrase("Events", "The connection broke while replies were still unread.");
    }
    constexpr int64_t nearMs = 100;
    const Mishap mishap = store.incidents.during(span.node, span.last - nearMs, span.last + nearMs,
                                                 {Mishap::ReplyDropped, Mishap::Killed, Mishap::Ended});
    if (mishap == Mishap::ReplyDropped) {
        return phrase("Events", "A fault was set on the replies of broker %1. The record was in its log all "
                                "the same.")
            .with(span.node);
    }
    if (span.error != ErrorCode::None) {
        return phrase("Events", "The record was in the log of broker %1 all the same.").with(span.node);
    }
    return mishap != Mishap::None
               ? phrase("Events", "Broker %1 went down before it answered.").with(span.node)
               : phrase("Events", "The connection closed before broker %1 answered.").with(span.node);
}

} // namespace vitrine::trace
