#include "core/log/batch_scanner.h"

#include <algorithm>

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

void BatchScanner::fill(size_t length) {
    if (position_ + static_cast<int64_t>(length) > bufferStart_ + std::ssize(buffer_)) {
        buffer_.resize(std::min(std::max(length + BatchView::headerSize, readAhead), left()));
        bufferStart_ = position_;
        file_->read(position_, buffer_);
    }
}

} // namespace vitrine::log
