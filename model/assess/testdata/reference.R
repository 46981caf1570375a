# Writes rows.csv, which is made up, and reference.json: R's figures for it. Run it from this folder.
# Needs jsonlite, pROC and survey.

set.seed(1)
n <- 300
rows <- data.frame(
  x1 = round(rnorm(n), 2), x2 = round(rnorm(n), 1), x3 = round(rnorm(n), 2), x4 = round(rnorm(n), 2),
  site = sample(c("east", "west", NA), n, TRUE, c(0.5, 0.35, 0.15)), w = sample(c(1, 2, 6), n, TRUE)
)
rows$y <- rbinom(n, 1, plogis(-0.8 + 0.7 * rows$x1 + 0.4 * rows$x1^2 + 0.5 * rows$x2))
write.csv(rows, "rows.csv", row.names = FALSE, quote = FALSE, na = "")

exact <- glm.control(epsilon = 1e-14, maxit = 100)
fit <- function(formula, data) glm(formula, binomial, data, control = exact)
z <- qnorm(0.975)
wilson <- function(share, size) {
  c(share, suppressWarnings(prop.test(share * size, size, correct = FALSE))$conf.int)
}
wald <- function(model, term, error = sqrt(diag(vcov(model)))[term]) coef(model)[term] + c(0, -z, z) * error
area <- function(y, p) pROC::roc(y, p, direction = "<", levels = 0:1)
cutoff <- 0.4

# Every model is trained on the first 100 rows, and tested on all of them.
scored <- function(formula, data, training = rows[1:100, ]) {
  data$score <- predict(fit(formula, training), data)
  data$p <- plogis(data$score)
  data
}

curve_of <- function(d) {
  occurring <- function(x, shares) sort(x)[floor((length(x) - 1) * shares + 1e-9) + 1]
  shares <- if (min(table(d$y)) >= 100) c(0.05, 0.35, 0.65, 0.95) else c(0.1, 0.5, 0.9)
  knots <- occurring(d$score, shares)
  ends <- range(knots)
  smooth <- fit(y ~ splines::ns(score, knots = setdiff(knots, ends), Boundary.knots = ends), d)
  at <- seq(occurring(d$p, 0.005), occurring(d$p, 0.995), length.out = 3)
  link <- predict(smooth, data.frame(score = qlogis(at)), se.fit = TRUE)
  c(at, plogis(c(link$fit, link$fit - z * link$se.fit, link$fit + z * link$se.fit)))
}

figures_of <- function(d) {
  said <- d$p >= cutoff
  case <- d$y == 1
  rate <- function(hits) wilson(mean(hits), length(hits))
  list(
    auc = as.numeric(pROC::ci.auc(area(d$y, d$p)))[c(2, 1, 3)],
    ks = suppressWarnings(ks.test(d$p[case], d$p[!case]))$statistic,
    accuracy = rate(said == case), sensitivity = rate(said[case]), specificity = rate(!said[!case]),
    precision = rate(case[said]), npv = rate(!case[!said]),
    slope = wald(fit(y ~ score, d), 2), large = wald(fit(y ~ offset(score), d), 1),
    ratio = sum(d$y) / sum(d$p) * exp(c(0, -z, z) * sqrt((1 - mean(d$y)) / sum(d$y))),
    benefit = c(mean(said & case), mean(case)) - c(mean(said & !case), mean(!case)) * cutoff / (1 - cutoff),
    curve = curve_of(d)
  )
}

delong_of <- function(data, training) {
  areas <- lapply(c(y ~ x1 + x2, y ~ x2), function(formula) area(data$y, scored(formula, data, training)$p))
  test <- pROC::roc.test(areas[[1]], areas[[2]], method = "delong", paired = TRUE)
  list(test = c(test$estimate, test$conf.int, test$statistic, test$p.value))
}

# survey's variances are n / (n - 1) times the plain sandwich's.
sampled_of <- function() {
  training <- suppressWarnings(glm(y ~ x1 + x2, binomial, rows[1:100, ], weights = w, control = exact))
  d <- transform(rows, score = predict(training, rows))
  design <- survey::svydesign(~1, weights = ~w, data = d)
  plain <- function(estimate) sqrt(diag(vcov(estimate)) * (n - 1) / n)
  found <- survey::svymean(~ as.numeric(plogis(score) >= cutoff), subset(design, y == 1))
  line <- survey::svyglm(y ~ score, design, family = quasibinomial, control = exact)
  level <- survey::svyglm(y ~ offset(score), design, family = quasibinomial, control = exact)
  share <- coef(found)
  list(
    sensitivity = wilson(share, share * (1 - share) / plain(found)^2),
    slope = wald(line, 2, plain(line)[2]), large = wald(level, 1, plain(level))
  )
}

repeated <- function(data) data[rep(seq_len(nrow(data)), data$w), ]
plain <- scored(y ~ x1 + x2, rows)
reference <- list(
  plain = figures_of(plain),
  counted = figures_of(scored(y ~ x1 + x2, repeated(rows), repeated(rows[1:100, ]))),
  west = figures_of(plain[plain$site %in% "west", ]),
  missing = figures_of(plain[is.na(plain$site), ]),
  sampled = sampled_of(),
  delong = delong_of(rows, rows[1:100, ]),
  delong_counted = delong_of(repeated(rows), repeated(rows[1:100, ]))
)
as_arrays <- function(figures) lapply(figures, function(values) I(as.numeric(values)))
jsonlite::write_json(lapply(reference, as_arrays), "reference.json", digits = 12, pretty = TRUE)
