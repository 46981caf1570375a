# Makes awkward.json: seeded awkward tables, and what R finds in them.
# Run it in this folder. It needs car, jsonlite, MASS, nnet and survey.

exactly <- list(epsilon = 1e-13, maxit = 500)

made_up <- function(seed, rows = 150) {
  set.seed(seed)
  d <- data.frame(
    a = round(rnorm(rows), 2), b = round(rnorm(rows), 2),
    year = sample(1995:2024, rows, TRUE), flag = rbinom(rows, 1, 0.4),
    g = sample(c("p", "q", "r"), rows, TRUE), n = sample(1:4, rows, TRUE),
    w = round(exp(rnorm(rows, 3)), 1) + 0.05
  )
  t <- (d$year - 2010) / 10
  score <- d$a + 0.5 * (d$g == "q") + d$flag + 0.6 * t^3 - t + rlogis(rows)
  d$y <- as.integer(score > 0.5)
  d$grade <- findInterval(score, c(-0.3, 1.3)) + 1
  d
}

# A case names Logitlab's settings, and keeps the columns that they use.
case <- function(d, spec, want) {
  used <- intersect(names(d), unlist(spec))
  text <- capture.output(
    write.csv(d[used], row.names = FALSE, quote = FALSE)
  )
  spec$features <- I(spec$features)
  list(table = paste(text, collapse = "\n"), spec = spec,
       want = lapply(want, function(values) I(unname(values))))
}

of_glm <- function(formula, d, n = rep(1, nrow(d))) {
  d$.n <- n
  formula <- terms(formula, keep.order = TRUE)
  m <- glm(formula, binomial, d, weights = .n, control = exactly)
  list(estimate = coef(m), error = sqrt(diag(vcov(m))), deviance = deviance(m),
       chi2 = car::Anova(m)[["LR Chisq"]],
       vif = as.matrix(suppressMessages(car::vif(m)))[, 1])
}

# glm stalls on a row far out on its own side, and that row adds nothing to the
# likelihood. So the fit without it is the answer, unless its deviance is higher.
of_far <- function(labels, d, far, n = rep(1, nrow(d))) {
  d$.n <- n
  best <- function(labels) {
    formula <- reformulate(labels, "y")
    fits <- lapply(list(d, d[-far, ]), function(rows) {
      from <- function(start) {
        glm(formula, binomial, rows, weights = .n, start = start,
            control = exactly)
      }
      # Errors come from the step before the last, so take one more.
      suppressWarnings(from(coef(from(NULL))))
    })
    deviances <- sapply(fits, function(m) {
      -2 * sum(n * plogis((2 * d$y - 1) * predict(m, d), log.p = TRUE))
    })
    chosen <- if (deviances[2] < deviances[1] + 1e-6) 2 else 1
    list(fit = fits[[chosen]], deviance = deviances[chosen])
  }
  whole <- best(labels)
  without <- sapply(seq_along(labels), function(i) best(labels[-i])$deviance)
  list(estimate = coef(whole$fit), error = sqrt(diag(vcov(whole$fit))),
       deviance = whole$deviance, chi2 = without - whole$deviance)
}

# The matrix that turns weights of powers of (year - 2010) / 10 into the year's.
to_years <- outer(0:3, 0:3, function(j, k) {
  ifelse(j <= k, choose(k, j) * (-2010)^(k - j) / 10^k, 0)
})

of_cubic <- function(d) {
  x <- outer((d$year - 2010) / 10, 0:3, "^")
  m <- glm(d$y ~ 0 + x, binomial, control = exactly)
  list(estimate = drop(to_years %*% coef(m)), deviance = deviance(m),
       error = sqrt(diag(to_years %*% vcov(m) %*% t(to_years))))
}

# Firth's profile limits from their definition.
of_firth_cubic <- function(d) {
  x <- outer((d$year - 2010) / 10, 0:3, "^")
  cost <- function(w) {
    s <- drop(x %*% w)
    information <- crossprod(x * sqrt(dlogis(s)))
    -sum(plogis((2 * d$y - 1) * s, log.p = TRUE)) -
      as.numeric(determinant(information)$modulus) / 2
  }
  least <- function(f, size) {
    settings <- list(reltol = 1e-16, ndeps = rep(1e-5, size), maxit = 1000)
    optim(numeric(size), f, method = "BFGS", control = settings)
  }
  best <- least(cost, 4)
  limit <- function(j, side) {
    along <- to_years[j, ] / sqrt(sum(to_years[j, ]^2))
    across <- MASS::Null(along)
    lost <- function(move) {
      held <- function(v) cost(best$par + move * along + across %*% v)
      2 * (least(held, 3)$value - best$value) - qchisq(0.95, 1)
    }
    move <- uniroot(lost, sort(c(0, 2 * side)), tol = 1e-10)$root
    sum(to_years[j, ] * (best$par + move * along))
  }
  list(estimate = drop(to_years %*% best$par),
       low = sapply(1:4, limit, -1), high = sapply(1:4, limit, 1))
}

