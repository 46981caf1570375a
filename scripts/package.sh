#!/bin/sh
# Builds this system's packages into dist. On Linux it also cross-builds for Windows.
set -eu
root=$(pwd)
dist=$root/dist
version=$(sed -n 's/^Version = "\(.*\)"/\1/p' FyneApp.toml)
arch=$(go env GOARCH)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$dist" "$work/source"
# Fyne's packager rewrites FyneApp.toml and leaves files behind, so it works on a copy.
cp -R app docs model plotting resources widgets FyneApp.toml go.mod go.sum main.go "$work/source"

linux() {
	name=logitlab-$version-linux-$arch
	tree=$work/deb/usr
	mkdir -p "$tree/bin" "$work/deb/DEBIAN" "$work/debian"
	go build -trimpath -ldflags '-s -w' -o "$tree/bin/logitlab" .
	install -Dm644 packaging/logitlab.desktop "$tree/share/applications/logitlab.desktop"
	install -Dm644 packaging/logitlab.xml "$tree/share/mime/packages/logitlab.xml"
	install -Dm644 resources/icon.svg "$tree/share/icons/hicolor/scalable/apps/logitlab.svg"
	install -Dm644 LICENSE "$tree/share/doc/logitlab/copyright"
	mkdir -p "$tree/share/bash-completion/completions"
	"$tree/bin/logitlab" completion bash >"$tree/share/bash-completion/completions/logitlab"
	tar -czf "$dist/$name.tar.gz" --owner=0 --group=0 --transform "s/^usr/$name/" -C "$work/deb" usr

	touch "$work/debian/control" # dpkg-shlibdeps insists on one
	depends=$(cd "$work" && dpkg-shlibdeps -O "$tree/bin/logitlab" | sed 's/^shlibs:Depends=//')
	sed "s/@VERSION@/$version/; s/@ARCH@/$arch/; s/@DEPENDS@/$depends/" packaging/control >"$work/deb/DEBIAN/control"
	dpkg-deb --root-owner-group --build "$work/deb" "$dist/logitlab_${version}_$arch.deb"
}

windows() {
	(cd "$work/source" && GOOS=windows GOARCH=amd64 CGO_ENABLED=1 "$root/.tools/fyne" package --os windows --release)
	mv "$work/source/Logitlab.exe" "$dist/Logitlab.exe"
	# A program with a window cannot print to the Windows console, so the commands get one of their own.
	GOOS=windows GOARCH=amd64 CGO_ENABLED=0 go build -tags ci -trimpath -ldflags '-s -w' -o "$dist/logitlab-cli.exe" .
}

macos() {
	(cd "$work/source" && "$root/.tools/fyne" package --os darwin --release && zip -qr "$dist/logitlab-$version-macos-$arch.zip" Logitlab.app)
}

case $(go env GOHOSTOS) in
linux)
	linux
	export CC=x86_64-w64-mingw32-gcc
	windows
	;;
darwin) macos ;;
windows) windows ;;
esac
ls -l "$dist"
