#include "tests/fuzz/target.h"

#include <cstdlib>
#include <fmt/format.h>
#include <fstream>
#include <map>

// $VITRINE_FUZZ names the target. Its seeds are written into $VITRINE_CORPUS, if that is set.

namespace {

const vitrine::fuzz::Target* target = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    using namespace vitrine::fuzz;
    const std::map<std::string, const Target*> targets{{"requests", &requests}, {"batches", &batches},
                                                       {"recovery", &recovery}, {"avro", &avro},
                                                       {"files", &files},       {"control", &control}};
    const char* name = std::getenv("VITRINE_FUZZ");
    if (name == nullptr || !targets.contains(name)) {
        fmt::print(stderr,
                   "VITRINE_FUZZ must name a target: requests, batches, recovery, avro, files or control.\n");
        std::exit(2);
    }
    target = targets.at(name);
    if (const char* corpus = std::getenv("VITRINE_CORPUS")) {
        for (int number = 0; const vitrine::Bytes& seed : target->seeds()) {
            std::ofstream(fmt::format("{}/seed-{}", corpus, number++), std::ios::binary) << seed;
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    target->run({data, size});
    return 0;
}
