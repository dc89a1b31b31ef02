# shellcheck shell=bash
# What both kinds of package need. The arguments are BUILD_DIR OUTPUT_DIR.

installer=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$1
mkdir -p "$2"
# shellcheck disable=SC2034 # For the scripts that source this one.
output=$(cd "$2" && pwd) version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
umask 022

owner_of() {
    dpkg-query --search "$1" | sed -n '1s/:.*//p'
}

# licence_notices COMPONENT prints ours, and those of the libraries that are compiled in from their headers.
# The window's also has that of Qt Charts, whose licence extends to the programs that link to it.
licence_notices() {
    cat "$installer/copyright"
    printf '\n== Boost (Asio, Beast) ==\n\n'
    sed -n '/^License: BSL-1.0$/,$p' "/usr/share/doc/$(owner_of /usr/include/boost/version.hpp)/copyright" |
        awk -v RS= '/Permission is hereby granted/ { print; exit }'
    local header
    for header in CLI/CLI.hpp nlohmann/json.hpp; do
        printf '\n== %s ==\n\n' "${header%/*}"
        cat "/usr/share/doc/$(owner_of "/usr/include/$header")/copyright"
    done
    if [[ $1 == window ]]; then
        printf '\n== Qt Charts ==\n\n'
        cat "$installer/qt-charts-notice"
    fi
}
