#!/usr/bin/env bash
# Fuzzes the quantity, --set and scene parsers with libFuzzer, under AddressSanitizer and UBSan.
#   tests/robustness/fuzz.sh [SECONDS [PARSER...]]      60 seconds each of quantity, setting and scene
# It needs clang-22 and libclang-rt-22-dev. The inputs that it has kept, and any that fail, stay in build-fuzz/.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/../.."
seconds=${1:-60}
parsers=("${@:2}")
((${#parsers[@]} > 0)) || parsers=(quantity setting scene)
build="build-fuzz"

CXX=clang++-22 cmake -G Ninja -B $build -S tests/robustness/fuzz --log-level=WARNING
cmake --build $build

mkdir -p $build/{quantity,setting,scene}
seed() {
  local n=0 text
  for text in "${@:2}"; do
    n=$((n + 1))
    printf %s "$text" >"$build/$1/seed$n"
  done
}
seed quantity "1.55 µm" "2.4GHz" "5 mS/m" "−30°" "+1e-3 ns" ".5 cm"
seed setting run.steps=500 shapes.rod.radius=210nm sources.tx.position.x=40mm "domain.size=[2m, 1m]" domain.cell= \
  shapes.0.type=ellipse materials.gold.drude.0.damping=5THz "shapes.rod.repeat={count=2,step=[1,0]}" \
  "monitors.1.frequencies={from=1THz,to=2THz,count=3}" 'monitors.rx.name="a b"' domain.boundary.left=pec \
  "sources.tx.waveform={type=sine,wavelength=1um}" "shapes.wedge.points.1=[1,2]" shapes.6.file=a.png
cp resources/scenes/*.toml tests/scene/every-key.toml $build/scene/
grep -ohE '[a-z_]{2,}' tests/scene/every-key.toml | sort -u | sed 's/.*/"&"/' >$build/words

for parser in "${parsers[@]}"; do
  YEEWAVE_PARSER=$parser $build/parsers "$build/$parser" -dict=$build/words -max_total_time="$seconds" -timeout=5 \
    -artifact_prefix="$build/$parser-" -verbosity=0 -print_final_stats=1
done
