#!/usr/bin/env bash
# Usage: setup.sh run|up|test|lint|qemu|dist COMMAND...
# Installs what the job needs and lacks, sees that Docker runs, then runs the command.
set -euo pipefail
job=$1
shift
PATH=$PATH:/usr/sbin:/sbin

missing=()
need() { # PACKAGE COMMAND-OR-PATH...: any one of them will do
	local package=$1 found
	shift
	for found in "$@"; do
		case $found in
		/*) compgen -G "$found" >/dev/null && return ;;
		*) command -v "$found" >/dev/null && return ;;
		esac
	done
	missing+=("$package")
}

as_root() {
	if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

agree() {
	echo "$1" >&2
	if [ -t 0 ]; then
		read -r -p "Go ahead? [Y/n] " answer
		[[ $answer =~ ^([Yy].*)?$ ]] || exit 2
	fi
}

apt_system() { [ -f /etc/debian_version ]; }

[ "$job" = dist ] || need docker.io docker
if [ "$job" != dist ] && apt_system; then
	# Where no registry answers, these make the base image.
	need mmdebstrap mmdebstrap
	[ "$(id -u)" = 0 ] || need uidmap newuidmap
	need debian-archive-keyring '/usr/share/keyrings/debian-archive-keyring.*'
fi
case $job in
test)
	need git git
	need gcc gcc
	need python3 python3
	need default-jdk-headless /usr/lib/jvm/default-java/bin/javac
	need robocode /usr/share/java/robocode.jar
	need postgresql '/usr/lib/postgresql/*/bin/initdb' initdb
	need redis-server redis-server
	need chromium chromium chromium-browser google-chrome
	docker compose version >/dev/null 2>&1 || need docker-compose docker-compose
	;;
up)
	docker compose version >/dev/null 2>&1 || need docker-compose docker-compose
	;;
lint)
	need shellcheck shellcheck
	need mypy mypy
	need eslint eslint
	need g++ g++
	need default-jdk-headless javac
	# Debian 12's plain rustc is too old for the SDK.
	if grep -qs '^12' /etc/debian_version; then rust='rustc-web'; else rust=rustc; fi
	need "$rust" rustc "$HOME/.cargo/bin/rustc"
	;;
dist)
	need zip zip
	need dpkg dpkg-deb
	;;
qemu)
	need qemu-system-x86 qemu-system-x86_64
	need e2fsprogs mkfs.ext4
	;;
esac

if [ ${#missing[@]} -gt 0 ]; then
	if ! apt_system; then
		echo "Please install these first (the names are Debian's): ${missing[*]}" >&2
		exit 2
	fi
	[ "${missing[0]}" != docker.io ] || missing+=(apparmor ca-certificates)
	agree "Installing with apt-get: ${missing[*]}"
	# A third-party source that fails must not stop packages that come from the others.
	as_root apt-get update -qq || true
	# Debian 13 keeps the client in a package of its own.
	if [ "${missing[0]}" = docker.io ] && apt-cache show docker-cli >/dev/null 2>&1; then missing+=(docker-cli); fi
	as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
fi

socket=/var/run/docker.sock
if [ "$job" = dist ] || docker version >/dev/null 2>&1 || [ -n "${DOCKER_HOST:-}" ] || [ "$(uname)" != Linux ]; then
	exec "$@"
fi
if ! as_root docker version >/dev/null 2>&1; then
	agree "Starting Docker."
	as_root service docker start >&2 || true # the command says what is wrong with Docker
	for _ in $(seq 60); do
		as_root docker version >/dev/null 2>&1 && break
		sleep 0.5
	done
fi
if [ -S $socket ] && [ ! -w $socket ]; then
	if [[ " $(id -nG "$(id -un)") " != *" docker "* ]]; then
		agree "Adding $(id -un) to the docker group, whose members have root's powers."
		as_root usermod -aG docker "$(id -un)"
	fi
	# The group takes effect at the next sign-in, so enter it for this command.
	exec sg docker -c "exec $(printf '%q ' "$@")"
fi
exec "$@"
