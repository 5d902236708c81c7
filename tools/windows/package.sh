#!/usr/bin/env bash
# Packs the program, the manual, the examples and the licences into FOLDER/hitcalc-windows.zip.
# Usage: package.sh FOLDER, where FOLDER holds program/ and libraries/.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
folder=$1
package=$folder/hitcalc

# A link to one of our pages leads to its file. The others, such as git(1), are plain text.
write_manual() {
	local page
	mkdir "$package/manual"
	for page in "$root"/man/*.[157]; do
		mandoc -Thtml -O man=%N.%S.html -I os=hitcalc "$page" |
			sed -E '/ href="hitcalc/!s/(class="Xr") href="[^"]*"/\1/g' \
				>"$package/manual/${page##*/}.html"
	done
}

# The folder keeps its name, so that the commands of the docs run as they are written.
copy_examples() {
	cp -r "$root/testdata" "$package"
	rm -r "$package"/testdata/{release,measured}
}

rm -rf "$package" "$folder/hitcalc-windows.zip"
mkdir "$package"
x86_64-w64-mingw32-strip -o "$package/hitcalc.exe" "$folder/program/hitcalc.exe"
write_manual
copy_examples
cp -r "$folder/libraries/licences" "$package"
cp "$root/docs/windows.md" "$package/README.txt"
(cd "$folder" && zip -qrX9 hitcalc-windows.zip hitcalc)
echo "dev: wrote ${folder#"$root"/}/hitcalc-windows.zip" >&2
