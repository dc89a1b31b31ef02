#include "core/observe/inspect/logs.h"

#include "core/observe/inspect/log_files.h"

namespace vitrine::inspect {
namespace {

class BatchInFile final : public Logs::Batch {
public:
    BatchInFile(LogFiles& log, log::BatchScanner& scanner) : log_(log), scanner_(scanner) {}

    protocol::BatchView header() const override { return scanner_.header(); }
    protocol::BatchView whole() override { return scanner_.whole(); }
    bool isAborted() override { return log_.isAborted(header()); }

private:
    LogFiles& log_;
    log::BatchScanner& scanner_;
};

} // namespace

bool FileLogs::scan(const TopicPartition& partition, Offset from, const std::function<bool(Batch&)>& visit) {
    LogFiles log(files_, partition);
    return log.scan(from, [&](log::BatchScanner& scanner) {
        BatchInFile batch(log, scanner);
        return visit(batch);
    });
}

Offset FileLogs::skipBefore(const TopicPartition& partition, Timestamp time) {
    return LogFiles(files_, partition).skipBefore(time);
}

} // namespace vitrine::inspect
