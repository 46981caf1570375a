# Writes the made-up files of these tests with haven. Run it in this folder, in a UTF-8 locale.
library(haven)

formatted <- function(values, format) structure(values, format.spss = format)

survey <- tibble::tibble(
  age_at_first_visit = structure(c(34, -0.25, NA, 1e300), label = "Âge, in years"),
  smokes = labelled_spss(c(1, 0, 9, NA), c(Refused = 9, Yes = 1, No = 0), na_values = c(8, 9)),
  income = labelled_spss(c(151, 152, -99, -100), c(Half = 0.5), na_values = 999, na_range = c(-Inf, -1)),
  score = labelled_spss(c(1, 2, 97, 98), na_range = c(97, Inf)),
  sex = labelled_spss(c("m", "f", "", "x"), c(Male = "m", Female = "f"), na_values = "x"),
  town = labelled_spss(
    c("Zürich-Oerlikon", " 東京", "unknown", "padded   "),
    c(North = "Zürich-Oerlikon"),
    na_values = c("unknown", "none")
  ),
  essay = c(strrep("é", 400), strrep("abcdefghij", 51), "", "short"),
  born = as.Date(c("1970-01-02", "1969-12-31", NA, "2024-02-29")),
  seen = as.POSIXct(c("1970-01-01 12:00", "2000-01-01 06:00", NA, "1582-10-15 00:00"), tz = "UTC"),
  waited = hms::hms(c(90, 0, NA, 90000)),
  share = formatted(c(35, 0.5, NA, 100), "PCT5.1")
)
write_sav(survey, "plain.sav", compress = "none")
write_sav(survey, "bytecode.sav", compress = "byte")
write_sav(survey, "zlib.zsav", compress = "zsav")

# Enough for two blocks of zlib.
row <- seq_len(300000)
write_sav(data.frame(half = row %% 7 + 0.5, whole = row %% 5), "long.zsav", compress = "zsav")
