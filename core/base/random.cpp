#include "core/base/random.h"

namespace vitrine {

uint64_t Random::next() {
    uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
}

int64_t Random::between(int64_t low, int64_t high) {
    return low + static_cast<int64_t>(next() % (static_cast<uint64_t>(high - low) + 1));
}

bool Random::chance(double probability) {
    return static_cast<double>(next() >> 11) * 0x1p-53 < probability;
}

Uuid Random::uuid() {
    while (true) {
        const Uuid id{next(), next()};
        if (id.high != 0 && !id.toString().starts_with('-')) {
            return id;
        }
    }
}

Random Random::fork(std::string_view name) const {
    return Random(Random(stableHash(name) ^ state_).next());
}

uint64_t stableHash(std::string_view bytes, uint64_t hash) {
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<uint8_t>(byte)) * 0x100000001b3;
    }
    return hash;
}

} // namespace vitrine
