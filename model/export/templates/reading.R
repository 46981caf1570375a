# Reading ----

beside_script <- function(path) {
  script <- sub("^--file=", "", grep("^--file=", commandArgs(), value = TRUE))
  folder <- dirname(gsub("~+~", " ", script[1], fixed = TRUE))
  if (file.exists(file.path(folder, path))) file.path(folder, path) else path
}

read_lines <- function(path, encoding) {
  connection <- gzfile(path, "rb")
  on.exit(close(connection))
  chunks <- list()
  while (length(chunk <- readBin(connection, "raw", 1e7)) > 0) {
    chunks <- c(chunks, list(chunk))
  }
  text <- iconv(list(unlist(chunks)), encoding, "UTF-8", sub = "?")
  text <- gsub("\r\n?", "\n", sub("^\ufeff", "", text))
  strsplit(text, "\n", fixed = TRUE)[[1]]
}

split_cells <- function(lines, separator, skip, columns) {
  read.table(
    text = lines[!seq_along(lines) %in% skip], sep = separator, quote = "\"",
    comment.char = "", colClasses = "character", na.strings = character(),
    fill = TRUE, flush = TRUE, col.names = paste0("V", seq_len(columns))
  )
}

read_sheet <- function(path, sheet, skip) {
  cells <- as.data.frame(readxl::read_excel(
    path, sheet, readxl::cell_limits(c(1, 1), c(NA, NA)),
    col_names = FALSE, col_types = "text", .name_repair = "minimal"
  ))
  cells[!seq_len(nrow(cells)) %in% skip, , drop = FALSE]
}

as_number <- function(cells, decimal, missing) {
  text <- sub("^\\((.*)\\)$", "-\\1", gsub("\u2212", "-", trimws(cells)))
  text <- gsub("[\\p{Sc}\\p{Z}%'\u2019]|EUR|USD|GBP|CHF", "", text, perl = TRUE)
  thousands <- switch(decimal, comma = "[.]", both = "^$", ",")
  text <- chartr(",", ".", gsub(thousands, "", text))
  numbers <- suppressWarnings(as.numeric(text))
  codes <- suppressWarnings(as.numeric(chartr(",", ".", missing)))
  replace(numbers, !is.finite(numbers) | numbers %in% codes, NA)
}

as_days <- function(cells, order) {
  day <- switch(order,
    "day-first" = "%d-%m-%Y", "month-first" = "%m-%d-%Y", "%Y-%m-%d"
  )
  text <- sub("^(\\d+)[./](\\d+)[./]", "\\1-\\2-", sub("T", " ", trimws(cells)))
  days <- rep(NA_real_, length(cells))
  for (time in c(" %H:%M:%OS", " %H:%M", "")) {
    read <- as.POSIXct(text, tz = "UTC", format = paste0(day, time))
    days <- ifelse(is.na(days), as.numeric(read) / 86400, days)
  }
  days
}

as_label <- function(cells, levels) {
  text <- trimws(gsub("[\\p{Z}\\s]+", " ", cells, perl = TRUE))
  at <- match(text, levels)
  levels[ifelse(is.na(at), match(tolower(text), tolower(levels)), at)]
}
