# Prints the figures in shapes_test.go. Run it in this folder.

penguins <- read.csv("../../resources/samples/penguins.csv", na.strings = c("", "NA"))
penguins <- transform(na.omit(penguins), male = sex == "male")
fit <- function(formula) glm(formula, binomial, penguins, control = list(epsilon = 1e-14, maxit = 100))
options(digits = 12)

knots <- quantile(penguins$bill_length_mm, c(0.05, 0.35, 0.65, 0.95), names = FALSE)
curve <- function(x) splines::ns(x, knots = knots[2:3], Boundary.knots = knots[c(1, 4)])
curved <- fit(male ~ curve(bill_length_mm) + log(body_mass_g))
print(unname(predict(curved, data.frame(bill_length_mm = c(20, 38, 45, 50, 1e6), body_mass_g = 4000))))
print(deviance(fit(male ~ bill_length_mm + log(body_mass_g))) - deviance(curved))

crossed <- fit(male ~ curve(bill_length_mm) * log(body_mass_g))
print(deviance(fit(male ~ bill_length_mm * log(body_mass_g))) - deviance(crossed))
