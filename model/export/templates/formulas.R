# Gives 1 where a cell has some text in any letter case, and 0 where it has not.
has_text <- function(cells, text, whole) {
  folded <- tolower(toupper(cells))
  found <- if (whole) folded == text else grepl(text, folded, fixed = TRUE)
  ifelse(is.na(cells), NA, as.numeric(found))
}
