// Package ci holds workflows that test each change of a robot. They are for Fruit War, at the root of its repository.
package ci

import _ "embed"

// Version is the release that the workflows install.
const Version = "v0.1.0"

// GitHub is a workflow for GitHub Actions.
//
//go:embed github.yml
var GitHub string

// GitLab is a pipeline for GitLab CI.
//
//go:embed gitlab.yml
var GitLab string
