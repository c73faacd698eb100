#!/bin/sh
# Builds philtre for Windows and tries it under Wine, beside the program for this computer:  scripts/windows.sh
# Any arguments go to `cargo test --test philtre`, which then runs under Wine too.
# It needs Debian's gcc-mingw-w64-x86-64, wine, wine64 and curl. PHILTRE_NATIVE names a program that is built already.
set -eu
cd "$(dirname "$0")/.."
project=$PWD target=x86_64-pc-windows-gnu

rustup target add $target
cargo build --locked --target $target
[ -n "${PHILTRE_NATIVE:-}" ] || cargo build --locked
built=$(realpath "${CARGO_TARGET_DIR:-target}")
native=${PHILTRE_NATIVE:-$built/debug/philtre}
program=$built/$target/debug/philtre.exe

work=$(mktemp -d)
export WINEPREFIX="$work/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
trap 'wineserver --kill || true; rm -rf "$work"' EXIT
wineboot --init >/dev/null 2>&1
wineserver --wait
wineserver --persistent

# Rust asks this library for random bytes, and Wine 8 does not have it.
library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[ -e "$library" ] || x86_64-w64-mingw32-gcc -shared -o "$library" -xc - -ladvapi32 <<'END'
#include <windows.h>
BOOLEAN WINAPI SystemFunction036(void *, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(void *bytes, SIZE_T count) { return SystemFunction036(bytes, count); }
END

fail() {
  echo "FAILED: $1" >&2
  exit 1
}

# Waits up to two minutes for a file to hold some words.
await() {
  for _ in $(seq 120); do
    grep -aqs "$2" "$1" && return
    sleep 1
  done
  fail "$1 does not say '$2': $(cat "$1")"
}

# An evening's commands, with $1 between the parts of each path, and the program as the other arguments.
evening() {
  s=$1
  shift
  "$@" kit --seed 1 --biome crypt
  "$@" shop --seed 1 --system 5e -o "à lire${s}échoppe.png" --dpi 50
  for file in herbs.csv semicolons.csv shown.xlsx shown.ods shown.xls deck.json note.md; do
    "$@" import "mes notes$s$file" -o "à lire$s$file.yaml"
  done
  "$@" cards --from "mes notes${s}herbs.csv" --seed 1 -o "à lire${s}herbes.pdf"
  "$@" zine "l'été${s}fen.md" --seed 1 -o "à lire${s}fen.pdf"
  "$@" init "le marais"
  "$@" build "le marais"
  "$@" build "vieux marais"
  "$@" loot --data "vieux marais${s}packs" --seed 1 -o "à lire${s}butin.pdf"
  "$@" reroll "à lire${s}butin.roll.yaml" --data "vieux marais${s}packs" --only 2 --seed 2
  "$@" party add "à lire${s}butin.roll.yaml" --only 1 --party "à lire${s}sac à dos.yaml"
}

for system in native windows; do
  mkdir -p "$work/$system/Jürgen's game"
  cd "$work/$system/Jürgen's game"
  cp -R "$project/tests/fixtures/import" "mes notes"
  cp -R "$project/tests/fixtures/v1" "vieux marais"
  cp -R "$project/docs/sample-zine" "l'été"
  if [ $system = native ]; then evening / "$native"; else evening "\\" wine "$program"; fi </dev/null
done
# An import's seal names its command as typed, slashes and all.
diff --recursive --ignore-matching-lines='^# seal: .* by import-' "$work/native" "$work/windows" ||
  fail "the two programs wrote different files"
echo "ok: the two programs wrote the same files"

# Gives a message to the server whose address is in a file.
call() {
  address=$(grep -ao 'http://127.0.0.1:[0-9]*/?token=[0-9a-f]*' "$1" | head -1)
  curl --silent --fail --noproxy '*' --header "Authorization: Bearer ${address#*=}" --data "$2" "${address%\?*}call"
}

wine "$program" serve '.\le marais' --port 0 --no-open </dev/null >"$work/address" &
await "$work/address" token
call "$work/address" '{"op": "make", "command": "cards", "values": {"from": "packs/sample.yaml"}, "pages": [0, 1]}' |
  grep -q "Ferryman's Cress" || fail "serve made no cards of the campaign's pack"
call "$work/address" '{"op": "save", "to": "folder", "sheets": [{"command": "loot", "values": {"seed": "7"}}]}' |
  grep -q '"reply"' || fail "serve did not save"
grep -rq --include='*.roll.yaml' 'loot .*--seed 7' "le marais" || fail "serve saved no roll"
echo "ok: serve reads a campaign, and saves in it"

# `script` gives a program a console to itself, as a double click does. In the place of a browser, a file gets the address.
printf '#!/bin/sh\necho "$@" >"%s"\n' "$work/opened" >"$work/browser"
chmod +x "$work/browser"
wine reg add 'HKCU\Software\Wine\WineBrowser' /v Browsers /d "$work/browser" /f >/dev/null
cp "$program" philtre.exe
tail -f --pid=$$ /dev/null | script --quiet --command "wine philtre.exe" /dev/null >/dev/null &
await "$work/opened" token
call "$work/opened" '{"op": "describe"}' | grep -q '"reply"' || fail "a double click opened no page"
timeout 120 script --quiet --command "wine cmd /c philtre.exe" /dev/null | grep -aq Usage || fail "no help in a terminal"
timeout 120 wine philtre.exe </dev/null 2>&1 | grep -q Usage || fail "no help in a script"
echo "ok: a double click opens the page, and a bare command gives the help"

cd "$project"
[ $# = 0 ] || CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine cargo test --locked --target $target --test philtre "$@"
