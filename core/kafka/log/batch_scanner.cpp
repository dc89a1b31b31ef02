#include "core/kafka/log/batch_scanner.h"

#include "core/kafka/protocol/crc32c.h"

#include <algorithm>
#include <array>

namespace vitrine::log {

using protocol::BatchView;

bool BatchScanner::next() {
    position_ += static_cast<int64_t>(std::exchange(currentSize_, 0));
    if (left() < BatchView::headerSize) {
        return false;
    }
    fill(BatchView::headerSize);
    if (!header().hasPlausibleHeader() || header().size() > left()) {
        return false;
    }
    currentSize_ = header().size();
    return true;
}

BatchView BatchScanner::whole() {
    fill(currentSize_);
    return header();
}

bool BatchScanner::hasValidCrc() const {
    constexpr size_t coveredFrom = 21;
    const ByteView start = buffered().substr(0, currentSize_);
    uint32_t crc = protocol::crc32c(start.substr(coveredFrom));
    std::array<char, size_t{64} * 1024> slice;
    for (size_t at = start.size(); at < currentSize_; at += slice.size()) {
        const auto part = std::span(slice).first(std::min(slice.size(), currentSize_ - at));
        file_->read(position_ + static_cast<int64_t>(at), part);
        crc = protocol::crc32c({part.data(), part.size()}, crc);
    }
    return crc == header().crc();
}

void BatchScanner::fill(size_t length) {
    if (position_ + static_cast<int64_t>(length) > bufferStart_ + std::ssize(buffer_)) {
        buffer_.resize(std::min(std::max(length + BatchView::headerSize, readAhead), left()));
        bufferStart_ = position_;
        file_->read(position_, buffer_);
    }
}

} // namespace vitrine::log
