# Reading ----

beside_script <- function(path) {
  script <- sub("^--file=", "", grep("^--file=", commandArgs(), value = TRUE))
  folder <- dirname(gsub("~+~", " ", script[1], fixed = TRUE))
  if (file.exists(file.path(folder, path))) file.path(folder, path) else path
}

read_text <- function(path, encoding) {
  connection <- gzfile(path, "rb")
  on.exit(close(connection))
  chunks <- list()
  while (length(chunk <- readBin(connection, "raw", 1e7)) > 0) {
    chunks <- c(chunks, list(chunk))
  }
  iconv(list(unlist(chunks)), encoding, "UTF-8", sub = "?")
}

split_cells <- function(text, separator, skip, columns) {
  text <- gsub("\r\n?", "\n", sub("^\ufeff", "", text, useBytes = TRUE), useBytes = TRUE)
  lines <- strsplit(text, "\n", fixed = TRUE, useBytes = TRUE)[[1]]
  text <- paste(lines[!seq_along(lines) %in% skip], collapse = "\n")
  # R would take a quotation mark inside a cell, as in 5'10", to start a quoted one.
  stray <- sprintf("(?<![^%s\n]) *\"(?:[^\"]++|\"\")*+\"(*SKIP)(*FAIL)|\"", sub("^$", " \t", separator))
  source <- rawConnection(charToRaw(gsub(stray, "\001", text, perl = TRUE, useBytes = TRUE)))
  on.exit(close(source))
  cells <- scan(
    source, rep(list(""), columns), sep = separator, quote = "\"", na.strings = character(),
    fill = TRUE, flush = TRUE, quiet = TRUE, encoding = "UTF-8"
  )
  list2DF(lapply(cells, gsub, pattern = "\001", replacement = "\"", fixed = TRUE))
}

# Each merge is its column, and its first and last rows. The cells keep the sheet's row numbers.
read_sheet <- function(path, sheet, columns, rows, merged) {
  cells <- as.matrix(readxl::read_excel(
    path, sheet, readxl::cell_limits(c(1, 1), c(max(rows), columns)),
    col_names = FALSE, col_types = "text", .name_repair = "minimal"
  ))
  for (merge in merged) {
    cells[intersect(merge[2]:merge[3], rows), merge[1]] <- cells[min(merge[2], max(rows)), merge[1]]
  }
  data.frame(unname(cells[rows, , drop = FALSE]), row.names = rows)
}

spelt_date <- function(days) {
  sub(" 00:00:00$", "", format(.POSIXct(round(days * 86400), "UTC"), "%Y-%m-%d %H:%M:%S"))
}

spelt_duration <- function(seconds) {
  size <- round(abs(seconds), 3)
  text <- sprintf("%s%.0f:%02.0f:%06.3f", ifelse(seconds < 0, "-", ""), size %/% 3600, size %/% 60 %% 60, size %% 60)
  replace(sub("[.]000$", "", text), is.na(seconds), NA)
}

# Spells the cells of one type in a sheet, which stores 35% as 0.35, and dates and times as days.
as_shown <- function(cells, type, chosen, mark) {
  stored <- suppressWarnings(as.numeric(cells))
  epoch <- if (from_1904) 24107 else 25569 - (stored >= 1 & stored < 60)
  shown <- switch(type,
    number = chartr(".", mark, cells),
    percent = chartr(".", mark, sprintf("%.15g%%", 100 * stored)),
    date = spelt_date(stored - epoch),
    duration = spelt_duration(86400 * ifelse(stored >= 367, stored %% 1, stored))
  )
  ifelse(chosen & !is.na(stored), shown, cells)
}

# Spells the columns of an SPSS, Stata or Parquet file.
as_cells <- function(table) {
  list2DF(lapply(table, function(x) {
    text <- if (isTRUE(grepl("^%-?t[cC][hH][^DdNnYyCcJj]*$", attr(x, "format.stata")))) {
      spelt_duration(as.numeric(x) + 3653 * 86400) # a time alone, which Stata counts from 1960
    } else if (inherits(x, c("Date", "POSIXct"))) {
      spelt_date(as.numeric(as.POSIXct(x)) / 86400)
    } else if (inherits(x, "difftime")) {
      spelt_duration(as.numeric(x, units = "secs"))
    } else if (is.numeric(x)) {
      sprintf("%.17g", as.vector(unclass(x)))
    } else {
      as.character(if (is.factor(x)) x else unclass(x))
    }
    replace(text, is.na(unclass(x)), NA)
  }))
}

