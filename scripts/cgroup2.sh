#!/usr/bin/env bash
# Boots Debian 13 with cgroup v2 under QEMU, and there runs `ringside doctor`, a match
# and the memory, process and clock tests as a user who is not root. The guest has no network.
set -euo pipefail
cd "$(dirname "$0")/.."
PATH=$PATH:/usr/sbin:/sbin
cache=${XDG_CACHE_HOME:-$HOME/.cache}/ringside/cgroup2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
as_root=$([ "$(id -u)" = 0 ] || echo sudo)

if [ ! -f "$cache/root.img" ]; then
	echo "Making the guest's disk (once)" >&2
	mkdir -p "$cache"
	# shellcheck disable=SC2016 # the hooks expand $1 themselves
	$as_root mmdebstrap --quiet --variant=apt \
		--include=linux-image-cloud-amd64,systemd-sysv,dbus,udev,docker.io,docker-cli,apparmor,iptables \
		--customize-hook='chroot "$1" useradd -m -G docker judge' \
		--customize-hook='echo "/dev/vdb /mnt ext4 ro 0 0" >"$1/etc/fstab"' \
		trixie "$work/root"
	$as_root cp -L "$work/root/vmlinuz" "$work/root/initrd.img" "$cache"
	$as_root mkfs.ext4 -q -d "$work/root" "$cache/new.img" 6G
	$as_root rm -rf "$work/root"
	$as_root chown -R "$(id -u)" "$cache"
	mv "$cache/new.img" "$cache/root.img"
fi

mkdir "$work/tests"
cp -r bin/ringside judge/sandbox/testdata "$work/tests"
go test -c -o "$work/tests/sandbox.test" ./judge/sandbox
tags=$(bin/ringside doctor --images static c python)
# shellcheck disable=SC2086 # one word for each image
docker save -o "$work/tests/images.tar" $tags
cat >"$work/tests/run.sh" <<'GUEST'
set -e
trap 'systemctl poweroff -ff' EXIT
[ "$(stat -fc %T /sys/fs/cgroup)" = cgroup2fs ]
systemctl start docker
docker load -q -i /mnt/images.tar
cd /mnt
runuser -u judge -- sh -exc '
	id
	./ringside doctor
	./ringside play fruitwar testdata/robots/plain.py testdata/robots/plain.py --seed 1
	CI=true ./sandbox.test -test.v -test.parallel 1 -test.run "TestContainment/^(memory_|kills_supervisor|forks|starts_threads|leaves_|spins|sleeps|naps)"'
echo "cgroup v2: all passed"
GUEST
chmod -R a+rX "$work/tests"
mkfs.ext4 -q -d "$work/tests" "$work/tests.img" 2G

# Emulation works everywhere; QEMU_ACCEL=kvm is faster where KVM does.
timeout 1h qemu-system-x86_64 -accel "${QEMU_ACCEL:-tcg}" -cpu max -smp 2 -m 4G -nic none \
	-display none -monitor none -serial stdio -no-reboot -snapshot \
	-kernel "$cache/vmlinuz" -initrd "$cache/initrd.img" \
	-drive "file=$cache/root.img,format=raw,if=virtio" -drive "file=$work/tests.img,format=raw,if=virtio" \
	-append 'root=/dev/vda rw console=ttyS0 quiet panic=-1 systemd.run="/bin/sh /mnt/run.sh"' </dev/null | tee "$work/console"
grep -q "cgroup v2: all passed" "$work/console"
