#!/usr/bin/env bash
# Builds our libraries for Windows from Debian's source packages.
# Usage: libraries.sh FOLDER, which it replaces with include/, lib/ and licences/.
set -euo pipefail

prefix=$1
work=$prefix/work
target=x86_64-w64-mingw32

# From the archive that this machine already uses, through a list of our own. The security
# suite has another label, and is left out because a mirror may lack its sources.
fetch() {
	local private=(-qq -o "Dir::Etc::SourceList=$work/apt/sources.list"
		-o "Dir::Etc::SourceParts=$work/apt/none" -o "Dir::State::Lists=$work/apt/lists"
		-o "Dir::Cache=$work/apt")
	mkdir -p "$work/apt/lists/partial" "$work/apt/none"
	# shellcheck disable=SC2016 # apt fills in these fields.
	apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' |
		sort -u >"$work/apt/sources.list"
	if [[ ! -s $work/apt/sources.list ]]; then
		echo "apt knows no Debian archive; on Debian, run apt-get update first" >&2
		return 1
	fi
	apt-get "${private[@]}" update
	apt-get "${private[@]}" source "$@"
}

# with_cmake FOLDER [OPTION...]
with_cmake() {
	cmake -S "$1" -B "$1/windows" -G Ninja -DCMAKE_SYSTEM_NAME=Windows \
		-DCMAKE_C_COMPILER="$target-gcc-posix" -DCMAKE_BUILD_TYPE=Release \
		-DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF "${@:2}"
	ninja -C "$1/windows" install
}

# as_archive NAME ARGUMENT...: for a library with nothing to configure. Paths must be whole.
as_archive() (
	mkdir "$work/objects-$1"
	cd "$work/objects-$1"
	"$target-gcc-posix" -c -O2 -DNDEBUG -I"$prefix/include" "${@:2}"
	"$target-ar" rcs "$prefix/lib/lib$1.a" ./*.o
)

# describe NAME LIBS [CFLAGS], for pkg-config.
describe() {
	cat >"$prefix/lib/pkgconfig/$1.pc" <<-EOF
		Name: $1
		Description: $1 for Windows
		Version: 0
		Libs: "-L$prefix/lib" $2
		Cflags: ${3:-}
	EOF
}

# keep_licence NAME FILE...
keep_licence() {
	cat "${@:2}" >"$prefix/licences/$1.txt"
}

build_csv() {
	cp "$1/csv.h" "$prefix/include"
	as_archive csv "$1/libcsv.c"
	keep_licence libcsv "$1/debian/copyright" "$1/COPYING.LESSER"
}

build_jansson() {
	with_cmake "$1" -DJANSSON_BUILD_DOCS=OFF -DJANSSON_EXAMPLES=OFF -DJANSSON_WITHOUT_TESTS=ON
	keep_licence jansson "$1/LICENSE"
}

build_pcre2() {
	with_cmake "$1" -DPCRE2_BUILD_PCRE2GREP=OFF -DPCRE2_BUILD_TESTS=OFF
	keep_licence pcre2 "$1/LICENCE"
}

# Debian's patches need XML_DTD to be 1, and CMake's own switch defines it as nothing.
build_expat() {
	with_cmake "$1/expat" -DEXPAT_BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}=OFF \
		-DEXPAT_DTD=OFF -DCMAKE_C_FLAGS=-DXML_DTD=1
	keep_licence expat "$1/expat/COPYING"
}

build_zlib() {
	local minizip=$1/contrib/minizip
	mkdir "$prefix/include/minizip"
	cp "$1"/{zlib,zconf}.h "$prefix/include"
	cp "$minizip"/{ioapi,unzip,zip}.h "$prefix/include/minizip"
	as_archive z "$1"/{adler32,crc32,deflate,inffast,inflate,inftrees,trees,zutil}.c
	as_archive minizip "$minizip"/{ioapi,unzip,zip}.c
	describe zlib -lz
	describe minizip '-lminizip -lz' "'-I$prefix/include/minizip'"
	keep_licence zlib-and-minizip "$1/LICENSE" "$minizip/MiniZip64_info.txt"
}

# MD5 serves only to find equal pictures, and we insert none.
build_xlsxwriter() {
	cp -r "$1"/include/xlsxwriter{,.h} "$prefix/include"
	as_archive xlsxwriter -DUSE_SYSTEM_MINIZIP -DUSE_NO_MD5 -D__USE_MINGW_ANSI_STDIO \
		"$1"/src/*.c "$1/third_party/tmpfileplus/tmpfileplus.c"
	describe xlsxwriter '-lxlsxwriter -lminizip -lz'
	keep_licence libxlsxwriter "$1/License.txt"
}

# We use only its headers, and those are the same for every system.
copy_toml() {
	cp -r /usr/include/toml++ "$prefix/include"
	describe tomlplusplus ''
	keep_licence tomlplusplus /usr/share/doc/libtomlplusplus-dev/copyright
}

rm -rf "$prefix"
mkdir -p "$work" "$prefix"/{include,lib/pkgconfig,licences}
cd "$work"
fetch libcsv jansson pcre2 expat zlib libxlsxwriter
build_csv "$work"/libcsv-*/
build_jansson "$work"/jansson-*/
build_pcre2 "$work"/pcre2-*/
build_expat "$work"/expat-*/
build_zlib "$work"/zlib-*/
build_xlsxwriter "$work"/libxlsxwriter-*/
copy_toml
keep_licence mingw-w64-runtime /usr/share/doc/mingw-w64-common/copyright
keep_licence gcc-runtime /usr/share/doc/gcc-mingw-w64-base/copyright /usr/share/common-licenses/GPL-3
# Each source package and its version.
printf '%s\n' ./*.dsc | sed 's|^\./||; s|\.dsc$||; s|_| |' >"$prefix/licences/debian-sources.txt"
