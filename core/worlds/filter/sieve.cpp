#include "core/worlds/filter/sieve.h"

namespace vitrine::filter {

Sieve::Sieve(Filter filter, bool forLatest, Decode decode)
    : filter_(std::move(filter)), forLatest_(forLatest), decode_(std::move(decode)) {
    if (filter_.kind == Filter::Kind::Expression) {
        expression_.emplace(filter_.text);
    }
}

void Sieve::sift(Rows& rows) {
    std::erase_if(rows, [](const Row& row) { return !row.record.isData(); });
    Rows decoded;
    if (decode_) {
        decode_(decoded = rows);
    }
    const std::vector<bool> matches = test(decode_ ? decoded : rows);
    Rows kept;
    for (size_t index = 0; index < rows.size(); ++index) {
        if (!matches[index]) {
            rows[index].record.value.reset();
        }
        if (matches[index] || forLatest_) {
            kept.push_back(std::move(rows[index]));
        }
    }
    rows = std::move(kept);
}

void Sieve::stop() {
    if (expression_) {
        expression_->stop();
    }
}

std::vector<bool> Sieve::test(const Rows& rows) {
    if (expression_) {
        return expression_->test(rows);
    }
    if (!test_) {
        constexpr std::array makers{hasText, hasTextInKey, hasHeader, hasJsonField};
        test_ = makers.at(raw(filter_.kind))(filter_.text);
    }
    std::vector<bool> matches;
    for (const Row& row : rows) {
        matches.push_back(test_(row.record));
    }
    return matches;
}

} // namespace vitrine::filter
