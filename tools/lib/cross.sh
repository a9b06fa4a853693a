# shellcheck shell=sh
# Builds for a system other than this one, which tools/libraries/SYSTEM.ini describes. Needs packages.sh and sources.sh.

# build_libraries SOURCE SYSTEM COMPILER: they never change, so they are built once, outside the tree, in $libraries.
build_libraries() {
    recipes=$1/tools/libraries system=$2
    libraries=$(dirname "$SOURCES")/$system-$("$3" -dumpversion | cat - "$recipes/$system.ini" "$recipes/meson.build" \
        "$recipes"/*.[ch] | cksum | cut -d ' ' -f 1)
    found=$libraries/build/meson-uninstalled
    set -- libsdl2 libsdl2-ttf freetype libogg libvorbis libzip
    fetch_sources "$@"
    if [ ! -f "$libraries/build/build.ninja" ]; then
        for name; do
            mkdir -p "$libraries/$name"
            tar -xf "$(tarball "$name")" -C "$libraries/$name" --strip-components 1
        done
        cp "$recipes"/* "$libraries"
        mv "$libraries/ogg_types.h" "$libraries/libogg/include/ogg/config_types.h"
        mv "$libraries/zipconf.h" "$libraries/zip_errors.c" "$libraries/libzip/lib"
        mv "$libraries/zip_config.h" "$libraries/libzip/lib/config.h"
        [ "$system" != windows ] || mv "$libraries/sdl_windows.h" "$libraries/libsdl2/include/SDL_config.h"
        configure "$libraries" "$libraries/build" --cross-file "$libraries/$system.ini"
    fi
    ninja -C "$libraries/build" >&2
    # stb is headers alone, so the system's will do.
    mkdir -p "$libraries/stb"
    cp -p "$(pkg-config --variable=includedir stb | sed 's,/stb$,,')"/stb/stb_image*.h "$libraries/stb"
    printf 'Name: stb\nDescription: stb\nVersion: 0\nCflags: -I%s\n' "$libraries/stb" >"$found/stb.pc"
}

# configure_cross SOURCE BUILD "WRAP ..." [OPTION ...], after build_libraries.
configure_cross() {
    tree=$1 folder=$2 wrapped=$(echo "$3" | tr ' ' ,)
    # shellcheck disable=SC2086 # the list is of words
    stock_wraps "$tree" $3
    shift 3
    # A folder that was set up for other libraries would keep them.
    options=$folder/meson-private/cmd_line.txt
    if ! grep -qsF -- "$found" "$options" || ! grep -q -- "= $wrapped\$" "$options"; then
        rm -rf "$folder"
    fi
    [ -f "$folder/build.ninja" ] || configure "$tree" "$folder" --cross-file "$libraries/$system.ini" \
        "-Dpkg_config_path=$found" "-Dforce_fallback_for=$wrapped" "$@"
}
