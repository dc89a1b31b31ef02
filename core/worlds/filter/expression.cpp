#include "core/worlds/filter/expression.h"

#include "core/base/pack.h"
#include "core/base/text.h"

#include <fmt/format.h>
#include <re2/re2.h>

extern "C" {
#include <jq.h>
}

namespace vitrine::filter {

namespace {

/// It is on the expression's first line, so that jq counts lines as their author does. jq takes `import` and
/// `include` only at the very start, so it also keeps the expression from reading files.
constexpr std::string_view preamble =
    "def input: empty; def inputs: empty; def input_filename: null; "
    ". as [$value, $key, $headers, $partition, $offset, $timestamp] | $value | ";

/// What an answer starts with. An error's words follow it.
enum Verdict : char { Yes = 'y', No = 'n', Raised = 'e' };

struct Question {
    std::optional<Bytes> value;
    std::optional<Bytes> key;
    std::vector<std::pair<Bytes, std::optional<Bytes>>> headers;
    std::vector<int64_t> numbers;
    VITRINE_FIELDS(Question, value, key, headers, numbers)
};

jv textOrNull(const std::optional<Bytes>& bytes) {
    return bytes ? jv_string_sized(bytes->data(), static_cast<int>(bytes->size())) : jv_null();
}

/// Consumes `message`.
std::string wordsOf(jv message) {
    constexpr int longest = 300;
    const jv text = jv_string_slice(
        jv_get_kind(message) == JV_KIND_STRING ? message : jv_dump_string(message, 0), 0, longest);
    std::string words = jv_string_value(text);
    jv_free(text);
    return words;
}

/// The other process's side. An empty question asks for the mistake in the source, and comes first.
class Program {
public:
    explicit Program(const std::string& source) : source_(std::string(preamble) + source) {}

    std::string operator()(const std::string& question) {
        return question.empty() ? compile() : run(unpack<Question>(question));
    }

private:
    std::string compile() {
        state_ = jq_init();
        jq_set_nomem_handler(state_, [](void*) { live::Confined::leaveWithoutMemory(); }, nullptr);
        jq_set_attr(state_, jv_string("JQ_LIBRARY_PATH"), jv_array());
        const auto note = [](void* first, jv message) {
            std::string& mistake = *static_cast<std::string*>(first);
            const std::string words = wordsOf(message);
            mistake = mistake.empty() ? words : mistake;
        };
        jq_set_error_cb(state_, note, &mistake_);
        return jq_compile(state_, source_.c_str()) != 0 ? std::string(1, Yes) : char{Raised} + mistake_;
    }

    std::string run(const Question& question) const {
        const ByteView text = question.value ? ByteView(*question.value) : "";
        const jv value = jv_parse_sized(text.data(), static_cast<int>(text.size()));
        // libjq would take a value that only starts as JSON, up to a zero byte.
        if (jv_get_kind(value) == JV_KIND_INVALID || text.contains('\0')) {
            jv_free(value);
            return {No};
        }
        jv headers = jv_object();
        for (const auto& [name, content] : question.headers) {
            headers = jv_object_set(headers, textOrNull(name), textOrNull(content));
        }
        jv input = JV_ARRAY_3(value, textOrNull(question.key), headers);
        for (const int64_t number : question.numbers) {
            input = jv_array_append(input, jv_number(static_cast<double>(number)));
        }
        jq_start(state_, input, 0);
        return verdict();
    }

    std::string verdict() const {
        for (;;) {
            const jv result = jq_next(state_);
            const jv_kind kind = jv_get_kind(result);
            if (kind == JV_KIND_INVALID && jv_invalid_has_msg(jv_copy(result)) != 0) {
                return char{Raised} + wordsOf(jv_invalid_get_msg(result));
            }
            jv_free(result);
            if (kind != JV_KIND_FALSE && kind != JV_KIND_NULL) {
                return {kind == JV_KIND_INVALID ? No : Yes};
            }
        }
    }

    std::string source_;
    std::string mistake_;
    jq_state* state_ = nullptr;
};

/// jq's numbers are doubles, so an id beyond 2^53 would also find its neighbours.
void refuseRoundedNumbers(std::string source) {
    static const RE2 strings(R"("(?:[^"\\]|\\.)*"|#.*)");
    static const RE2 wholeNumber(R"((?:^|[^\w.])(\d{16,})(?:[^\w.]|$))");
    constexpr int64_t firstInexact = int64_t{1} << 53;
    RE2::GlobalReplace(&source, strings, " ");
    re2::StringPiece rest(source);
    for (std::string digits; RE2::FindAndConsume(&rest, wholeNumber, &digits);) {
        if (parseInteger(digits).value_or(firstInexact) >= firstInexact) {
            throw BadFilter(fmt::format(
                "jq would round {}, and so find other numbers too. Search for it as text instead.", digits));
        }
    }
}

/// Without jq's guess that a shell is to blame, and without its copy of the source, which has the preamble.
std::string causeIn(std::string mistake) {
    static const RE2 noise(R"((?s)^jq: error: | \(Unix shell quoting issues\?\)|,? at <top-level>.*)");
    RE2::GlobalReplace(&mistake, noise, "");
    return mistake.starts_with("syntax error, unexpected $end")
               ? "The expression ends too early."
               : fmt::format("jq cannot read the expression: {}.", mistake);
}

} // namespace

Expression::Expression(const std::string& source)
    : source_(source),
      process_(Program(source), {.time = timeForEachRecord, .bytes = mostMebibytes * 1024 * 1024}) {}

std::vector<bool> Expression::test(const Rows& rows) {
    if (!isChecked_) {
        refuseRoundedNumbers(source_);
        if (const std::string answer = ask({""}).front(); answer.front() != Yes) {
            throw BadFilter(causeIn(answer.substr(1)));
        }
        isChecked_ = true;
    }
    live::Confined::Texts questions;
    for (const auto& [partition, record] : rows) {
        questions.push_back(pack(Question{
            record.value, record.key, record.headers, {partition, raw(record.offset), record.timestamp}}));
    }
    std::vector<bool> matches;
    for (const std::string& answer : ask(questions)) {
        matches.push_back(answer.front() == Yes);
        if (firstError_.empty()) {
            firstError_ = answer.substr(1);
        }
    }
    return matches;
}

live::Confined::Texts Expression::ask(const live::Confined::Texts& questions) {
    auto answers = process_.ask(questions);
    if (answers) {
        return std::move(*answers);
    }
    switch (answers.error()) {
    case live::Confined::Failure::TooSlow:
        throw BadFilter(
            fmt::format("The expression was stopped, because it took more than {} s for one record.",
                        timeForEachRecord.count()));
    case live::Confined::Failure::TooLarge:
        throw BadFilter(fmt::format(
            "The expression was stopped, because it needed more than {} MiB of memory.", mostMebibytes));
    case live::Confined::Failure::Crashed:
        throw BadFilter("jq crashed on this expression.");
    case live::Confined::Failure::CannotStart:
        throw BadFilter("No process could be started for the expression.");
    case live::Confined::Failure::Stopped:
        break;
    }
    throw BadFilter("The search was cancelled.");
}

} // namespace vitrine::filter
