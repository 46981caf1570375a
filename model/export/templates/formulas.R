# Takes tests and results in turn. Each row gets the result of the first test that holds, or else NA.
first_met <- function(rows, ...) {
  parts <- list(...)
  chosen <- rep_len(NA_real_, rows)
  for (at in rev(seq(1, length(parts), by = 2))) {
    met <- which(rep_len(parts[[at]], rows))
    chosen[met] <- rep_len(parts[[at + 1]], rows)[met]
  }
  chosen
}

# Gives 1 where a cell has some text in any letter case, and 0 where it has not.
has_text <- function(cells, text, whole) {
  folded <- tolower(toupper(cells))
  found <- if (whole) folded == text else grepl(text, folded, fixed = TRUE)
  ifelse(is.na(cells), NA, as.numeric(found))
}
