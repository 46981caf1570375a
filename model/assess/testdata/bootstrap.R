# Prints the optimism-corrected figures that the tests expect for the first rows of rows.csv. Needs rms.

set.seed(1)
rows <- read.csv("rows.csv")[1:100, ]
for (data in list(rows, rows[rep(seq_len(nrow(rows)), rows$w), ])) {
  model <- rms::lrm(y ~ x1 + x2 + x3 + x4, data, x = TRUE, y = TRUE)
  index <- rms::validate(model, B = 10000)[, "index.corrected"]
  print(c(auc = 0.5 + index[["Dxy"]] / 2, index[c("B", "Slope", "Intercept")]), digits = 4)
}