cleaned <- function(cells) {
  trimws(gsub("[\\p{Z}\\s\u200b\ufeff]+", " ", cells, perl = TRUE))
}

without <- function(cells, missing) {
  replace(cells, tolower(cleaned(cells)) %in% tolower(missing), NA)
}

# Applies a reading once to each spelling, with plain spaces, signs and digits.
by_spelling <- function(cells, read) {
  spellings <- unique(cells)
  text <- cleaned(spellings)
  wide <- c(0x2212, 0x2013, 0x2019, 0x2264, 0x2265, 0xff1c, 0xff1e, 0xff0c:0xff0e, 0xff10:0xff19)
  plain <- strsplit("--'<><>,-.0123456789", "")[[1]]
  for (i in seq_along(wide)) text <- gsub(intToUtf8(wide[i]), plain[i], text, fixed = TRUE)
  suppressWarnings(read(replace(text, grepl("^#", text), NA)))[match(cells, spellings)]
}

# The text of a pattern's groups, a column to each.
groups <- function(pattern, text) {
  found <- regexpr(pattern, text, perl = TRUE)
  from <- attr(found, "capture.start")
  parts <- matrix(substring(text, from, from + attr(found, "capture.length") - 1), nrow(from))
  parts[is.na(found) | found < 0, ] <- NA
  parts
}

or_zero <- function(text) ifelse(nzchar(text), as.numeric(chartr(",", ".", text)), 0)

amount <- function(text, decimal) {
  parts <- groups("^(\\D*?)((?:(?<!\\pL)[.,])?\\d(?:[\\d.,' ]*\\d)?[.]?)([eE][-+]?\\d+)?(.*)$", text)
  digits <- gsub("[' ]", "", parts[, 2])
  # Only in a number such as 1,234 does a mark's meaning depend on its column.
  other <- ifelse(grepl("(?<![A-Z])[$\u00a3]", parts[, 1], perl = TRUE), ",", c(point = ",", comma = ".")[decimal])
  unsure <- grepl("^[1-9]\\d{0,2}[.,]\\d{3}$", parts[, 2]) & !nzchar(parts[, 3])
  whole <- grepl("([.,]).*\\1", digits) & !grepl("[.].*,|,.*[.]", digits)
  whole <- whole | (unsure & gsub("\\d", "", digits) == other) %in% TRUE
  digits <- ifelse(whole, gsub("[.,]", "", digits), gsub("[.,](?=.*[.,])", "", digits, perl = TRUE))
  sign <- ifelse(grepl("[-(]", paste(parts[, 1], parts[, 4])), -1, 1)
  sign * as.numeric(paste0(chartr(",", ".", digits), parts[, 3]))
}

minutes <- function(text, clock) {
  parts <- groups("(?i)^(-?)(\\d+):(\\d\\d)(?::(\\d\\d))?([.,]\\d+)?(?: ?([ap])m)?$", text)
  half <- match(tolower(parts[, 6]), c("a", "p")) - 1
  first <- ifelse(is.na(half), or_zero(parts[, 2]), or_zero(parts[, 2]) %% 12 + 12 * half)
  no_hours <- is.na(half) & !nzchar(parts[, 4]) & (clock == "m:ss" | nzchar(parts[, 5]))
  timed <- ifelse(
    no_hours,
    first + (or_zero(parts[, 3]) + or_zero(parts[, 5])) / 60,
    60 * first + or_zero(parts[, 3]) + (or_zero(parts[, 4]) + or_zero(parts[, 5])) / 60
  )
  unit <- function(letter) sprintf("(?:([\\d.]+) ?%s[a-z]*,? ?)?", letter)
  words <- groups(paste0("(?i)^(?=.*\\d)(?:PT)?", unit("d"), unit("h"), unit("m"), unit("s"), "$"), text)
  worded <- 1440 * or_zero(words[, 1]) + 60 * or_zero(words[, 2]) + or_zero(words[, 3]) + or_zero(words[, 4]) / 60
  ifelse(is.na(timed), worded, ifelse(nzchar(parts[, 1]), -timed, timed))
}

