package service

import "testing"

func TestAShelfDropsWhatWentUnusedLongest(t *testing.T) {
	var visits shelf[int]
	visit := func(id int64) int {
		count, putBack := visits.take(id)
		defer putBack()
		*count++
		return *count
	}
	for id := range int64(shelfSize + 1) {
		visit(id + 1)
		visit(0)
	}
	if often, once := visit(0), visit(1); often != shelfSize+2 || once != 1 {
		t.Errorf("the thing in use has had %d visits, and the one that was dropped %d", often, once)
	}
}
