# Writes cohort.csv, which is made up, and reference.json, R's figures for it. Run it in this folder.
set.seed(7)
n <- 120
grade <- sample(c("high", "low", "middle"), n, TRUE)
step <- match(grade, c("low", "middle", "high"))
made <- data.frame(
  y = ifelse(runif(n) < 0.15 * step, "yes", "no"),
  grade,
  age = round(rnorm(n, 45 + 2 * step, 4 * step), 1),
  income = round(exp(rnorm(n, 2 + step / 4))),
  smoker = rbinom(n, 1, 0.15 + 0.12 * step),
  town = sample(c("east", "north", "west"), n, TRUE),
  blood = sample(c("A", "AB", "B", "O"), n, TRUE, c(0.45, 0.04, 0.08, 0.43)),
  weight = round(runif(n, 0.5, 4), 2)
)
for (name in c("age", "income", "town")) made[sample(n, 7), name] <- NA
write.csv(made, "cohort.csv", row.names = FALSE, quote = FALSE, na = "")

numbers <- c("age", "income")
counted <- c("smoker", "town", "blood")
over_pairs <- function(parts, apart) mean(combn(parts, 2, function(pair) apart(pair[[1]], pair[[2]])))
means_apart <- function(a, b) abs(a[["mean"]] - b[["mean"]]) / sqrt((a[["sd"]]^2 + b[["sd"]]^2) / 2)
# Yang and Dalton (2012).
shares_apart <- function(a, b) {
  covariance <- function(p) diag(p, length(p)) - outer(p, p)
  sqrt(mahalanobis(a[-1], b[-1], (covariance(a[-1]) + covariance(b[-1])) / 2))
}
counts_apart <- function(counts) over_pairs(lapply(asplit(prop.table(counts, 2), 2), as.vector), shares_apart)

plain <- function(target) {
  by <- made[[target]]
  spread <- function(x) {
    x <- na.omit(x)
    list(mean = mean(x), sd = sd(x), quartiles = unname(quantile(x, 1:3 / 4)))
  }
  measured <- lapply(made[numbers], function(x) {
    parts <- unname(lapply(split(x, by), spread))
    list(spreads = c(list(spread(x)), parts), smd = over_pairs(parts, means_apart),
         p = oneway.test(x ~ by)$p.value, rank_p = kruskal.test(x ~ factor(by))$p.value)
  })
  tabulated <- lapply(made[counted], function(x) {
    counts <- table(x, by)
    pearson <- suppressWarnings(chisq.test(counts, correct = FALSE))
    p <- if (any(pearson$expected < 5)) fisher.test(counts)$p.value else pearson$p.value
    list(smd = counts_apart(counts), p = p, rank_p = p)
  })
  c(measured, tabulated)
}

sampled <- function() {
  design <- survey::svydesign(~1, weights = ~weight, data = made)
  spread <- function(classes, name) {
    part <- subset(design, made$y %in% classes & !is.na(made[[name]]))
    x <- reformulate(name)
    list(mean = unname(coef(survey::svymean(x, part))), sd = sqrt(unname(coef(survey::svyvar(x, part)))),
         quartiles = unname(coef(survey::svyquantile(x, part, 1:3 / 4))))
  }
  measured <- sapply(numbers, simplify = FALSE, function(name) {
    spreads <- lapply(list(c("no", "yes"), "no", "yes"), spread, name)
    list(spreads = spreads, smd = over_pairs(spreads[-1], means_apart))
  })
  tabulated <- sapply(counted, simplify = FALSE, function(name) {
    list(smd = counts_apart(survey::svytable(reformulate(c(name, "y")), design)))
  })
  c(measured, tabulated)
}

figures <- list(y = plain("y"), grade = plain("grade"), sampled = sampled())
jsonlite::write_json(figures, "reference.json", auto_unbox = TRUE, digits = 12)
