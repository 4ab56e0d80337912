#!/usr/bin/env bash
# Builds a clone of the last commit, installs it into a folder and as a Debian package, deletes the clone, and
# runs each installation's programs on every device. Arguments go to CMake. It needs root or sudo.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/../../scripts/common.sh"

step() { echo "== $1 (at ${SECONDS} s)"; }
fail() { echo "FAILED: $1" >&2 && exit 1; }
apt_get() { as_root env DEBIAN_FRONTEND=noninteractive apt-get -y -qq "$@" >/dev/null; }
is_installed() { dpkg-query -s yeewave &>/dev/null; }

# Fails unless the result file was stepped on the device, and its probe has seen the pulse.
expect_results() {
  /usr/bin/python3 - "$@" <<'PYTHON'
import sys, h5py
with h5py.File(sys.argv[1]) as file:
    assert file.attrs["device"] == sys.argv[2], file.attrs["device"]
    assert abs(file["monitors/rx/Ez"][:]).max() > 0
PYTHON
}

check_installation() {
  local prefix=$1 file device module devices
  local scene=$prefix/share/yeewave/scenes/buried-pipe.toml yeewave=$prefix/bin/yeewave
  cd "$(mktemp -d -p "$scratch")"
  desktop-file-validate "$prefix/share/applications/yeewave-gui.desktop"
  [[ -s $prefix/share/icons/hicolor/scalable/apps/yeewave.svg ]] || fail "there is no icon"
  for file in "$prefix"/share/yeewave/scenes/*.toml; do "$yeewave" check "$file" >/dev/null; done
  # A module that is not found would only make its devices seem absent.
  devices=$("$yeewave" devices --json | jq -r '.[] | select(.available) | .id')
  [[ $devices == "$built_devices" ]] || fail "the devices are $devices, and the build had $built_devices"
  for module in "${built_modules[@]}"; do
    [[ -s $prefix/lib/yeewave/$module ]] || fail "$module is missing"
  done

  cp -r "$scratch/example" example
  cmake -S example -B example/build -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
  cmake --build example/build >/dev/null
  for device in $devices; do
    echo "$device"
    "$yeewave" run "$scene" --device "$device" --output run.h5 --image run.png >/dev/null
    expect_results run.h5 "$device"
    # Light takes 1 ns to the probe, and the pulse peaks at 1.4 ns.
    [[ $(example/build/probe "$device") == "2."[34]" ns" ]] || fail "the example is wrong on $device"
    rm -f window.h5
    xvfb-run -a "$root/tests/package/window.sh" "$PWD/window.h5" "$prefix/bin/yeewave-gui" "$scene" --device "$device"
    expect_results window.h5 "$device"
  done
  if [[ ${built_modules[*]} == *mpi* ]]; then
    mpirun --allow-run-as-root --oversubscribe --mca oob_tcp_if_include lo -n 2 \
      "$yeewave" sweep "$scene" --vary shapes.pipe.radius=5mm,9mm --json | jq -e '.ranks == 2 and .done == 2' >/dev/null
  fi
}

! is_installed || fail "the package yeewave is installed, and this check would replace and remove it"
install_packages "${build_packages[@]}" git jq dpkg-dev file desktop-file-utils xvfb xauth xdotool python3-h5py
scratch=$(mktemp -d)
trap 'cd /; rm -rf "$scratch"; ! is_installed || apt_get purge yeewave' EXIT

step "Building a clone"
clone=$scratch/clone
git clone --quiet "file://$root" "$clone"
(cd "$clone" && cmake --preset release -DYEEWAVE_TESTS=OFF -DCMAKE_INSTALL_LIBDIR=lib "$@" >/dev/null)
cmake --build "$clone/build" --parallel "$(nproc)" | tail -1
built_devices=$("$clone/build/bin/yeewave" devices --json | jq -r '.[] | select(.available) | .id')
mapfile -t built_modules < <(find "$clone/build/bin" -name '*.so' -printf '%f\n')
cmake --install "$clone/build" --prefix "$scratch/installed" >/dev/null
cpack --config "$clone/build/CPackConfig.cmake" -B "$scratch/package" >/dev/null
rm -rf "$clone"

step "The installation in a folder, moved"
mv "$scratch/installed" "$scratch/moved here"
cp -r "$scratch/moved here/share/doc/yeewave/examples/probe" "$scratch/example"
[[ -s "$scratch/moved here/share/man/man1/yeewave.1" ]] || fail "there is no manual page"
check_installation "$scratch/moved here"

step "The Debian package"
package=$(echo "$scratch"/package/yeewave_*.deb)
dpkg-deb --field "$package" Depends | tee "$scratch/depends"
grep -q libqt6widgets "$scratch/depends" || fail "the package does not depend on what it links"
! grep -qE 'openmpi|nvidia|cuda' "$scratch/depends" || fail "the package depends on what is optional"
apt_get install --no-install-recommends "$package"
dpkg-query -L yeewave | grep '/man1/yeewave\.1' >/dev/null || fail "there is no manual page"
check_installation /usr

step "Passed"
