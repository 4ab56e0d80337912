# shellcheck shell=bash
# What the project's shell scripts share. All of it writes to standard error.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
build=$root/build

# shellcheck disable=SC2034 # the scripts that source this use it
build_packages=(
  g++ cmake ninja-build pkg-config
  libeigen3-dev libtomlplusplus-dev libcli11-dev libfmt-dev nlohmann-json3-dev libhdf5-dev libstb-dev zlib1g-dev
  libcairo2-dev opencl-clhpp-headers ocl-icd-opencl-dev pocl-opencl-icd libopenmpi-dev openmpi-bin
  qt6-base-dev libqt6opengl6-dev qt6-svg-dev qt6-qpa-plugins libqcustomplot-dev
  libgl1-mesa-dri fonts-dejavu-core
  libgtest-dev libgmock-dev
)

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the named Debian packages that no installed package is or provides.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here, so nothing was installed. The build needs the likes of: $*" >&2
    return
  fi
  local present package missing=()
  present=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | sed -n 's/^installed //p' | tr ' ,' '\n')
  for package in "$@"; do
    grep -qxF "$package" <<<"$present" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing ${missing[*]}" >&2
  # One unreachable source must not stop the packages that the others hold.
  as_root apt-get update -qq >&2 </dev/null || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Sets up build/ the first time, and again whenever CMake options are given.
configure() {
  if [[ ! -f $build/CMakeCache.txt ]]; then
    cmake -S "$root" --preset release "$@" >&2
  elif (($# > 0)) || [[ ! -f $build/build.ninja && ! -f $build/Makefile ]]; then
    cmake -S "$root" -B "$build" "$@" >&2
  fi
}

# Builds the named targets.
build_targets() {
  cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$@" >&2
}
