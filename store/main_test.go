package store_test

import (
	"testing"

	"github.com/ringside-judge/ringside/internal/testenv/testdb"
)

func TestMain(m *testing.M) { testdb.Main(m) }
