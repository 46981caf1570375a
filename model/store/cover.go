package store

// Cover is what the calculator says of itself to someone who never saw the data.
type Cover struct {
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
}
