#include "core/observe/clients/programs.h"

#include "core/base/text.h"

#include <span>

namespace vitrine::clients {
namespace {

using Arguments = std::span<const std::string>;

bool isAmong(std::string_view word, std::string_view words) {
    const auto list = split(words, " ");
    return std::ranges::find(list, word) != list.end();
}

std::string_view withoutDirectory(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

/// Empty unless it looks like the name of a file or a class, and not like code or a setting.
std::string asName(std::string_view argument) {
    constexpr size_t maxBytes = 120;
    const std::string_view name = withoutDirectory(argument);
    const auto isPlain = [](unsigned char each) {
        return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z') || (each >= '0' && each <= '9') ||
               each >= 0x80 || std::string_view("._-+$ ").contains(static_cast<char>(each));
    };
    const bool isName = name.size() <= maxBytes && !name.starts_with('-') && !argument.contains("://") &&
                        std::ranges::all_of(name, isPlain);
    return isName ? std::string(name) : "";
}

std::string scriptOfPython(Arguments arguments) {
    for (size_t at = 0; at < arguments.size(); ++at) {
        const std::string& argument = arguments[at];
        if (!argument.starts_with('-')) {
            return asName(argument);
        }
        // Options without a value may run together, also with one that has a value, as in `-um billing`.
        const size_t last = argument.find_first_not_of("bBdEhiIOPqRsSuvVx", 1);
        if (last == std::string::npos && argument != "-") {
            continue;
        }
        if (last == std::string::npos || !std::string_view("mWX").contains(argument[last])) {
            return {};
        }
        std::string value = argument.substr(last + 1);
        if (value.empty() && ++at < arguments.size()) {
            value = arguments[at];
        }
        if (argument[last] == 'm') {
            return asName(value).empty() ? "" : "-m " + asName(value);
        }
    }
    return {};
}

std::string mainOfJava(Arguments arguments) {
    constexpr std::string_view withValue =
        "-cp -classpath --class-path -p --module-path --upgrade-module-path --add-modules --limit-modules "
        "--add-opens --add-exports --add-reads --patch-module --enable-native-access --source";
    for (size_t at = 0; at < arguments.size(); ++at) {
        const std::string& argument = arguments[at];
        if (argument.starts_with("--module=")) {
            return asName(argument.substr(argument.find('=') + 1));
        }
        // What follows a file of arguments may be the program's own, if that file names the main class.
        if (!argument.starts_with('-')) {
            return argument.starts_with('@') ? "" : asName(argument);
        }
        if (isAmong(argument, withValue)) {
            ++at;
        } else if (argument.starts_with("--") && !argument.contains('=') &&
                   !isAmong(argument, "--module --enable-preview --show-version")) {
            return {};
        }
    }
    return {};
}

/// For interpreters with too many options to know. After any option, a script must look like one.
std::string scriptOfOthers(Arguments arguments) {
    constexpr std::string_view endings = "js mjs cjs ts mts cts rb php pl dll";
    bool followsOption = false;
    for (size_t at = 0; at < arguments.size(); ++at) {
        const std::string& argument = arguments[at];
        if (isAmong(argument, "--require --import --loader --experimental-loader --env-file --title")) {
            ++at;
        } else if (argument.starts_with("--") && !argument.starts_with("--eval") &&
                   !argument.starts_with("--print")) {
            followsOption = true;
        } else if (argument.starts_with('-')) {
            // Such as `-e`, which has the code.
            return {};
        } else if (!isAmong(argument, "run exec")) {
            const bool isScript =
                argument.contains('.') && isAmong(argument.substr(argument.rfind('.') + 1), endings);
            return isScript || !followsOption ? asName(argument) : "";
        }
    }
    return {};
}

} // namespace

cluster::ClientProcess::Kind kindOfProgram(std::string_view program) {
    using enum cluster::ClientProcess::Kind;
    // Without what may follow, as in `pasta.avx2`, `sshd-session` and `slirp4netns`.
    constexpr std::string_view proxies =
        "docker dockerd containerd podman conmon rootlessport rootlesskit slirp pasta passt vpnkit qemu "
        "VBoxHeadless VirtualBoxVM limactl runsc init systemd ssh sshd dropbear socat nc ncat netcat rinetd "
        "redir stunnel kubectl oc kubefwd telepresence nginx envoy traefik caddy tailscaled cloudflared "
        "ngrok frpc";
    if (isAmong(program, "vitrine vitrinectl vitrine-node")) {
        return BuiltIn;
    }
    const bool isProxy = program.contains("proxy") || program == "k9s" ||
                         program.starts_with("com.docker.") ||
                         isAmong(program.substr(0, program.find_first_of(".-0123456789")), proxies);
    return isProxy ? Proxy : Users;
}

std::string commandOf(std::string_view program, const std::vector<std::string>& arguments) {
    // As it was called, such as `python` for `python3.11`. A program may have overwritten its arguments with
    // any title, and then they say nothing.
    const std::string_view called = arguments.empty() ? "" : withoutDirectory(arguments.front());
    const std::string_view family = program.substr(0, program.find_first_of("0123456789"));
    if (called.empty() || !called.starts_with(family) ||
        !(program.starts_with(called) || called == "nodejs")) {
        return std::string(program);
    }
    const Arguments rest = Arguments(arguments).subspan(1);
    const std::string script = isAmong(family, "python pypy") ? scriptOfPython(rest)
                               : family == "java"             ? mainOfJava(rest)
                               : isAmong(family, "node nodejs bun deno ruby php perl dotnet")
                                   ? scriptOfOthers(rest)
                                   : "";
    return std::string(called) + (script.empty() ? "" : " " + script);
}

} // namespace vitrine::clients
