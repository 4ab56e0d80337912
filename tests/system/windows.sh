#!/usr/bin/env bash
# Builds core/system and its tests for Windows, and runs them. It needs Wine, and MinGW-w64's GCC for C++23.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/../.."
out=$(mktemp -d)
trap 'wineserver --wait; rm -r "$out"' EXIT
export WINEPREFIX=$out/wine WINEDEBUG=-all
gtest=/usr/src/googletest/googletest

compile() { x86_64-w64-mingw32-g++ -std=c++23 -static -Wall -Wextra -Wno-missing-field-initializers "$@"; }
compile tests/system/helpers/write_down.cpp -o "$out/write_down.exe"
compile -shared tests/system/helpers/module.cpp -o "$out/libprobe_module.dll"
compile -I. -I$gtest -isystem $gtest/include -DYEEWAVE_BIN_DIR="\"Z:$out\"" -o "$out/system_tests.exe" \
  core/system/windows.cpp tests/system/system_test.cpp $gtest/src/gtest-all.cc $gtest/src/gtest_main.cc
wine "$out/system_tests.exe"
