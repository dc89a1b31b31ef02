#include "core/control/drill/lab.h"
#include "core/control/scenario/cluster_file.h"
#include "core/control/scenario/course.h"
#include "core/control/scenario/scenario.h"
#include "core/worlds/attach/properties.h"
#include "tests/fuzz/target.h"

// An input is read as each kind of file that users bring.

namespace vitrine::fuzz {
namespace {

template <typename Refusal>
void readUnless(auto attempt) try {
    attempt();
} catch (const Refusal&) {
}

void readAsEveryFile(ByteView input) {
    using enum record_files::Format;
    readUnless<scenario::Mistake>([&] { scenario::Scenario::parse(std::string(input)); });
    readUnless<scenario::Mistake>([&] { scenario::ClusterFile::read(scenario::Tree::parse(input)); });
    readUnless<scenario::Mistake>([&] { drill::Lab::parse(std::string(input)); });
    readUnless<std::runtime_error>([&] { attach::parseProperties(input); });
    attach::jaasOption(input, "password");
    for (const auto format : {Lines, Json, Csv}) {
        readUnless<record_files::BadFile>([&] { record_files::parse(input, {format}); });
    }
}

std::vector<Bytes> soundFiles() {
    std::vector<Bytes> seeds{
        "brokers: 3\nracks: [a, b]\ntopics: [{name: t, partitions: 2, seed: [{key: k, value: v}]}]\n",
        ("{title: t, task: {en: t}, input: a, output: b, id: 'field:o.id', promises: {ordered: 1}, "
         "records: [{key: k, value: '{\"o\":{}}'}], strikes: [zombie+kill-leader], seed: 1}"),
        "key;value\r\n\"a\";\"b\"\"c\"\r\n",
        R"({"key":"k","value":{"a":1},"headers":[{"key":"h","value":null}],"timestamp":1})",
        "a=b\\\n  c\\u00e7\nsasl.jaas.config: M required password=\"p\";"};
    for (const auto& chapter : scenario::course()) {
        for (const auto& lesson : chapter.lessons) {
            seeds.push_back(lesson.scenario.source);
        }
    }
    return seeds;
}

} // namespace

const Target files{readAsEveryFile, soundFiles};

} // namespace vitrine::fuzz
