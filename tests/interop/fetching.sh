# shellcheck shell=bash
# Fetches other people's programs into $work, once for each list of versions.

interop=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
work=$(cd "$interop/../.." && pwd)/build/interop
mkdir -p "$work"

# fetch LIST COMMAND... runs the command unless it has already succeeded for this list of versions.
fetch() {
    local stamp=$work/fetched-${1##*/}
    if ! cmp -s "$interop/$1" "$stamp"; then
        echo "Fetching what $1 names into $work" >&2
        "${@:2}" >&2
        cp "$interop/$1" "$stamp"
    fi
}

fetch_jars() {
    rm -rf "$work/libs" "$work/java3"
    mvn --batch-mode --quiet --file "$interop/pom.xml" dependency:copy-dependencies dependency:copy \
        -DoutputDirectory="$work/libs" -Dwork="$work"
}
