package table

import "logitlab/model/cell"

// Clean is cell.Clean.
func Clean(text string) string { return cell.Clean(text) }

// NewMatcher is cell.NewMatcher.
func NewMatcher(levels []string) cell.Matcher { return cell.NewMatcher(levels) }

// ParseTyped is cell.ParseTyped.
func ParseTyped(text string) []float64 { return cell.ParseTyped(text) }

// ParseValue is Kind.Parse.
func ParseValue(text string, kind Kind) (float64, error) { return kind.Parse(text) }

// FormatDate is cell.FormatDate.
func FormatDate(days float64) string { return cell.FormatDate(days) }
