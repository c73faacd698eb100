#!/bin/sh
# Packs a built program for release, in dist/:  scripts/archive.sh PROGRAM TARGET VERSION
set -eu
cd "$(dirname "$0")/.."
program=$1 target=$2 name="philtre-$3-$2"

mkdir -p dist
mkdir "dist/$name"
cp -R "$program" README.md LICENSE-* docs "dist/$name"
node scripts/licences.mjs "$target" >"dist/$name/licences.txt"
cp "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" "dist/$name/licences-rust.html"
cd dist
case $target in
*-apple-*)
  # The Finder starts a program through a shell, where it cannot tell a double click.
  cat >"$name/Open the page.command" <<'END'
#!/bin/sh
cd "$(dirname "$0")" && exec ./philtre serve
END
  chmod +x "$name/Open the page.command"
  ;;
esac
case $target in
*-windows-*) 7z a "$name.zip" "$name" ;;
*) tar -czf "$name.tar.gz" "$name" ;;
esac
rm -r "$name"
