version: "2"
run:
  allow-serial-runners: true
linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nolintlint
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    # The directions of docs/architecture.md. Tests may import anything.
    depguard:
      rules:
        engine:
          files: ["${base-path}/engine/**", "!$test"]
          allow: [$gostd, github.com/ringside-judge/ringside/engine, github.com/ringside-judge/ringside/internal/suggest, github.com/klauspost/compress, github.com/magiconair/properties, golang.org/x/text]
        inward:
          files: ["${base-path}/{engine,store,judge,images,examples}/**", "!$test"]
          deny:
            - {pkg: github.com/ringside-judge/ringside/api, desc: it is above this package}
            - {pkg: github.com/gin-gonic, desc: HTTP belongs in api}
        store:
          files: ["${base-path}/store/**", "!$test"]
          deny:
            - {pkg: github.com/ringside-judge/ringside/judge, desc: it is above the store}
        queries:
          files: ["!${base-path}/{store,migrations}/**", "!$test"]
          deny:
            - {pkg: gorm.io, desc: queries belong in store}
        docker:
          files: ["${base-path}/api/**", "!$test"]
          deny:
            - {pkg: github.com/ringside-judge/ringside/judge/sandbox, desc: an API node has no Docker}
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
