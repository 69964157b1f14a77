# .gitlab-ci.yml: fails a change that makes the robot worse. It needs no server and no secret.
# A runner with a Docker of its own plays in sandboxes. Most GitLab runners have a remote one or
# none: there the robots run with --local, unless the variables RINGSIDE_URL and RINGSIDE_TOKEN name a server.
ringside:
  image: golang:1.26-trixie
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  variables:
    RINGSIDE_VERSION: v0.1.0
    GAME: fruitwar
    ROBOT: .
    # What --local needs. The image has C, C++, Go and Python; others are default-jdk-headless, nodejs and cargo.
    PACKAGES: ""
    GIT_DEPTH: "1"
  cache:
    key: ringside-$RINGSIDE_VERSION
    paths: [.ringside]
    when: always
  before_script:
    - mkdir -p .ringside && echo '*' > .ringside/.gitignore
    - test -x .ringside/ringside || GOBIN="$PWD/.ringside" CGO_ENABLED=0 go install "github.com/ringside-judge/ringside/cmd/ringside@$RINGSIDE_VERSION"
    - export PATH="$PWD/.ringside:$PATH"
    # A protected token does not reach every branch, which then plays on the runner.
    - test -n "$RINGSIDE_TOKEN" || unset RINGSIDE_URL
    - |
      if [ -n "$RINGSIDE_URL" ]; then
        FLAGS=""
      elif [ -z "$DOCKER_HOST" ] && [ ! -e /.dockerenv ] && docker info > /dev/null 2>&1; then
        FLAGS="" SANDBOXES=1
        if [ -f .ringside/images.tar ]; then docker load --input .ringside/images.tar; fi
      else
        FLAGS="--local"
        if [ -n "$PACKAGES" ]; then apt-get update -q && apt-get install -qy --no-install-recommends $PACKAGES; fi
      fi
  script:
    - BASE="${CI_MERGE_REQUEST_DIFF_BASE_SHA:-$CI_COMMIT_BEFORE_SHA}"
    # A first push has a base of all zeros.
    - case "$BASE" in *[!0]*) git fetch --no-tags --depth=1 origin "$BASE" ;; esac
    - ringside regress "$GAME" --base "git:$BASE:$ROBOT" --candidate "$ROBOT" --allow-missing-base --junit ringside.xml --markdown ringside.md $FLAGS
    - |
      if [ -n "$SANDBOXES" ] && [ ! -f .ringside/images.tar ]; then
        docker images 'ringside/*' --format '{{.Repository}}:{{.Tag}}' | xargs -r docker save --output .ringside/images.tar
      fi
  artifacts:
    when: always
    paths: [ringside.md]
    reports:
      junit: ringside.xml
