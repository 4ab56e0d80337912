#!/usr/bin/env bash
# Checks the GPU walker's every access to memory, with the tests in build/. Any report fails.
#   tests/robustness/kernels.sh oclgrind     needs no GPU
#   tests/robustness/kernels.sh cuda         needs compute-sanitizer and an NVIDIA GPU
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/../.."
log=$(mktemp)
trap 'rm "$log"' EXIT

case ${1:?say oclgrind or cuda} in
  oclgrind)
    oclgrind --check-api --data-races --local-mem-size 65536 --log "$log" \
      build/bin/backends_tests --gtest_filter='*TheFirstSteps*gpu_walker'
    cat "$log"
    [[ ! -s $log ]]
    ;;
  cuda)
    check() {
      compute-sanitizer --error-exitcode 1 --tool "$1" build/bin/backends_tests --gtest_filter="$2"
    }
    check memcheck '*TheFirstSteps*cuda0:*EveryPair*cuda0:*LargeScenes*cuda0'
    for tool in racecheck synccheck initcheck; do check $tool '*TheFirstSteps*cuda0'; done
    ;;
  *) exit 2 ;;
esac
