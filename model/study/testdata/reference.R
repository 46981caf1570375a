# Writes reference.json: R's numbers for the bundled samples. Run it from this folder.
# Needs car, glmnet, jsonlite, logistf, MASS, nnet and pROC.

read_sample <- function(name) {
  read.csv(file.path("../../../resources/samples", name), stringsAsFactors = TRUE, na.strings = c("", "NA"))
}
penguins <- read_sample("penguins.csv")
sexed <- na.omit(penguins)
measured <- penguins[!is.na(penguins$body_mass_g), ]
exact <- glm.control(epsilon = 1e-14, maxit = 100)

describe_glm <- function(formula, data) {
  fit <- glm(formula, binomial, data, control = exact)
  table <- summary(fit)$coefficients
  interval <- confint.default(fit)
  list(
    estimate = table[, 1], error = table[, 2], p = table[, 4], low = interval[, 1], high = interval[, 2],
    deviance = deviance(fit), aic = AIC(fit), bic = BIC(fit), chi2 = car::Anova(fit)[, 1]
  )
}

describe_fit <- function(formula, data) {
  fit <- glm(formula, binomial, data, control = exact)
  p <- fitted(fit)
  y <- fit$y
  n <- length(y)
  cox_snell <- 1 - exp((deviance(fit) - fit$null.deviance) / n)
  decile <- cut(p, quantile(p, 0:10 / 10), include.lowest = TRUE)
  expected <- tapply(p, decile, sum)
  line <- coef(glm(y ~ qlogis(p), binomial, control = exact))
  roc <- pROC::roc(y, p, quiet = TRUE)
  as_level <- function(level) mean(predict(fit, replace(data, "species", level), type = "response"))
  list(
    vif = car::vif(fit)[, 1], auc = as.numeric(pROC::ci.auc(roc, method = "delong")), brier = mean((y - p)^2),
    r2 = c(
      1 - deviance(fit) / fit$null.deviance, cox_snell, cox_snell / (1 - exp(-fit$null.deviance / n)),
      mean(p[y == 1]) - mean(p[y == 0])
    ),
    hosmer = sum((tapply(y, decile, sum) - expected)^2 / (expected * (1 - expected / table(decile)))),
    confusion = as.vector(table(p >= 0.3, y)), mcc = cor(p >= 0.3, y), line = line,
    precision = mean(sapply(p[y == 1], function(cutoff) mean(y[p >= cutoff]))),
    youden = max(roc$sensitivities + roc$specificities),
    residuals = head(residuals(fit), 20), leverages = head(hatvalues(fit), 20), cooks = head(cooks.distance(fit), 20),
    effects = 100 * c(as_level("Chinstrap") - as_level("Adelie"), mean(p * (1 - p)) * coef(fit)[["bill_depth_mm"]])
  )
}

describe_glmnet <- function(mix) {
  cancer <- read_sample("breast-cancer.csv")
  x <- as.matrix(cancer[, 1:10])
  fit <- glmnet::glmnet(x, cancer$diagnosis, "binomial", alpha = mix, lambda = c(0.1, 0.05, 0.02), thresh = 1e-22)
  list(estimate = as.vector(coef(fit)[, 3]))
}

describe_firth <- function(formula, data) {
  fit <- logistf::logistf(
    formula, data,
    control = logistf::logistf.control(maxit = 1000, lconv = 1e-12, gconv = 1e-10, xconv = 1e-10),
    plcontrol = logistf::logistpl.control(maxit = 5000, lconv = 1e-10, xconv = 1e-10)
  )
  list(estimate = coef(fit), p = fit$prob, low = fit$ci.lower, high = fit$ci.upper)
}

multinomial <- nnet::multinom(
  species ~ bill_length_mm + sex, sexed,
  trace = FALSE, Hess = TRUE, reltol = 1e-16, maxit = 10000
)
ordinal <- MASS::polr(
  factor(year) ~ bill_depth_mm + species, measured,
  Hess = TRUE, control = list(reltol = 1e-16, maxit = 10000)
)
main <- sex ~ species + bill_depth_mm + body_mass_g
recoded <- transform(sexed, species = relevel(species, "Gentoo"), year = factor(year))

jsonlite::write_json(list(
  plain = describe_glm(main, sexed), fit = describe_fit(main, sexed),
  interaction = describe_glm(sex ~ species * bill_length_mm, sexed),
  recoded = describe_glm(sex ~ species + bill_length_mm + year, recoded),
  curved = describe_glm(ring ~ x + y + I(x^2) + I(x * y) + I(y^2), read_sample("rings.csv"))[1:8],
  ridge = describe_glmnet(0), lasso = describe_glmnet(1), elastic = describe_glmnet(0.5),
  firth = describe_firth(sex == "male" ~ species + bill_depth_mm, sexed),
  # Here logistf warns that its search for the intervals does not converge, so they are left out.
  separated = describe_firth(species == "versicolor" ~ ., read_sample("iris-two-species.csv"))[1:2],
  multinomial = list(
    estimate = as.vector(t(coef(multinomial))), error = sqrt(diag(solve(multinomial$Hessian))),
    deviance = deviance(multinomial), aic = AIC(multinomial)
  ),
  ordinal = list(
    estimate = c(coef(ordinal), ordinal$zeta), error = sqrt(diag(vcov(ordinal))),
    deviance = deviance(ordinal), aic = AIC(ordinal)
  )
), "reference.json", digits = I(13), pretty = TRUE)
