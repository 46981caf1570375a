package table

// Exclusion is a step of preparation that could leave rows out, and how many it did.
type Exclusion struct {
	// Kept says what was true of the rows that stayed, as in "age was at least 18 years".
	// It is empty for rows that were left out one by one.
	Kept string `json:"kept,omitempty"`
	Rows int    `json:"rows"`
}
