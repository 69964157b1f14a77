# .github/workflows/ringside.yml: fails a change that makes the robot worse.
# It needs no server and no secret. To have a server play the games, set the
# variable RINGSIDE_URL and the secret RINGSIDE_TOKEN.
name: ringside
on:
  pull_request:
  push:
    branches: [main, master]
permissions:
  contents: read
env:
  RINGSIDE_VERSION: v0.1.0
  GAME: fruitwar
  ROBOT: .
  # A runner whose Docker is remote needs --local here, or a server.
  FLAGS: ""
  BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
jobs:
  regress:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        id: cache
        with:
          path: ~/ringside
          key: ringside-${{ runner.arch }}-${{ env.RINGSIDE_VERSION }}
      - uses: actions/setup-go@v5
        if: steps.cache.outputs.cache-hit != 'true'
        with:
          go-version: "1.26"
          cache: false
      - name: Install Ringside
        run: |
          test -x ~/ringside/ringside || GOBIN=~/ringside CGO_ENABLED=0 go install "github.com/ringside-judge/ringside/cmd/ringside@$RINGSIDE_VERSION"
          echo ~/ringside >> "$GITHUB_PATH"
      - name: Load the images
        run: if [ -f ~/ringside/images.tar ]; then docker load --input ~/ringside/images.tar; fi
      - name: Fetch the base
        # A first push has a base of all zeros.
        run: case "$BASE" in *[!0]*) git fetch --no-tags --depth=1 origin "$BASE" ;; esac
      - name: Test the change
        env:
          # A pull request from a fork gets no secret, so it plays on the runner.
          RINGSIDE_URL: ${{ secrets.RINGSIDE_TOKEN && vars.RINGSIDE_URL }}
          RINGSIDE_TOKEN: ${{ secrets.RINGSIDE_TOKEN }}
        run: ringside regress "$GAME" --base "git:$BASE:$ROBOT" --candidate "$ROBOT" --allow-missing-base --junit ringside.xml --markdown "$GITHUB_STEP_SUMMARY" $FLAGS
      - name: Save the images
        if: steps.cache.outputs.cache-hit != 'true'
        run: docker images 'ringside/*' --format '{{.Repository}}:{{.Tag}}' | xargs -r docker save --output ~/ringside/images.tar
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: ringside
          path: ringside.xml
