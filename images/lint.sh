#!/usr/bin/env bash
# Lints all code that is not Go, and the Go starters. It needs shellcheck, mypy, eslint, gcc, g++, a JDK and rustc 1.82 or later.
set -euo pipefail
shopt -s nullglob globstar
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# own PATTERN lists the files of that name, tests' and other people's aside.
own() { find images examples engine api -name "$1" -type f ! -path '*/testdata/*' ! -path '*/third_party/*' | sort; }

# gameOf FILE names the game of an SDK, starter or sample.
gameOf() { sed -E 's#^(examples|images/[^/]+/(sdk|starter))/([^/]+)/.*#\3#' <<<"$1"; }

echo shellcheck
own '*.sh' | grep -vx images/lint.sh | xargs shellcheck --shell=sh --external-sources
shellcheck images/lint.sh

echo mypy
mypy --strict --cache-dir "$work/mypy" images/python/*.py
for sdk in images/python/sdk/*; do
	game=${sdk##*/}
	MYPYPATH=$sdk mypy --strict --cache-dir "$work/mypy" "$sdk"/*.py images/python/starter/"$game"/*.py examples/"$game"/*.py
done
for game in examples/games/*/; do
	mypy --strict --cache-dir "$work/mypy" "$game"*.py "$game"robots/*.py
done
mypy --strict --cache-dir "$work/mypy" judge/practice/pest.py

echo gcc
for file in $(own '*.c') $(own '*.cpp'); do
	compiler=(gcc -std=gnu11)
	[[ $file == *.c ]] || compiler=(g++ -std=gnu++20)
	game=$(gameOf "$file")
	"${compiler[@]}" -O1 -Wall -Wextra -Wshadow -Werror -I "images/c/sdk/$game" -I "images/cpp/sdk/$game" -c "$file" -o "$work/object.o"
done

echo javac
lintJava() { javac -J-XX:TieredStopAtLevel=1 -Xlint:all,-serial -Werror -encoding UTF-8 "$@"; }
mkdir "$work/sdk"
lintJava -d "$work/sdk" images/java/{sdk,launcher,tools,tanks}/**/*.java
for starter in images/java/starter/*; do
	lintJava -d "$work/robots" -cp "$work/sdk" "$starter"/**/*.java examples/"${starter##*/}"/*.java
done

echo eslint
export NODE_PATH=/usr/share/nodejs # for Debian's eslint under another Node
own '*.js' | xargs eslint --format unix --max-warnings 0 images/javascript/build.cjs

echo rustc
PATH=$PATH:$HOME/.cargo/bin
rust=rustc
! clippy-driver --version >/dev/null 2>&1 || rust=clippy-driver
for starter in images/rust/starter/*; do
	mkdir -p "$work/$starter"
	cp "$starter"/*.rs images/rust/sdk/"${starter##*/}"/*.rs "$work/$starter"
	$rust --edition 2021 -D warnings --emit=metadata --out-dir "$work" "$work/$starter/main.rs"
done

echo go vet
for starter in images/go/starter/*; do
	cp -R images/go/sdk/"${starter##*/}" "$work/go"
	cp images/go/project/go.mod.in "$work/go/go.mod"
	cp "$starter/main.go.in" "$work/go/main.go"
	gofmt -d "$work/go" | (! grep .)
	go vet -C "$work/go" .
	rm -r "$work/go"
done
