# A cached package is used only if it was compiled with the same settings.
export CGO_ENABLED=0 GOTOOLCHAIN=local GOPROXY=off GOENV=off GOFLAGS='-trimpath -buildvcs=false'
export GOCACHE="$KIT/cache"
