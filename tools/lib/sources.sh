# shellcheck shell=sh
# Upstream source tarballs, by way of the distribution's source packages. Needs apt, but neither root nor deb-src lines.

SOURCES=${XDG_CACHE_HOME:-$HOME/.cache}/scurry/sources

# apt with a list of its own: a deb-src line for each of the distribution's archives that this machine uses.
source_apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$SOURCES/apt/list" -o "Dir::Etc::SourceParts=$SOURCES/apt/parts" \
        -o "Dir::State::Lists=$SOURCES/apt/lists" -o "Dir::Cache=$SOURCES/apt/cache" -o Acquire::Retries=3 \
        -o "APT::Sandbox::User=$(id -un)" "$@" >&2
}

# shellcheck disable=SC2016 # the fields are apt's
source_lines() {
    for origin in Debian Ubuntu; do
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' "Origin: $origin"
    done | sort -u
}

# Prints the path of a source package's tarball, and fails if it has not been fetched.
tarball() {
    set -- "$SOURCES/$1"_*.orig.tar.?z
    [ -f "$1" ] && echo "$1"
}

# fetch_sources PACKAGE ...
fetch_sources() {
    wanted=
    for package; do
        tarball "$package" >/dev/null || wanted="$wanted $package"
    done
    [ -n "$wanted" ] || return 0
    if ! has_apt; then
        say "with no apt here, put the release tarballs of$wanted in $SOURCES, each as NAME_VERSION.orig.tar.gz"
        return 1
    fi
    say "fetching the sources of$wanted"
    mkdir -p "$SOURCES/apt/parts" "$SOURCES/apt/lists/partial" "$SOURCES/apt/cache" "$SOURCES/partial"
    [ -n "$(source_lines)" ] || apt_get update || true
    source_lines >"$SOURCES/apt/list"
    source_apt update || say "some source lists could not be updated; trying with those that could"
    # shellcheck disable=SC2086 # the list is of words
    (cd "$SOURCES/partial" && source_apt source --download-only $wanted && mv ./*.orig.tar.?z ..)
}

# stock_wraps SOURCE NAME ...: lets those wraps build offline, wherever the distribution has the very same tarball.
stock_wraps() {
    wraps=$1/subprojects
    shift
    fetch_sources "$@" || return 1
    mkdir -p "$wraps/packagecache"
    for name; do
        if grep -q "^source_hash = $(sha256sum <"$(tarball "$name")" | cut -d ' ' -f 1)" "$wraps/$name.wrap"; then
            cp "$(tarball "$name")" "$wraps/packagecache/$(sed -n 's/^source_filename = //p' "$wraps/$name.wrap")"
        fi
    done
}