sampled <- function(d) survey::svydesign(~1, weights = ~w, data = d)

of_svyglm <- function(formula, d) {
  m <- survey::svyglm(
    formula, sampled(d), family = quasibinomial, control = exactly
  )
  list(estimate = coef(m), error = sqrt(diag(vcov(m))),
       p = coef(summary(m, df.resid = Inf))[, 4], wald = car::Anova(m)$Chisq)
}

of_svyolr <- function(d) {
  d$w <- d$w / mean(d$w)
  m <- survey::svyolr(
    factor(grade) ~ a + g, sampled(d), control = list(reltol = 1e-16)
  )
  list(estimate = coef(m), error = sqrt(diag(vcov(m))))
}

# survey has no multinomial model, but gives the variance of any total, here
# of each row's pull on nnet's weights.
of_survey_multinomial <- function(d) {
  m <- nnet::multinom(
    factor(grade) ~ a + g, d, weights = w, Hess = TRUE, reltol = 1e-16,
    maxit = 1000, trace = FALSE
  )
  x <- model.matrix(~ a + g, d)
  residual <- nnet::class.ind(d$grade) - fitted(m)
  pull <- cbind(x * residual[, 2], x * residual[, 3]) %*% solve(m$Hessian)
  list(estimate = c(t(coef(m))),
       error = survey::SE(survey::svytotal(pull, sampled(d))))
}

cases_of <- function(seed) {
  d <- made_up(seed)
  abg <- c("a", "b", "g")
  plain <- list(target = "y", features = abg)
  counted <- c(plain, weights = "n")
  cubic <- list(target = "y", features = "year", degree = 3)
  graded <- list(target = "grade", features = c("a", "g"), weights = "w")
  far <- function(columns, value, class) {
    d[7, columns] <- value
    d$y[7] <- class
    d
  }
  agreeing <- far("a", 10^(6 + 2 * seed), 1)
  opposed <- far("a", 10^(4 + seed), 0)
  in_noise <- far("b", -1e6, seed %% 2)
  whole_row <- far(c("a", "b"), 999999999, 1)
  twins <- transform(d, b = round(a + b / 1000, 5))
  shifted <- transform(d, a = a + 50, b = 100 * b + 2000)
  rare <- d
  rare$g[c(which(d$y == 0)[1], which(d$y == 1)[1:2])] <- "s"
  # b repeats a, and is dropped, but its product with flag is not.
  aliased <- transform(d, b = round(2 * a + 3, 2))
  cases <- list(
    "a far cell that agrees" = case(agreeing, plain, of_far(abg, agreeing, 7)),
    "a far cell that disagrees" = case(opposed, plain, of_far(abg, opposed, 7)),
    "a far cell in noise, with counts" =
      case(in_noise, counted, of_far(abg, in_noise, 7, d$n)),
    "a far row" = case(
      whole_row, plain, of_far(abg, whole_row, 7)[c("estimate", "error")]
    ),
    "near twins" = case(twins, plain, of_glm(y ~ a + b + g, twins)),
    "a rare level, with counts" =
      case(rare, counted, of_glm(y ~ a + b + g, rare, d$n)),
    "uncentred products" = case(
      shifted,
      c(plain, list(interactions = list(c("a", "b"), c("a", "g")))),
      of_glm(y ~ a + b + g + a:b + a:g, shifted)
    ),
    "a product of a redundant term" = case(
      aliased,
      list(target = "y", features = c("a", "b", "flag"),
           interactions = list(c("b", "flag"))),
      of_glm(y ~ a + flag + I(b * flag), aliased)[c("estimate", "error")]
    ),
    "a cubic in the year" = case(d, cubic, of_cubic(d)),
    "a cubic in the year, by Firth" =
      case(d, c(cubic, penalty = "firth"), of_firth_cubic(d)),
    "survey weights" = case(
      d, c(plain, list(survey_weights = "w", interactions = list(c("a", "g")))),
      of_svyglm(y ~ a + b + g + a:g, d)
    ),
    "survey weights on trials" = case(
      transform(d, y = pmin(n, grade - 1)),
      c(plain, survey_weights = "w", trials = "n"),
      of_svyglm(
        cbind(y, n - y) ~ a + b + g, transform(d, y = pmin(n, grade - 1))
      )
    ),
    "survey weights, ordinal" =
      case(d, c(graded, ordinal = TRUE), of_svyolr(d)),
    "survey weights, multinomial" = case(d, graded, of_survey_multinomial(d))
  )
  setNames(cases, paste(names(cases), seed))
}

jsonlite::write_json(
  unlist(lapply(1:3, cases_of), recursive = FALSE), "awkward.json",
  digits = I(12), auto_unbox = TRUE, pretty = TRUE
)
