#!/bin/sh
# Installs the system packages that are missing for some purposes, or names them where it cannot.
# Usage: install-packages.sh build|test|screenshots|exports|duckdb|package|lint ...
set -eu

packages_for() {
	case $1 in
	build) echo gcc libc6-dev pkg-config libgl-dev libegl-dev libx11-dev libxcursor-dev libxrandr-dev libxinerama-dev libxi-dev libxxf86vm-dev libwayland-dev libxkbcommon-dev libgl1-mesa-dri ;;
	test) echo xvfb xdotool openbox xclip ;;
	screenshots) echo imagemagick xauth ;;
	exports)
		echo sqlite3 postgresql python3 chromium libreoffice-calc libreoffice-writer poppler-utils
		echo r-base-core r-cran-mass r-cran-nnet r-cran-glmnet r-cran-readxl r-cran-survey r-cran-haven
		;;
	duckdb) echo duckdb ;;
	package) echo gcc-mingw-w64-x86-64 dpkg-dev ;;
	lint) echo shellcheck mypy flake8 r-cran-lintr "$(command -v npm >/dev/null || echo npm)" ;;
	*) echo "Unknown purpose: $1" >&2 && exit 2 ;;
	esac
}

wanted=""
for purpose; do
	wanted="$wanted $(packages_for "$purpose")"
done

if [ "$(uname)" != Linux ]; then
	command -v cc >/dev/null || command -v gcc >/dev/null ||
		{ echo "A C compiler is needed: Xcode's command line tools on macOS, or MSYS2's gcc on Windows." >&2 && exit 1; }
	exit 0
fi
if ! command -v apt-get >/dev/null; then
	pkg-config --exists gl egl x11 xcursor xrandr xinerama xi xxf86vm wayland-client xkbcommon 2>/dev/null && exit 0
	echo "Please install your system's equivalents of these Debian packages:$wanted" >&2
	exit 1
fi

missing=""
for package in $wanted; do
	dpkg-query --show --showformat '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

as_root=""
if [ "$(id -u)" != 0 ]; then
	command -v sudo >/dev/null || { echo "Please have these packages installed:$missing" >&2 && exit 1; }
	as_root=sudo
fi
echo "Installing missing system packages:$missing"
$as_root apt-get update -qq
# shellcheck disable=SC2086 # one word for each package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
