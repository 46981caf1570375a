"use strict";
/* exported showCalculator */

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {"number" | "date" | "category"} kind
 * @property {string[] | null} levels
 * @property {string} typical
 * @property {boolean} yesNo a number that was only ever 0 or 1
 * @property {number | null} fill
 * @property {string} fillText
 * @property {number[] | null} missing codes such as 9999
 * @property {number[] | null} range the least and greatest value in training
 *
 * @typedef {{fields: Field[], classes: string[], weights: number[], covariance: number[] | null}} Model
 * @typedef {{score: number, probability: number, prediction: number, shares: number[]}} Answer
 * @typedef {(values: number[], weights: number[]) => Answer} Compute
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 */
function add(parent, tag, text = "") {
  const element = document.createElement(tag);
  element.textContent = text;
  return parent.appendChild(element);
}

/** @param {number} p */
function percent(p) {
  if (p < 0.0005) return "<0.1%";
  return p >= 0.9995 ? ">99.9%" : (100 * p).toFixed(1) + "%";
}

/** @param {string} text */
function readDate(text) {
  if (!/^\d{4}-\d\d-\d\d([ T]|$)/.test(text)) return NaN;
  const time = Date.parse(text.length > 10 ? text.replace(" ", "T") + "Z" : text);
  // Browsers take 30 February for a day in March.
  const exists = !Number.isNaN(time) && new Date(time).toISOString().startsWith(text.slice(0, 10));
  return exists ? time / 864e5 : NaN;
}

/**
 * Returns the typed value, which is NaN if it cannot be used, and a notice.
 * @param {Field} field
 * @param {string} text
 * @returns {[number, string]}
 */
function readNumber(field, text) {
  const plain = text.replace(",", ".").replace("\u2212", "-");
  if (text === "" || (field.missing ?? []).includes(Number(plain))) {
    return field.fill === null ? [NaN, "A value is needed."] : [field.fill, `Missing, so ${field.fillText} is used.`];
  }
  if (field.kind === "date") {
    const days = readDate(text);
    return [days, Number.isNaN(days) ? "Type a date such as 2024-12-31." : ""];
  }
  if (/^-?[1-9]\d{0,2},\d{3}$/.test(text)) return [NaN, `Type ${plain} or ${text.replace(",", "")}.`];
  const value = /^[-+]?[\d.]+(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  if (!Number.isFinite(value)) return [NaN, "This is not a number."];
  if (field.range && isOutside(field, value)) {
    return [value, `Outside the training data, which ran from ${field.range[0]} to ${field.range[1]}.`];
  }
  return [value, ""];
}

/**
 * @param {Field} field
 * @param {number} value
 */
function isOutside(field, value) {
  return field.range !== null && (value < field.range[0] || value > field.range[1]);
}

/**
 * @param {Element} label
 * @param {string[]} options
 * @param {string} typical
 */
function addChoice(label, options, typical) {
  const select = add(label, "select");
  for (const option of options) add(select, "option", option);
  select.selectedIndex = options.indexOf(typical);
  return select;
}

/**
 * Adds a field to the form, and returns the function that reads it.
 * @param {Element} form
 * @param {Field} field
 * @returns {() => number}
 */
function addField(form, field) {
  const label = add(form, "label");
  add(label, "span", field.name);
  if (field.levels) {
    const select = addChoice(label, field.levels, field.typical);
    return () => (select.selectedIndex < 0 ? NaN : select.selectedIndex);
  }
  if (field.yesNo) {
    const select = addChoice(label, ["0", "1"], field.typical);
    return () => Number.parseFloat(select.value);
  }
  const input = add(label, "input");
  const notice = add(label, "small");
  input.value = field.typical;
  input.placeholder = field.fill === null ? "" : `Blank counts as ${field.fillText}`;
  // A phone's decimal keypad may lack the minus sign.
  input.inputMode = field.range && field.range[0] >= 0 ? "decimal" : "text";
  return () => {
    const [value, text] = readNumber(field, input.value.trim());
    notice.textContent = text;
    return value;
  };
}

/**
 * The score is linear in the weights, so a weight of 1 alone gives the value of its term.
 * @param {Model} model
 * @param {Compute} compute
 * @param {number[]} values
 * @param {number[]} covariance
 */
function scoreMargin(model, compute, values, covariance) {
  const terms = model.weights.map((_, i) => compute(values, model.weights.map((_, j) => Number(i === j))).score);
  const variance = covariance.reduce((sum, entry, at) => sum + entry * terms[at % terms.length] * terms[Math.floor(at / terms.length)], 0);
  return 1.959963984540054 * Math.sqrt(Math.max(0, variance));
}

/**
 * @param {HTMLElement} output
 * @param {Model} model
 * @param {Compute} compute
 * @param {number[]} values
 */
function showAnswer(output, model, compute, values) {
  const answer = compute(values, model.weights);
  output.replaceChildren();
  output.dataset.probability = String(answer.probability);
  if (values.some(Number.isNaN) || answer.prediction < 0) {
    add(output, "span", "Correct the marked values to get a prediction.");
    return;
  }
  const named = answer.shares.length > 0 ? answer.prediction : 1;
  add(output, "strong", `${percent(answer.probability)} ${model.classes[named]}`);
  add(output, "progress").value = answer.probability;
  answer.shares.forEach((share, at) => add(output, "span", `${percent(share)} ${model.classes[at]}`));
  if (model.covariance) {
    const margin = scoreMargin(model, compute, values, model.covariance);
    const [low, high] = [margin, -margin].map((shift) => percent(1 / (1 + Math.exp(shift - answer.score))));
    add(output, "span", `95% interval: ${low} to ${high}`);
  }
  for (const [at, field] of model.fields.entries()) {
    if (isOutside(field, values[at])) {
      add(output, "small", `${field.name} is outside the training data, so this answer is less sure.`);
    }
  }
  add(output, "span", `Predicted: ${model.classes[answer.prediction]}`);
}

/**
 * @param {Model} model
 * @param {Compute} compute
 */
function showCalculator(model, compute) {
  const form = /** @type {HTMLElement} */ (document.getElementById("fields"));
  const output = /** @type {HTMLElement} */ (document.getElementById("answer"));
  const readers = model.fields.map((field) => addField(form, field));
  const update = () => {
    showAnswer(output, model, compute, readers.map((read) => read()));
    // The answer stays at the top, so a field that gets the focus must scroll to below it.
    document.documentElement.style.scrollPaddingTop = `${output.offsetHeight + 16}px`;
  };
  form.addEventListener("input", update);
  form.addEventListener("change", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  update();
}
