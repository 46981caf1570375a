# Writes the made-up files named haven-RELEASE.dta. Run it in this folder, in a UTF-8 locale.
library(haven)

formatted <- function(values, format) structure(values, format.stata = format)

survey <- tibble::tibble(
  age = structure(c(34, -0.25, NA, tagged_na("z")), label = "Âge, in years"),
  smokes = labelled(c(1, 0, tagged_na("a"), -1), c(Yes = 1, No = 0, Refused = tagged_na("a"), Never = -1)),
  town = c("Zürich", " east", "", "padded   "),
  born = as.Date(c("1970-01-02", "1959-12-31", NA, "2024-02-29")),
  seen = as.POSIXct(c("1970-01-01 12:00", "2000-01-01 06:00", NA, "1960-01-01 00:00"), tz = "UTC"),
  # Noon on 30 June and 1 July 1972, and the start of 2017, with the 0, 1 and 27 leap seconds before them.
  leaping = formatted(1000 * (86400 * c(4564.5, 4565.5, NA, 20820) + c(0, 1, 0, 27)), "%tC"),
  clock = formatted(c(90000, 0, NA, 43200000), "%tcHH:MM:SS"),
  year = formatted(c(1960, 2024, NA, 1), "%ty"),
  old_day = formatted(c(3653, 0, NA, 3654), "%-dD_m_Y")
)
essay <- c("", strrep("long ", 500), "short", "short")
releases <- c("113" = 8, "114" = 10, "115" = 12, "117" = 13, "118" = 14, "119" = 15)
for (release in names(releases)) {
  if (release >= "117") survey$essay <- essay
  write_dta(survey, paste0("haven-", release, ".dta"), version = releases[[release]])
}
