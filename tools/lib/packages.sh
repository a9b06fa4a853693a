# shellcheck shell=sh
# Finds what is missing and, on Debian and Ubuntu, installs it. Sourced by the scripts beside this folder.
# Everything here talks on stderr: stdout is the game's.

PLAY_PACKAGES="gcc libc6-dev meson ninja-build pkg-config python3 libchipmunk-dev libsdl2-dev libsdl2-ttf-dev
    libvorbis-dev libstb-dev libjansson-dev libutf8proc-dev libzip-dev libfontconfig-dev fonts-league-spartan"
TEST_PACKAGES="$PLAY_PACKAGES libcmocka-dev binutils xvfb xauth xdotool sox tiled locales desktop-file-utils appstream
    mandoc x11-utils x11-xkb-utils fonts-wqy-microhei"
# mypy checks the asset builders against the types of numpy and Pillow.
LINT_PACKAGES="$TEST_PACKAGES git clang-format clang-tidy shellcheck black flake8 mypy eslint
    python3-numpy python3-pil python3-typeshed"
CROSS_PACKAGES="meson ninja-build pkg-config python3 gcc libstb-dev fonts-league-spartan xz-utils"
WEB_PACKAGES="$CROSS_PACKAGES emscripten esbuild"
WINDOWS_PACKAGES="$CROSS_PACKAGES gcc-mingw-w64-x86-64-posix"
BROWSER_PACKAGES="chromium firefox-esr webkit2gtk-driver pulseaudio"
FUZZ_PACKAGES="clang libclang-rt-dev"
WINE_PACKAGES="wine wine64 fonts-dejavu-core"
export PLAY_PACKAGES TEST_PACKAGES LINT_PACKAGES WEB_PACKAGES WINDOWS_PACKAGES BROWSER_PACKAGES WINE_PACKAGES FUZZ_PACKAGES

say() {
    printf '%s: %s\n' "$0" "$*" >&2
}

has_command() {
    command -v "$1" >/dev/null 2>&1
}

has_header() {
    echo "#include <$1>" | "${CC:-cc}" -E - >/dev/null 2>&1
}

has_apt() {
    has_command apt-get && has_command dpkg-query
}

# Whether what a Debian package provides is here, however it came.
has_package() {
    case $1 in
    gcc) has_command "${CC:-cc}" ;;
    libc6-dev) has_header stdio.h ;;
    ninja-build) has_command ninja ;;
    binutils) has_command nm ;;
    xvfb) has_command Xvfb ;;
    xz-utils) has_command xz ;;
    emscripten) has_command emcc ;;
    gcc-mingw-*) has_command x86_64-w64-mingw32-gcc ;;
    wine64) has_command wine64 || [ -x /usr/lib/wine/wine64 ] ;;
    nodejs) has_command node ;;
    webkit2gtk-driver) has_command WebKitWebDriver ;;
    appstream) has_command appstreamcli ;;
    desktop-file-utils) has_command desktop-file-validate ;;
    dpkg-dev) has_command dpkg-shlibdeps ;;
    locales) [ -d /usr/share/i18n/locales ] ;;
    libchipmunk-dev) has_header chipmunk/chipmunk.h ;;
    libsdl2-dev) pkg-config --exists sdl2 ;;
    libsdl2-ttf-dev) pkg-config --exists SDL2_ttf ;;
    libvorbis-dev) pkg-config --exists vorbisfile ogg ;;
    libstb-dev) pkg-config --exists stb ;;
    libjansson-dev) pkg-config --exists jansson ;;
    libutf8proc-dev) pkg-config --exists libutf8proc ;;
    libzip-dev) pkg-config --exists libzip ;;
    libfontconfig-dev) pkg-config --exists fontconfig ;;
    libcmocka-dev) pkg-config --exists cmocka ;;
    lib* | fonts-* | python3-*) [ "$(dpkg-query -W -f '${db:Status-Status}' "$1")" = installed ] ;;
    *) has_command "$1" ;;
    esac 2>/dev/null
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

apt_get() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300 -o Acquire::Retries=3 "$@" >&2
}

# shellcheck disable=SC2086 # the list is of words
install_packages() {
    if [ "$(id -u)" != 0 ] && ! has_command sudo; then
        say "there is no sudo here. As root, run: apt-get install$1"
        return 1
    fi
    say "installing$1"
    apt_get update || say "some package lists could not be updated; trying with those that could"
    apt_get install -y --no-install-recommends $1
}

# need "PACKAGE ..."
need() {
    missing=
    for package in $1; do
        has_package "$package" || missing="$missing $package"
    done
    if [ -z "$missing" ]; then
        return 0
    elif has_apt; then
        install_packages "$missing"
    else
        say "not found, by their Debian names:$missing"
        say "install your system's packages for them; meson can stand in for the font, Chipmunk, stb, Jansson, utf8proc and cmocka"
        has_command meson
    fi
}

# configure SOURCE BUILD [OPTION ...]
configure() {
    source_folder=$1 build_folder=$2
    shift 2
    if [ ! -f "$build_folder/build.ninja" ]; then
        meson setup "$@" "$build_folder" "$source_folder" >&2
    elif [ $# -gt 0 ]; then
        meson configure "$@" "$build_folder" >&2
    fi
}
