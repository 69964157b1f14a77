#!/usr/bin/env bash
# Usage: dist.sh [OS/ARCH...]
# Writes an archive for each system to dist/, and a .deb for each Linux.
set -euo pipefail
cd "$(dirname "$0")/.."
version=${VERSION:-$(git describe --tags --match 'v*' 2>/dev/null || echo "v0.0.0-$(git rev-parse --short HEAD)")}
[ $# -gt 0 ] || set -- linux/amd64 linux/arm64 darwin/arm64 darwin/amd64 windows/amd64
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
rm -rf dist
mkdir dist
dist=$PWD/dist
umask 022

deb() { # FOLDER ARCH
	local root=$work/deb-$2
	install -D "$1/ringside" "$root/usr/bin/ringside"
	install -d "$root/DEBIAN" "$root/usr/lib/systemd/system" "$root/usr/share/doc/ringside"
	cp -r "$1/README.md" "$1/docs" "$root/usr/share/doc/ringside"
	cp LICENSE "$root/usr/share/doc/ringside/copyright"
	sed 's|/usr/local/bin/|/usr/bin/|' deploy/ringside.service >"$root/usr/lib/systemd/system/ringside.service"
	sed "s/@VERSION@/${version#v}/; s/@ARCH@/$2/" deploy/debian/control >"$root/DEBIAN/control"
	install deploy/debian/postinst deploy/debian/prerm "$root/DEBIAN"
	dpkg-deb --root-owner-group -Zgzip --build "$root" "$dist" >/dev/null
}

for target in "$@"; do
	os=${target%/*} arch=${target#*/}
	name=ringside-$version-$os-$arch
	mkdir "$work/$name"
	CGO_ENABLED=0 GOOS=$os GOARCH=$arch go build -trimpath -ldflags "-s -w -X main.release=$version" -o "$work/$name/" ./cmd/ringside
	cp -r README.md LICENSE docs "$work/$name"
	if [ "$os" = windows ]; then
		(cd "$work" && zip -qr "$dist/$name.zip" "$name")
	else
		tar -C "$work" --owner=0 --group=0 -czf "$dist/$name.tar.gz" "$name"
	fi
	[ "$os" != linux ] || deb "$work/$name" "$arch"
done
(cd dist && sha256sum ringside* | tee SHA256SUMS)
