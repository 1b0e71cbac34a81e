# Shared by the scripts: where things are, installing packages, and building.
#
#   ONDO_BUILD_DIR   the build folder (default: build)
#   ONDO_JOBS        how many things to do at once (default: one for each processor)
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build_dir=${ONDO_BUILD_DIR:-$root/build}
[[ $build_dir == /* ]] || build_dir=$PWD/$build_dir
build_dir=${build_dir%/}
jobs=${ONDO_JOBS:-$(getconf _NPROCESSORS_ONLN)}

say() { printf '%s\n' "$*" >&2; }

die() {
  say "error: $*"
  exit 1
}

wrong_call() {
  say "usage: $*"
  exit 2
}

has_font() {
  local folder
  while read -r folder _; do
    [[ $folder != '#'* && -f ${folder/#\~/$HOME}/$1 ]] && return
  done <"$root/src/player/show/font_folders.txt"
  return 1
}

is_present() {
  case $1 in
    command) command -v "$2" ;;
    library) pkg-config --exists "$2" ;;
    header) cc -E -x c - <<<"#include <$2>" ;;
    runtime) compgen -G "$(clang -print-runtime-dir)/libclang_rt.$2*" ;;
    font) has_font "$2" ;;
    file) [[ -e $2 ]] ;;
    module) lua5.4 -e "assert(package.searchpath('$2', package.path))" ;;
    *) false ;;
  esac >/dev/null 2>&1
}

# is_any_present KIND 'NAME|NAME...'
is_any_present() {
  local name names
  IFS='|' read -ra names <<<"$2"
  for name in "${names[@]}"; do is_present "$1" "$name" && return; done
  return 1
}

# Prints the packages of these groups of packages.txt that are not there, on one line.
missing_packages() {
  local group package kind names missing=()
  while read -r group package kind names; do
    if [[ " $* " == *" $group "* ]] && ! is_any_present "$kind" "$names"; then missing+=("$package"); fi
  done <"$root/scripts/lib/packages.txt"
  echo "${missing[*]-}"
}

# Makes sure that the packages of these groups are there.
need() {
  local missing as_root=(env)
  missing=$(missing_packages "$@")
  [[ -n $missing ]] || return 0
  is_present command apt-get || die "please install these packages (by their Debian names): $missing"
  if ((EUID != 0)); then
    is_present command sudo || die "please run, as root: apt-get install $missing"
    as_root=(sudo env)
  fi
  say "Installing with apt-get: $missing"
  # One unreachable source must not stop an install that the others can serve.
  "${as_root[@]}" apt-get update -qq >&2 || true
  # shellcheck disable=SC2086 # one word for each package
  "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >&2 ||
    die "could not install: $missing"
  missing=$(missing_packages "$@")
  [[ -z $missing ]] || die "installed, but still not usable: $missing"
}

# configure FOLDER [MESON OPTIONS]: sets a build folder up, unless it already has these options.
configure() {
  local folder=$1 output again=()
  shift
  local wanted="-Dplayer=enabled $*" stamp=$folder/configured-with.txt
  [[ -f $folder/build.ninja && -f $stamp && $(<"$stamp") == "$wanted" ]] && return
  [[ -f $folder/build.ninja ]] && again=(--reconfigure)
  output=$(meson setup "${again[@]}" "$folder" "$root" -Dplayer=enabled "$@" 2>&1) || die "meson failed:"$'\n'"$output"
  echo "$wanted" >"$stamp"
}

# compile FOLDER [TARGETS]: shows progress on a terminal, and otherwise only what the compiler has to say.
compile() {
  local folder=$1
  shift
  if [[ -t 2 ]]; then
    ninja -C "$folder" -j "$jobs" "$@" >&2
  else
    ninja -C "$folder" -j "$jobs" "$@" | sed -E '/^(\[[0-9]+\/[0-9]+\] |ninja: (Entering|no work))/d' >&2
  fi
}

# Builds targets of the optimised build. Test libraries may have been installed since the folder was set up, and Meson
# looks again only if an option changes.
build_optimised() {
  local tests=enabled
  [[ -z $(missing_packages test) ]] || tests=disabled
  configure "$build_dir" "-Dtests=$tests" && compile "$build_dir" "$@"
}