as_number <- function(cells, decimal, clock = NULL, limits = "limit", codes = NULL, range = c(Inf, Inf)) {
  by_spelling(cells, function(text) {
    x <- amount(text, decimal)
    if (!is.null(clock)) x <- ifelse(is.na(minutes(text, clock)), x, minutes(text, clock))
    declared <- x %in% codes | (x >= range[1] & x <= range[2])
    x[which(ifelse(grepl("^[<>]", text), limits == "missing", declared))] <- NA
    ifelse(limits == "half" & grepl("^<", text), x / 2, x)
  })
}

# Days since 1970. Months have their English names, whatever the computer's language.
as_days <- function(cells, order) {
  by_spelling(cells, function(text) {
    time <- groups("(\\d+):(\\d\\d)(?::(\\d\\d)[.,]?\\d*)? ?(?:([AP])M|(?:GMT)?([-+])(\\d\\d):?(\\d*))?", text)
    hour <- ifelse(nzchar(time[, 4]), or_zero(time[, 1]) %% 12 + 12 * (time[, 4] == "P"), or_zero(time[, 1]))
    zone <- ifelse(time[, 5] == "-", -1, 1) * (3600 * or_zero(time[, 6]) + 60 * or_zero(time[, 7]))
    seconds <- 3600 * hour + 60 * or_zero(time[, 2]) + or_zero(time[, 3]) - zone
    day <- sub("\\d+:.*", "", text, perl = TRUE)
    name <- groups(paste0("(?i)(", paste(month.abb, collapse = "|"), ")"), day)
    named <- match(gsub("(.)(..)", "\\U\\1\\L\\2", name, perl = TRUE), month.abb)
    parts <- groups("(\\d+)\\D+(\\d+)\\D*(\\d*)", day)
    figures <- matrix(as.numeric(parts), nrow(parts))
    dotted_day <- grepl(".", day, fixed = TRUE) & (figures[, 1] > 12 | nchar(parts[, 3]) == 2)
    # Where the year, the month and the day stand.
    places <- rbind(named = c(2, NA, 1), year = 1:3, month = c(3, 1, 2), day = 3:1)[ifelse(
      !is.na(named), 1, ifelse(nchar(parts[, 1]) == 4, 2, ifelse(order == "month-first" & !dotted_day, 3, 4))
    ) + 0L, , drop = FALSE]
    field <- function(i) figures[cbind(seq_along(text), places[, i])]
    year <- field(1) + ifelse(field(1) < 69, 2000, ifelse(field(1) < 100, 1900, 0))
    days <- as.numeric(as.Date(paste(year, ifelse(is.na(named), field(2), named), field(3)), "%Y %m %d"))
    (86400 * days + ifelse(is.na(seconds), 0, seconds)) / 86400
  })
}

as_level <- function(cells, spellings, levels) {
  text <- trimws(gsub("\r", "", replace(cells, is.na(cells), ""), fixed = TRUE))
  # A stored number may be written in more than one way.
  numbers <- suppressWarnings(match(as.numeric(text), as.numeric(spellings), incomparables = c(NA, NaN)))
  at <- match(text, spellings)
  levels[ifelse(is.na(at), numbers, at)]
}

recoded <- function(values, from, to) {
  key <- if (is.numeric(from)) function(x) sprintf("%.15g", x + 0) else identity
  to[match(key(values), key(from))]
}

# Stops unless R has read a column as Logitlab did.
check <- function(values, name, missing, digest) {
  terms <- values * rep_len(1:7, length(values))
  near <- abs(sum(terms, na.rm = TRUE) - digest) <= 1e-13 * sum(abs(terms), na.rm = TRUE)
  if (sum(is.na(values)) != missing || !near) {
    stop("R has not read the column ", name, " as Logitlab did. Has the file changed?", call. = FALSE)
  }
}
