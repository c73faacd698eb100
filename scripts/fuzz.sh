#!/bin/bash
# Feeds each reader broken input for so many seconds of processor time:  scripts/fuzz.sh [SECONDS] [TEST...]
# PHILTRE_TESTS names the library's test program, if that is built already.
set -euo pipefail
cd "$(dirname "$0")/.."
seconds=${1:-180}
filters=("${@:2}")
[ $# -gt 1 ] || filters=(fuzz a_damaged_file_is_refused every_line_stays_where_it_was any_messages_are_refused)
tests=${PHILTRE_TESTS:-$(cargo test --locked --lib --no-run --color never 2>&1 | sed -n 's/.*Executable .*(\(.*\))/\1/p')}
log=$(mktemp)
trap 'rm "$log"' EXIT

TIMEFORMAT='%3U %3S' LC_NUMERIC=C status=0
for name in $("$tests" --list "${filters[@]}" | sed -n 's/: test$//p'); do
  cases=0 spent=0 round=8
  while ((spent < seconds * 1000)); do
    export PROPTEST_CASES=$round PROPTEST_RNG_SEED=$RANDOM$RANDOM
    if ! times=$({ time "$tests" --exact "$name" >"$log" 2>&1; } 2>&1); then
      tail -40 "$log"
      echo "FAILED: PROPTEST_CASES=$round PROPTEST_RNG_SEED=$PROPTEST_RNG_SEED cargo test --lib $name"
      status=1
      break
    fi
    read -r user system <<<"${times//./}"
    took=$((10#$user + 10#$system + 1))
    cases=$((cases + round)) spent=$((spent + took))
    # As many as fit in the time that is left, but no more than eight times the last.
    round=$((round * (seconds * 1000 - spent < 8 * took ? seconds * 1000 - spent : 8 * took) / took + 1))
  done
  echo "$name: $cases cases in $((spent / 1000)) s"
done
exit $status
