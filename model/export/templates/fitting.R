# Fitting ----

independent <- function(x) {
  decomposed <- qr(x)
  x[, sort(decomposed$pivot[seq_len(decomposed$rank)]), drop = FALSE]
}

offset_in <- function(formula, d) {
  offset <- model.offset(model.frame(formula, d))
  if (is.null(offset)) numeric(nrow(d)) else offset
}

# Standardises by the population deviation, as glmnet does.
standardised <- function(x, share) {
  x <- sweep(x, 2, colSums(x * share))
  sweep(x, 2, pmax(sqrt(colSums(x^2 * share)), 1e-300), "/")
}

# optim stops at about seven digits. A few Newton steps give the rest.
polished <- function(par, gradient, free = seq_along(par)) {
  part <- function(values) gradient(replace(par, free, values))[free]
  for (i in 1:4) {
    curvature <- optimHess(par[free], function(values) 0, part)
    par[free] <- par[free] - solve(curvature, part(par[free]))
  }
  par
}

# Batch gradient descent from zero weights, with some terms standardised.
descend <- function(formula, d, rate, iterations, scaled_terms) {
  share <- d$.n / sum(d$.n)
  x <- model.matrix(formula, d)
  scaled <- attr(x, "assign") %in% scaled_terms
  x[, scaled] <- standardised(x[, scaled, drop = FALSE], share)
  x <- independent(x)
  offset <- offset_in(formula, d)
  w <- numeric(ncol(x))
  for (i in seq_len(iterations)) {
    w <- w - rate * crossprod(x, share * (plogis(x %*% w + offset) - d$.y))
  }
  list(weights = drop(w), probability = drop(plogis(x %*% w + offset)))
}

# Firth's fit. The package logistf gives the same weights, with intervals.
firth <- function(formula, d) {
  x <- independent(model.matrix(formula, d))
  w <- setNames(numeric(ncol(x)), colnames(x))
  offset <- offset_in(formula, d)
  w[1] <- -mean(offset)
  for (i in 1:10000) {
    p <- drop(plogis(x %*% w + offset))
    root <- sqrt(d$.n * p * (1 - p))
    decomposed <- qr(x * root, LAPACK = TRUE)
    leverage <- rowSums(qr.Q(decomposed)^2)
    slope <- d$.n * (d$.y - p) + leverage * (0.5 - p)
    step <- qr.coef(decomposed, slope / pmax(root, 1e-150))
    move <- max(abs(x %*% step))
    w <- w + step / max(2, move / 2)
    if (move < 1e-11) break
  }
  list(weights = w, probability = drop(plogis(x %*% w + offset)))
}

penalised <- function(formula, d, lambda, mix) {
  # The column of zeros is there because glmnet needs two columns.
  x <- cbind(model.matrix(formula, d)[, -1, drop = FALSE], 0)
  many <- is.factor(d$.y)
  offset <- model.offset(model.frame(formula, d))
  glmnet::glmnet.control(pmin = 1e-15, mxitnr = 1000)
  fit <- glmnet::glmnet(
    x, if (many) d$.y else cbind(1 - d$.y, d$.y),
    family = if (many) "multinomial" else "binomial", weights = d$.n,
    offset = offset, alpha = mix, lambda = lambda * 2^(8:0),
    thresh = 1e-24, maxit = 1e8
  )
  list(
    weights = coef(fit, s = lambda),
    probability = drop(
      predict(fit, x, s = lambda, newoffset = offset, type = "response")
    )
  )
}

exact_multinomial <- function(formula, d) {
  share <- d$.n / sum(d$.n)
  x <- independent(model.matrix(formula, d))[, -1, drop = FALSE]
  x <- standardised(x, share)
  probability <- function(w) {
    odds <- exp(cbind(0, cbind(1, x) %*% matrix(w, ncol(x) + 1)))
    odds / rowSums(odds)
  }
  truth <- nnet::class.ind(d$.y)
  gradient <- function(w) {
    c(crossprod(cbind(1, x), share * (probability(w) - truth))[, -1])
  }
  start <- nnet::multinom(
    d$.y ~ x, weights = d$.n, maxit = 10000, MaxNWts = 1e5, trace = FALSE
  )
  probability(polished(c(t(coef(start))), gradient))
}

# Proportional odds with an elastic-net penalty, on standardised columns.
ordinal <- function(formula, d, lambda, mix) {
  share <- d$.n / sum(d$.n)
  x <- model.matrix(formula, d)
  x <- if (lambda > 0) x else independent(x)
  x <- standardised(x[, -1, drop = FALSE], share)
  y <- as.integer(d$.y)
  slopes <- seq_len(ncol(x))
  offset <- offset_in(formula, d)
  gaps <- function(par) {
    outer(-drop(x %*% par[slopes]) - offset, c(-Inf, par[-slopes], Inf), "+")
  }
  probability <- function(par) t(diff(t(plogis(gaps(par)))))
  own <- function(par) pmax(probability(par)[cbind(seq_along(y), y)], 1e-300)
  cost <- function(par) {
    -sum(share * log(own(par))) + lambda * (1 - mix) / 2 * sum(par[slopes]^2)
  }
  gradient <- function(par) {
    side <- outer(y + 1, 0:nlevels(d$.y) + 1, "==") -
      outer(y, 0:nlevels(d$.y) + 1, "==")
    pull <- share * side * dlogis(gaps(par)) / own(par)
    c(
      crossprod(x, rowSums(pull)) + lambda * (1 - mix) * par[slopes],
      -colSums(pull)[2:nlevels(d$.y)]
    )
  }
  # A lasso weight is a positive part less a negative part.
  joined <- function(parts) {
    replace(parts[-slopes], slopes, parts[-slopes][slopes] - parts[slopes])
  }
  start <- qlogis(head(cumsum(tapply(share, y, sum)), -1)) + mean(offset)
  sizes <- c(rep(1, 2 * ncol(x)), 0 * start)
  par <- joined(optim(
    c(rep(0, 2 * ncol(x)), start),
    function(parts) cost(joined(parts)) + lambda * mix * sum(sizes * parts),
    function(parts) {
      whole <- gradient(joined(parts))
      c(-whole[slopes], whole) + lambda * mix * sizes
    },
    method = "L-BFGS-B", lower = ifelse(sizes > 0, 0, -Inf),
    control = list(factr = 10, maxit = 1e5)
  )$par)
  shrinking <- lambda * mix * c(sign(par[slopes]), 0 * start)
  par <- polished(par, function(at) gradient(at) + shrinking, which(par != 0))
  list(weights = par, probability = probability(par))
}
