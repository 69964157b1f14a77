package service

import (
	"cmp"
	"strings"
	"time"
	_ "time/tzdata" // a container may have no zones of its own
)

func checkZone(name string) (*time.Location, error) {
	name = cmp.Or(strings.TrimSpace(name), "UTC")
	zone, err := time.LoadLocation(name)
	if err != nil || name == "Local" {
		return time.UTC, invalid("the time zone %.60q is unknown: give one such as Europe/Berlin or UTC", name)
	}
	return zone, nil
}

// checkDeadline keeps to years that JSON and both databases can hold in any zone.
func checkDeadline(text, zoneName string) (time.Time, error) {
	deadline, err := parseDeadline(text, zoneName)
	return deadline, cmp.Or(err, within("the deadline's year", deadline.Year(), 2000, 2999))
}

// parseDeadline reads a time with an offset, or else one on the clocks of a zone.
func parseDeadline(text, zoneName string) (time.Time, error) {
	zone, err := checkZone(zoneName)
	if err != nil {
		return time.Time{}, err
	}
	text = strings.Replace(strings.TrimSpace(text), " ", "T", 1)
	if exact, err := time.Parse(time.RFC3339, text); err == nil {
		return exact.UTC(), nil
	}
	for _, layout := range []string{"2006-01-02T15:04", "2006-01-02T15:04:05"} {
		if local, err := time.ParseInLocation(layout, text, zone); err == nil {
			if local.Format(layout) != text {
				return time.Time{}, invalid("the clocks of %s never show %s", zone, text)
			}
			return local.UTC(), nil
		}
	}
	return time.Time{}, invalid("the deadline is %.40q, want a date and a time such as 2030-05-17T18:00", text)
}

func inZone(t *time.Time, zoneName string) *time.Time {
	if t == nil {
		return nil
	}
	zone, _ := checkZone(zoneName) // checked when it was stored
	return new(t.In(zone))
}
