#include "core/base/random.h"
#include "core/base/text.h"
#include "core/worlds/os/posix.h"
#include "tests/bench/load/load.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace vitrine::load {

const std::string& Arguments::text(const std::string& name) const {
    const auto found = values.find(name);
    if (found == values.end()) {
        throw std::runtime_error(name + "=… is missing");
    }
    return found->second;
}

std::vector<Endpoint> Arguments::endpoints(const std::string& name) const {
    std::vector<Endpoint> all;
    for (const std::string_view address : split(text(name), ",")) {
        const auto parts = split(address, ":");
        all.push_back({std::string(parts.at(0)), static_cast<uint16_t>(parseInteger(parts.at(1)).value())});
    }
    return all;
}

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

std::string sampleText(size_t size) {
    Random random(1);
    std::string text;
    while (text.size() < size) {
        text += fmt::format(R"({{"order":"{:016x}","customer":{},"cents":{},"status":"paid"}})",
                            random.next(), random.between(1, 99'999), random.between(1, 99'999));
    }
    return text.substr(0, size);
}

} // namespace vitrine::load

int main(int argc, char** argv) try {
    using namespace vitrine::load;
    const std::map<std::string, Figures (*)(const Arguments&)> loads{{"write", vitrine::load::write},
                                                                     {"read", vitrine::load::read},
                                                                     {"ping", ping},
                                                                     {"stream", stream},
                                                                     {"light-write", lightWrite},
                                                                     {"light-read", lightRead},
                                                                     {"light-touch", lightTouch},
                                                                     {"share-read", shareRead},
                                                                     {"connections", connections},
                                                                     {"groups", groups},
                                                                     {"stand-ins", standIns},
                                                                     {"turns", turns},
                                                                     {"visitors", visitors},
                                                                     {"findings", findings},
                                                                     {"bare-write", bareWrite},
                                                                     {"bare-sendfile", bareSendfile}};
    Arguments arguments;
    for (const std::string word : std::span(argv, argc).subspan(1)) {
        arguments.values[word.substr(0, word.find('='))] = word.substr(word.find('=') + 1);
    }
    vitrine::live::raiseDescriptorLimit();
    std::vector<std::string> fields;
    for (const auto& [name, value] : loads.at(arguments.text("load"))(arguments)) {
        fields.push_back(fmt::format(R"("{}":{})", name, value));
    }
    fmt::print("{{{}}}\n", fmt::join(fields, ","));
} catch (const std::exception& failure) {
    fmt::print(stderr, "vitrine-load: {}\n", failure.what());
    return 1;
}
