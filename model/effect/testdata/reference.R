# Writes reference.json: R's effects for the bundled penguins. Run it from this folder.
# Needs jsonlite, MASS, nnet and numDeriv.

penguins <- read.csv("../../../resources/samples/penguins.csv", stringsAsFactors = TRUE, na.strings = c("", "NA"))
sexed <- na.omit(penguins)
z <- qnorm(0.975)
fit_sex <- function(formula) glm(formula, binomial, sexed, control = glm.control(epsilon = 1e-14, maxit = 100))

interval <- function(estimate, weights, covariance) {
  gradient <- numDeriv::grad(estimate, weights)
  estimate(weights) + c(0, -z, z) * sqrt(c(gradient %*% covariance %*% gradient))
}

matrix_at <- function(fit, data, values) {
  for (name in names(values)) data[[name]][] <- values[[name]]
  model.matrix(delete.response(terms(fit)), data)
}

odds_ratio <- function(fit, from, to) {
  gap <- c(matrix_at(fit, sexed[1, ], to) - matrix_at(fit, sexed[1, ], from))
  exp(interval(function(weights) sum(gap * weights), coef(fit), vcov(fit)))
}

# Risk takes weights and a model matrix, and gives the mean probability.
risk_change <- function(risk, weights, covariance, before, after) {
  c(
    100 * interval(function(w) risk(w, after) - risk(w, before), weights, covariance),
    exp(interval(function(w) log(risk(w, after) / risk(w, before)), weights, covariance))
  )
}

binary_risk <- function(weights, x) mean(plogis(x %*% weights))

crossed <- fit_sex(sex ~ species * bill_depth_mm + I(body_mass_g / 1000) + I((body_mass_g / 1000)^2))
crossed_alone <- fit_sex(sex ~ species * bill_depth_mm)
depth <- function(species, value) list(species = species, bill_depth_mm = value)
at <- function(...) matrix_at(crossed, sexed, list(...))
mean_slope <- function(weights) {
  p <- plogis(at() %*% weights)
  mean(p * (1 - p) * (at(bill_depth_mm = 1) - at(bill_depth_mm = 0)) %*% weights)
}
mean_log_odds <- function(weights) qlogis(binary_risk(weights, at(species = "Gentoo", bill_depth_mm = 13.4)))

curved <- fit_sex(sex ~ splines::ns(body_mass_g, knots = 4050, Boundary.knots = c(3300, 5440)) + log(bill_depth_mm))

classes <- nnet::multinom(island ~ sex + bill_length_mm, sexed, reltol = 1e-16, maxit = 1000, trace = FALSE)
dream_risk <- function(weights, x) {
  powers <- exp(cbind(0, x %*% matrix(weights, ncol = 2)))
  mean(powers[, 2] / rowSums(powers))
}
by_sex <- function(fit, sex) matrix_at(fit, sexed, list(sex = sex))

ordered <- MASS::polr(factor(year) ~ sex + bill_length_mm, sexed, Hess = TRUE, control = list(reltol = 1e-16))
middle_risk <- function(weights, x) {
  score <- x[, -1] %*% weights[1:2]
  mean(plogis(weights[4] - score) - plogis(weights[3] - score))
}

reference <- list(
  depth_in_gentoo = odds_ratio(crossed, depth("Gentoo", 15), depth("Gentoo", 15.5)),
  crude_depth_in_gentoo = odds_ratio(crossed_alone, depth("Gentoo", 15), depth("Gentoo", 15.5)),
  chinstrap_at_depth = odds_ratio(crossed, depth("Adelie", 17.3), depth("Chinstrap", 17.3)),
  mass_from_median = odds_ratio(crossed, list(body_mass_g = 4050), list(body_mass_g = 5050)),
  mass_on_spline = odds_ratio(curved, list(body_mass_g = 4050), list(body_mass_g = 3550)),
  depth_doubled = odds_ratio(curved, list(bill_depth_mm = 10), list(bill_depth_mm = 20)),
  chinstrap_risk = risk_change(
    binary_risk, coef(crossed), vcov(crossed), at(species = "Adelie"), at(species = "Chinstrap")
  ),
  depth_slope = 50 * interval(mean_slope, coef(crossed), vcov(crossed)),
  gentoo_at_depth = plogis(interval(mean_log_odds, coef(crossed), vcov(crossed))),
  dream_risk = risk_change(
    dream_risk, c(t(coef(classes))), vcov(classes), by_sex(classes, "female"), by_sex(classes, "male")
  ),
  middle_risk = risk_change(
    middle_risk, c(coef(ordered), ordered$zeta), vcov(ordered), by_sex(ordered, "female"), by_sex(ordered, "male")
  )
)
jsonlite::write_json(reference, "reference.json", digits = 10, pretty = TRUE)
