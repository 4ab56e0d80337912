#!/usr/bin/env bash
# Builds the tests with a sanitizer and runs them on the cpu and reference devices. Any report fails.
#   tests/robustness/sanitize.sh address [SUITE...]    AddressSanitizer and UBSan; every suite by default
#   tests/robustness/sanitize.sh thread [SUITE...]     ThreadSanitizer; by default `live`, the window's worker
# kernels.sh checks the kernels of the other devices.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/../.."
kind=${1:?say address or thread}
suites=("${@:2}")
build=build-$kind

if [[ $kind == thread ]]; then
  flags=-fsanitize=thread
  ((${#suites[@]} > 0)) || suites=(live)
  # ThreadSanitizer cannot see the barriers of GCC's OpenMP library.
  export OMP_THREAD_LIMIT=1 TSAN_OPTIONS=halt_on_error=1
  # The gallery's long runs start no thread.
  export GTEST_FILTER='-Gallery.*'
else
  flags="-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
  export UBSAN_OPTIONS=print_stacktrace=1
  # Deeper frames are unreliable without frame pointers, and a wrong one could match a suppression.
  export ASAN_OPTIONS=malloc_context_size=2
  export LSAN_OPTIONS="suppressions='$PWD/tests/robustness/leaks.supp':print_suppressions=0"
fi
# The drivers of other devices are not built with the sanitizer, and leak by design.
export OCL_ICD_VENDORS=$PWD/$build/no-drivers

cmake -G Ninja -B "$build" -DCMAKE_BUILD_TYPE=None -DYEEWAVE_CUDA=OFF -DCMAKE_CXX_FLAGS="-O1 -g1 $flags" --log-level=WARNING
mkdir -p "$OCL_ICD_VENDORS"
targets=("${suites[@]/%/_tests}")
cmake --build "$build" --target "${targets[@]:-all}"
ctest --test-dir "$build" --output-on-failure --timeout 7200 -R "^($(IFS='|' && echo "${suites[*]:-.*}"))\$"
