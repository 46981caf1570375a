package cell

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Clock says how a column of durations reads a cell such as 1:30. Durations count minutes.
type Clock string

// The clocks.
const (
	HoursMinutes   Clock = "h:mm"
	MinutesSeconds Clock = "m:ss"
)

// DurationForm is what a duration's spelling tells about its column.
type DurationForm uint8

// The forms of a duration.
const (
	NotDuration DurationForm = iota
	// TwoParts, such as 1:30, depends on the clock.
	TwoParts
	// WithSeconds is 1:30:05, or 1:30.5 with a fraction of a second.
	WithSeconds
	// InWords is 1h 30m, or a time of day such as 1:30 PM.
	InWords
)

var (
	clockSpelling = regexp.MustCompile(`^(\d{1,4}):([0-5]\d)(?::([0-5]\d))?([.,]\d+)?(?i: ?([ap])m)?$`)
	// pandas and Python write "3 days 05:06:00" and "3 days, 5:06:00".
	daysAndClock = regexp.MustCompile(`^(\d+) days?,? (\d+:\d\d:\d\d(?:\.\d+)?)$`)
	// codeSpelling, such as 3D or 89M, is a code or an amount.
	codeSpelling = regexp.MustCompile(`^\d+ ?[A-Z]$`)
	wordSpelling = regexp.MustCompile(`(?i)^(?:PT)?(?:(\d+) ?d(?:ays?)?,? ?)?(?:(\d+) ?h(?:rs?|ours?)?,? ?)?` +
		`(?:(\d+) ?m(?:ins?|inutes?)?,? ?)?(?:(\d+(?:\.\d+)?) ?s(?:ecs?|econds?)?)?$`)
)

// ParseDuration reads a length of time, or a time of day, in minutes.
func ParseDuration(text string, clock Clock) (float64, DurationForm) {
	if len(text) > 44 || !strings.ContainsAny(text, "0123456789") {
		return 0, NotDuration
	}
	text = Clean(text)
	if parts := daysAndClock.FindStringSubmatch(text); parts != nil {
		minutes, form := clockMinutes(parts[2], clock)
		return 24*60*digitsOf(parts[1]) + minutes, form
	}
	if strings.Contains(text, ":") {
		return clockMinutes(text, clock)
	}
	parts := wordSpelling.FindStringSubmatch(text)
	if parts == nil || codeSpelling.MatchString(text) {
		return 0, NotDuration
	}
	return 24*60*digitsOf(parts[1]) + 60*digitsOf(parts[2]) + digitsOf(parts[3]) + digitsOf(parts[4])/60, InWords
}

func clockMinutes(text string, clock Clock) (float64, DurationForm) {
	parts := clockSpelling.FindStringSubmatch(text)
	if parts == nil {
		return 0, NotDuration
	}
	first, second := digitsOf(parts[1]), digitsOf(parts[2])
	fraction := digitsOf(strings.Replace(parts[4], ",", ".", 1))
	seconds := digitsOf(parts[3]) + fraction
	switch half := strings.ToLower(parts[5]); {
	case half != "" && (first < 1 || first > 12):
		return 0, NotDuration
	case half == "a":
		return 60*math.Mod(first, 12) + second + seconds/60, InWords
	case half == "p":
		return 60*(math.Mod(first, 12)+12) + second + seconds/60, InWords
	case parts[3] != "":
		return 60*first + second + seconds/60, WithSeconds
	case parts[4] != "":
		return first + (second+fraction)/60, WithSeconds
	case clock == MinutesSeconds:
		return first + second/60, TwoParts
	}
	return 60*first + second, TwoParts
}

// digitsOf is 0 for a part that was left out.
func digitsOf(part string) float64 {
	value, _ := strconv.ParseFloat(part, 64)
	return value
}

// FormatDuration writes minutes as h:mm:ss.
func FormatDuration(minutes float64) string {
	if minutes < 0 {
		return "-" + FormatDuration(-minutes)
	}
	millis := int64(math.Round(minutes * 60_000))
	text := fmt.Sprintf("%d:%02d:%02d", millis/3_600_000, millis/60_000%60, millis/1000%60)
	if millis%1000 != 0 {
		text += fmt.Sprintf(".%03d", millis%1000)
	}
	return text
}
