# Prints the figures in selection_test.go and offset_test.go. Run it in this folder.

penguins <- read.csv("../../resources/samples/penguins.csv", na.strings = c("", "NA"), stringsAsFactors = TRUE)
penguins <- na.omit(penguins)
options(digits = 12)
exact <- list(epsilon = 1e-14, maxit = 100)
show <- function(fit) print(fit$anova[c("Step", "AIC")])

every <- sex ~ island + bill_length_mm + bill_depth_mm + flipper_length_mm + body_mass_g + species + year +
  bill_depth_mm:species + bill_length_mm:body_mass_g
show(step(glm(every, binomial, penguins, control = exact), trace = 0))
show(step(
  glm(sex ~ year, binomial, penguins, control = exact), list(lower = ~year, upper = every),
  direction = "forward", k = log(nrow(penguins)), trace = 0
))
show(step(
  nnet::multinom(
    island ~ bill_length_mm + bill_depth_mm + flipper_length_mm + sex + I(year - 2008), penguins,
    maxit = 10000, reltol = 1e-16, trace = FALSE
  ),
  trace = 0
))
# Chinstraps live on one island and Gentoos on another, so the classes are separated.
show(step(
  glm(island == "Dream" ~ species + sex + bill_length_mm + year, binomial, penguins, control = exact),
  trace = 0
))

offset_fit <- glm(sex ~ bill_length_mm + species + offset(bill_depth_mm), binomial, penguins, control = exact)
print(coef(summary(offset_fit))[, 1:2])
print(c(offset_fit$null.deviance, offset_fit$deviance, offset_fit$aic))
print(drop1(offset_fit, test = "LRT")$LRT)
