package service

import (
	"cmp"
	"context"
	"strconv"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/store"
)

// each maps rows to views. Its result is never nil, which JSON would show as null.
func each[R, V any](rows []R, view func(R) V) []V {
	views := make([]V, len(rows))
	for i, row := range rows {
		views[i] = view(row)
	}
	return views
}

func checkLimit(page wire.Page) (int, error) {
	limit := cmp.Or(page.Limit, wire.DefaultLimit)
	return limit, within("limit", limit, 1, wire.MaxLimit)
}

func badCursor(page wire.Page) error {
	return invalid("the cursor %.40q is not one that this list gave", page.Cursor)
}

// keyed is a row of a list that goes by one number.
type keyed interface{ Key() int64 }

// list fetches one row more than was asked for, to learn whether there is a next page.
func list[R keyed, V any](ctx context.Context, page wire.Page, fetch func(context.Context, store.Page) ([]R, error), view func(R) V) (wire.List[V], error) {
	var result wire.List[V]
	limit, err := checkLimit(page)
	if err != nil {
		return result, err
	}
	after, err := strconv.ParseInt(cmp.Or(page.Cursor, "0"), 10, 64)
	if err != nil || after < 0 {
		return result, badCursor(page)
	}
	rows, err := fetch(ctx, store.Page{After: after, Limit: limit + 1})
	if len(rows) > limit {
		rows = rows[:limit]
		result.Next = new(strconv.FormatInt(rows[limit-1].Key(), 10))
	}
	result.Items = each(rows, view)
	return result, err
}

func adminList[R keyed, V any](ctx context.Context, page wire.Page, fetch func(context.Context, store.Page) ([]R, error), view func(R) V) (wire.List[V], error) {
	if err := NeedAdmin(ctx); err != nil {
		return wire.List[V]{}, err
	}
	return list(ctx, page, fetch, view)
}

// narrowed fixes the filter of one of the store's lists.
func narrowed[F, R any](fetch func(context.Context, F, store.Page) ([]R, error), by F) func(context.Context, store.Page) ([]R, error) {
	return func(ctx context.Context, page store.Page) ([]R, error) { return fetch(ctx, by, page) }
}
